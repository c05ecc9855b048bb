from collections.abc import Iterable

from game.kernel.rule import Role, Stage, Verb
from game.mechanics.powers import holders
from game.mechanics.wishes import OPEN_IN, record_wishes, wish, wishing
from game.model.notices import CHRONICLE, Notice
from game.model.questions import Answers, Question
from game.model.state import Game, Step
from game.round.ballot import call_second_ballot


def _able(game: Game) -> list[int]:
    if game.today.second_ballot:
        return []
    spent = game.memory.marked("has_appealed")
    return [judge for judge in holders(game, StutteringJudge.id) if judge not in spent]


class StutteringJudge(Role):
    id = "judge"
    group = "hollow"
    position = 28
    strength = 0.27
    verbs = (Verb("appeal", by_day=True),)

    def ask(self, game: Game, stage: Stage) -> Iterable[Question]:
        return [wish(game, "appeal", judge) for judge in _able(game)] if stage in OPEN_IN else ()

    def resolve(self, game: Game, stage: Stage, answers: Answers) -> None:
        record_wishes(game, "appeal", answers)

    def arrange(self, game: Game, stage: Stage, steps: list[Step]) -> list[Step]:
        return [*steps, Appeal()] if stage == Stage.AFTER_BALLOT else steps

    def recall(self, game: Game, seat: int) -> Iterable[Notice]:
        if seat in game.memory.marked("has_appealed") and game.role(seat) == self.id:
            yield Notice("power_spent", (seat,), game.round)


class Appeal(Step, frozen=True, tag="appeal"):
    def run(self, game: Game) -> None:
        judges = [judge for judge in _able(game) if judge in wishing(game, "appeal")]
        if judges and game.today.ballots:
            game.memory.mark("has_appealed", judges[0])
            game.tell(CHRONICLE, "appealed", judges[:1])
            game.announce("appeal")
            call_second_ballot(game)
