"""A player's private questions, and the buttons that answer any question."""
