"""`first_victim=computer`: on the first night the wolves can bite only a computer player.

It holds where the line-up alone shows that they will find one to bite. At any other table a quiet
night, or a person's death, would show that the computers are wolves.
"""

from collections.abc import Collection

from game.kernel.rule import LAST, ROLES, Rule, runs
from game.model.facts import Fact, Opened
from game.model.state import Game, Pack

_COMPUTERS = "dealt_to_computers"
# Each needs one more computer: the first may join the pack at dusk, and the second bites twice.
_NEED_ONE_MORE = ("wolf_hound", "big_bad_wolf")


def seat_computers(game: Game, seats: Collection[int]) -> None:
    """Before the game opens. The rules know of no other difference between the players."""
    if seats and game.rules.first_victim == "computer":
        game.memory.mark(_COMPUTERS, *seats)


def _holds(game: Game) -> bool:
    out_of_reach = sum(ROLES[role].wolf + (role in _NEED_ONE_MORE) for role in game.lineup)
    return len(game.memory.marked(_COMPUTERS)) > out_of_reach


class FirstVictim(Rule):
    id = "first_victim"

    def active(self, game: Game) -> bool:
        return game.round <= 1 and bool(game.memory.marked(_COMPUTERS))

    def react(self, game: Game, fact: Fact) -> None:
        if isinstance(fact, Opened):
            game.announce("people_spared" if _holds(game) else "too_few_computers")

    @runs(LAST + 5)
    def packs(self, game: Game, packs: list[Pack]) -> list[Pack]:
        computers = [seat for seat in game.memory.marked(_COMPUTERS) if seat in game.living]
        outside = tuple(seat for seat in computers if not game.in_pack(seat))
        for pack in packs if _holds(game) else ():
            pack.prey = tuple(seat for seat in pack.prey if seat in computers)
            # Where a variant limits their reach, a quiet night would show where the wolves sit.
            if pack.bound and set(pack.prey).isdisjoint(outside):
                pack.prey = outside
        return packs
