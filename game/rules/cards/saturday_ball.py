from game.mechanics.outings import half, send_away, youngest_first
from game.model.state import Game
from game.round.deck import Card


class SaturdayBall(Card):
    id = "saturday_ball"

    def playable(self, game: Game) -> bool:
        return len(game.living) >= 4

    def drawn(self, game: Game) -> None:
        send_away(game, half(youngest_first(game)), until="dawn")
