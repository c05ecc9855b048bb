from game.round.deck import Card


class SunnySunday(Card):
    """Nothing happens, unless the house lets this card bring the Wolf's Lure."""

    id = "sunny_sunday"
