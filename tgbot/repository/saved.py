"""What is stored of a game besides its snapshot: its table, and what the chat remembers."""

import msgspec

from tgbot.repository import upgrades
from tgbot.session.core.parts import Holder
from tgbot.session.core.table import Table

VERSION = 2


class ChatMemory(Holder):
    """The parts that the chat's features keep for a game. The session never sees them."""

    # A seat's are forgotten when it changes hands.
    seats: dict[int, Holder] = msgspec.field(default_factory=dict)

    def seat(self, number: int) -> Holder:
        return self.seats.setdefault(number, Holder())


class Saved(msgspec.Struct):
    table: Table
    chat: ChatMemory = msgspec.field(default_factory=ChatMemory)
    version: int = VERSION


class _Versioned(msgspec.Struct):
    version: int


def dumps(saved: Saved) -> str:
    for holder in (saved.table, *saved.table.players, saved.chat, *saved.chat.seats.values()):
        holder.drop_blank_parts()
    return msgspec.json.encode(saved).decode()


def loads(text: str) -> Saved:
    version = msgspec.json.decode(text, type=_Versioned).version
    if version == 1:
        text = msgspec.json.encode(upgrades.from_v1(msgspec.json.decode(text))).decode()
    elif version != VERSION:
        raise ValueError(f"this release cannot read tables of v{version}")
    return msgspec.json.decode(text, type=Saved)
