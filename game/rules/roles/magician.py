"""The switch itself is `Night.lands_on`, through which every choice of the night goes."""

from collections.abc import Iterable

from game.kernel.rule import FIRST, Role, Stage, Verb, runs
from game.mechanics.powers import acting
from game.model.notices import CHRONICLE, Notice
from game.model.questions import Answers, Question
from game.model.state import Game


def _used(game: Game, magician: int) -> list[int]:
    return game.memory.marked(f"switched.{magician}")


class Magician(Role):
    id = "magician"
    group = "langrensha"
    position = 15
    strength = 0.41
    verbs = (Verb("switch"),)

    def ask(self, game: Game, stage: Stage) -> Iterable[Question]:
        if stage == Stage.NIGHT:
            for magician in acting(game, self.id):
                left = tuple(seat for seat in game.living if seat not in _used(game, magician))
                yield Question("switch", magician, left, least=2, most=2)

    @runs(FIRST - 1)
    def resolve(self, game: Game, stage: Stage, answers: Answers) -> None:
        for magician, pair in answers.picks("switch").items():
            game.tonight.switched = pair
            game.memory.mark(f"switched.{magician}", *pair)
            game.tell(CHRONICLE, "switched", [magician], sorted(pair))

    def recall(self, game: Game, seat: int) -> Iterable[Notice]:
        if game.role(seat) == self.id and _used(game, seat):
            yield Notice("has_switched", (seat,), game.round, whom=tuple(_used(game, seat)))
