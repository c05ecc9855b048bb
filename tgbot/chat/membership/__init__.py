"""The bot's place in a group, and people coming and going."""
