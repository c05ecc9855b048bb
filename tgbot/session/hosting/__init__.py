"""Who may run a game, and with what tools."""
