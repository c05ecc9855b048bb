from collections.abc import Iterable

from game.kernel.rule import LAST, Role, runs
from game.mechanics.powers import power_of
from game.model.facts import Died, Fact
from game.model.notices import CHRONICLE, Notice
from game.model.state import BITE, VERDICT, Game, Outcome


class Angel(Role):
    id = "angel"
    group = "loners"
    position = 29
    survives_turning = False
    strength = 0.08

    def react(self, game: Game, fact: Fact) -> None:
        for death in fact.deaths if isinstance(fact, Died) and game.round == 1 else ():
            if power_of(game, death.seat) == self.id and death.cause in (BITE, VERDICT):
                game.memory.mark("ascended", death.seat)
                game.tell(CHRONICLE, "ascended", [death.seat])

    @runs(LAST)
    def share(self, game: Game, outcome: Outcome) -> None:
        outcome.winners += game.memory.marked("ascended")

    def recall(self, game: Game, seat: int) -> Iterable[Notice]:
        if seat in game.memory.marked("ascended"):
            yield Notice("has_ascended", (seat,), game.round)
