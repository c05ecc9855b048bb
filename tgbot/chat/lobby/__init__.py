"""Opening a lobby, joining it and beginning the game."""
