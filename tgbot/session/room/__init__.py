"""A game round a real table, which its host leads from a console."""
