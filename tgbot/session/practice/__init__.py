"""A game for one person against computer players, in the private chat."""
