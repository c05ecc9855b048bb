from collections.abc import Iterable

from game.kernel.rule import Role, Stage, Verb, runs
from game.mechanics.powers import acting
from game.mechanics.victory import Line
from game.model.questions import Answers, Question
from game.model.state import Game, Outcome


def _uncharmed(game: Game, piper: int) -> tuple[int, ...]:
    return tuple(seat for seat in game.others(piper) if seat not in game.memory.marked("charmed"))


class Piper(Role):
    id = "piper"
    camp = "piper"
    position = 11
    survives_turning = False
    strength = 0.03
    solo_odds = (-0.97, 0.27)
    verbs = (Verb("charm"),)

    def ask(self, game: Game, stage: Stage) -> Iterable[Question]:
        if stage == Stage.NIGHT:
            for piper in acting(game, self.id):
                if left := _uncharmed(game, piper):
                    count = min(2, len(left))
                    yield Question("charm", piper, left, least=count, most=count)

    def resolve(self, game: Game, stage: Stage, answers: Answers) -> None:
        for piper, targets in answers.picks("charm").items():
            game.memory.mark("charmed", *map(game.tonight.lands_on, targets))
            game.tell((piper,), "piped", [piper], sorted(targets), at_dawn=True)
            charmed = tuple(seat for seat in game.memory.marked("charmed") if seat in game.living)
            game.tell(charmed, "charmed", charmed, at_dawn=True)

    @runs(Line.ALL_CHARMED)
    def judge(self, game: Game, day_is_over: bool) -> Outcome | None:
        if any(not _uncharmed(game, piper) for piper in game.in_camp(self.camp)):
            return Outcome(self.camp, "all_charmed")
        return None

    def holds_off(self, game: Game, outcome: Outcome) -> bool:
        return outcome.reason == "parity" and bool(game.in_camp(self.camp))
