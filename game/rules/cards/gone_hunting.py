from game.mechanics.outings import men, send_away, women
from game.model.state import Game
from game.round.deck import Card


class GoneHunting(Card):
    id = "gone_hunting"

    def playable(self, game: Game) -> bool:
        return len(men(game)) >= 1 and len(women(game)) >= 2

    def drawn(self, game: Game) -> None:
        send_away(game, men(game), until="dawn")
