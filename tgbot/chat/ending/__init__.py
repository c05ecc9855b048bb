"""The last messages of a game."""
