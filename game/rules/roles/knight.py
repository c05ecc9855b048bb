from collections.abc import Iterable

from msgspec.structs import replace

from game.kernel.rule import Role, Stage, Verb
from game.mechanics.deaths import kill, show, unmasked_wolf
from game.mechanics.powers import holders
from game.model.notices import Notice
from game.model.questions import Answers, Purpose, Question, as_offer
from game.model.state import Game, Harm
from game.round.day import end_day_early


class Knight(Role):
    id = "knight"
    group = "langrensha"
    position = 12
    strength = 0.29
    verbs = (Verb("duel", by_day=True, declared=True),)

    def ask(self, game: Game, stage: Stage) -> Iterable[Question]:
        for knight in holders(game, self.id) if stage == Stage.TALK else ():
            if knight not in game.away and knight not in game.memory.marked("has_duelled"):
                others = tuple(seat for seat in game.present if seat != knight)
                duel = Question("duel", knight, others, purpose=Purpose.KILL, may_pass=False)
                yield as_offer(duel, decisive=True)

    def resolve(self, game: Game, stage: Stage, answers: Answers) -> None:
        for knight, foe in answers.targets("duel").items():
            game.memory.mark("has_duelled", knight)
            game.announce("duel", [knight], [foe])
            show(game, knight, self.id)
            if game.is_wolf(foe):
                end_day_early(game)
                kill(game, replace(unmasked_wolf(game, foe, "duel"), source=knight, disarms=True))
            else:
                kill(game, Harm(knight, "lost_duel"))

    def recall(self, game: Game, seat: int) -> Iterable[Notice]:
        if seat in game.memory.marked("has_duelled") and game.role(seat) == self.id:
            yield Notice("power_spent", (seat,), game.round)
