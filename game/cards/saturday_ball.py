from game.deck import Card
from game.outings import half, send_away, youngest_first
from game.state import Game


class SaturdayBall(Card):
    id = "saturday_ball"

    def playable(self, game: Game) -> bool:
        return len(game.living) >= 4

    def drawn(self, game: Game) -> None:
        send_away(game, half(youngest_first(game)), until="dawn")
