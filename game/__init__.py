"""The rules of the game: no IO, clock, wording or Telegram."""
