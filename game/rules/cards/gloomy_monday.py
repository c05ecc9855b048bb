from game.round.deck import Card


class GloomyMonday(Card):
    """Nothing happens, unless the house lets this card bring Vouching."""

    id = "gloomy_monday"
