"""Runs a game inside a transaction: feeds the engine, tells people, and sets the clock."""
