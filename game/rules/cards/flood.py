from msgspec.structs import replace

from game.kernel.rule import FIRST, Stage, runs
from game.mechanics.outings import men, women
from game.model.state import Game, Pack, Step
from game.round.ballot import Ballot
from game.round.day import instead_of
from game.round.deck import Card


class Flood(Card):
    id = "flood"

    def playable(self, game: Game) -> bool:
        return len(game.living) >= 6

    def drawn(self, game: Game) -> None:
        for building, seats in (("church", women(game)), ("inn", men(game))):
            if seats:
                game.announce(building, seats)

    @runs(FIRST)
    def arrange(self, game: Game, stage: Stage, steps: list[Step]) -> list[Step]:
        return instead_of(steps, Ballot())

    def packs(self, game: Game, packs: list[Pack]) -> list[Pack]:
        return [
            replace(
                pack,
                members=tuple(seat for seat in pack.members if seat in building),
                prey=tuple(seat for seat in pack.prey if seat in building),
            )
            for pack in packs
            for building in (women(game), men(game))
        ]
