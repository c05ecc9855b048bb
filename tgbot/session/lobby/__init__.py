"""A game before its deal."""
