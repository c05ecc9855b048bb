"""Measures on real games, whose files are not part of the project."""
