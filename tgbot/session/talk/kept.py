"""What a table keeps of the talk around a game. All of it is dropped when the game ends."""

import msgspec

from game.model.questions import Picks


class Line(msgspec.Struct, frozen=True, omit_defaults=True):
    """A message for a private chat: text, or Telegram's id of a sticker or a voice note."""

    seat: int
    text: str = ""
    sticker: str = ""
    voice: str = ""


class HeldLine(msgspec.Struct, frozen=True):
    line: Line
    # The dead who have still to get it.
    readers: Picks


class Guess(msgspec.Struct, frozen=True, array_like=True):
    seat: int
    # None if the guesser knew the wolves, so that it scores nothing.
    right: bool | None


class Tagged(msgspec.Struct, frozen=True, array_like=True):
    """A member who wears a seat's number as their tag."""

    seat: int
    old_tag: str
