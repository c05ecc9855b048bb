"""A player's own view of their game."""
