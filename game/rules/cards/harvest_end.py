from game.round.deck import Card


class HarvestEnd(Card):
    """Nothing happens, unless the house lets this card bring the Harvest Festival."""

    id = "harvest_end"
