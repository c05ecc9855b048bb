"""The Telegram bot that moderates the game."""
