from collections.abc import Iterable

from game.kernel.rule import EARLY, Role, Verb, runs
from game.mechanics.powers import acting
from game.model.facts import Died, Fact
from game.model.notices import Notice
from game.model.state import WOLVES, Game, Pack
from game.rules.roles.werewolf import muster, outside_the_pack


class BigBadWolf(Role):
    id = "big_bad_wolf"
    camp = WOLVES
    position = 0
    strength = -0.37
    verbs = (Verb("maul"),)

    @runs(EARLY + 1)
    def packs(self, game: Game, packs: list[Pack]) -> list[Pack]:
        hungry = [] if game.memory.count("wolves_lost") else acting(game, self.id)
        return packs + [muster(game, [wolf], outside_the_pack(game), "maul") for wolf in hungry]

    def react(self, game: Game, fact: Fact) -> None:
        if isinstance(fact, Died):
            game.memory.add("wolves_lost", sum(game.is_wolf(death.seat) for death in fact.deaths))

    def recall(self, game: Game, seat: int) -> Iterable[Notice]:
        if game.role(seat) == self.id and seat in game.living and game.memory.count("wolves_lost"):
            yield Notice("no_second_bite", (seat,), game.round)
