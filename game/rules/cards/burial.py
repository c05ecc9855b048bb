from game.model.questions import Picks
from game.model.state import BITE, Game, Harm
from game.round.deck import Card, Moon


class Burial(Card):
    id = "burial"
    moon = Moon.DARK

    def disclose(self, game: Game, death: Harm, witnesses: Picks | None) -> Picks | None:
        return () if death.cause == BITE else witnesses
