"""A game against computer players, with the private chat for its table."""
