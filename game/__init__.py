"""The rules of the game: no IO, clock, wording or Telegram.

`setup.new_game` deals, `engine.advance` starts, and `engine.apply` takes one input and returns the
notices that follow. A front end draws its pages from `views`, and saves with `snapshot`. Rules
begin with `kernel.rule`.
"""
