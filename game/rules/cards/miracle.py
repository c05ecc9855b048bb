from game.kernel.rule import happen
from game.mechanics.deaths import show
from game.mechanics.powers import become
from game.model.facts import Revived
from game.model.state import VILLAGER, Game
from game.round.deck import Card


class Miracle(Card):
    id = "miracle"

    def playable(self, game: Game) -> bool:
        return bool(game.bite_victims)

    def drawn(self, game: Game) -> None:
        seat = game.bite_victims[-1]
        game.deaths = [death for death in game.deaths if death.seat != seat]
        game.living = sorted([*game.living, seat])
        game.seats[seat].plan.clear()
        game.announce("revived", [seat])
        become(game, seat, VILLAGER)
        show(game, seat, VILLAGER)
        happen(game, Revived(seat))
