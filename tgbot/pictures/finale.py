"""The end of a game, and the key that spells it out."""

from typing import NamedTuple

import msgspec

PREFIX = "finale:"


class Seat(NamedTuple):
    role: str
    won: bool
    dead: bool


class Finale(NamedTuple):
    # The role whose emblem stands for the winners. Empty if nobody won.
    emblem: str
    is_bright: bool
    seats: list[Seat]

    @property
    def key(self) -> str:
        return PREFIX + msgspec.json.encode(self).decode()


def read_key(key: str) -> Finale:
    return msgspec.json.decode(key.removeprefix(PREFIX), type=Finale)
