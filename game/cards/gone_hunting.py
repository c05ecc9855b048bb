from game.deck import Card
from game.outings import men, send_away, women
from game.state import Game


class GoneHunting(Card):
    id = "gone_hunting"

    def playable(self, game: Game) -> bool:
        return len(men(game)) >= 1 and len(women(game)) >= 2

    def drawn(self, game: Game) -> None:
        send_away(game, men(game), until="dawn")
