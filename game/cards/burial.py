from game.deck import Card, Moon
from game.questions import Picks
from game.state import BITE, Game, Harm


class Burial(Card):
    id = "burial"
    moon = Moon.DARK

    def disclose(self, game: Game, death: Harm, witnesses: Picks | None) -> Picks | None:
        return () if death.cause == BITE else witnesses
