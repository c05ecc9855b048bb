"""What the bot keeps about a game besides its rules: people, pace and clock."""
