"""The private chats of the pack, the lovers and the dead.

A line is passed on and forgotten. Only a graveyard line that a reader may not see yet is held, and
only until that reader may.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import msgspec

from game.model.questions import Picks
from game.rules.customs.graveyard import still_in_play
from game.views import knowledge
from tgbot.errors import Refusal
from tgbot.session.computers.conferring import spokesman
from tgbot.session.core.events import Event
from tgbot.session.core.parts import Part
from tgbot.session.core.session import Command, Session

GRAVEYARD = "graveyard"
# The latest ones. A table's state is read at every press, so it must stay small.
HELD_LINES = 30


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


class Graveyard(Part):
    key = "graveyard"

    # Lines that a reader may not see yet.
    held: list[HeldLine] = msgspec.field(default_factory=list)


class Chat(NamedTuple):
    kind: str
    # The other seats in it.
    members: Picks

    @property
    def code(self) -> str:
        """The faithless has two lovers' chats, which the partner's seat tells apart."""
        return f"lovers{self.members[0]}" if self.kind == "lovers" else self.kind


def allowed(session: Session, chats: Iterable[tuple[str, Picks]]) -> list[tuple[str, Picks]]:
    """The chats that the rules give a seat, less those that the group has turned off."""
    game, preferences = session.game, session.table.preferences
    # A line would light up the phones of those who get it.
    if session.table.tempo.in_room:
        return []
    by_day = game.phase is not None and game.phase.kind not in ("dusk", "night", "small_hours")
    living_may = preferences.side_talk_by_day or not (game.slow and by_day)
    return [
        (kind, members)
        for kind, members in chats
        if (preferences.graveyard if kind == GRAVEYARD else living_may)
    ]


def open_chats(session: Session, seat: int) -> list[Chat]:
    return [Chat(*chat) for chat in allowed(session, knowledge.chats(session.game, seat))]


@dataclass(frozen=True)
class LinePassed(Event):
    chat: str
    line: Line
    readers: Picks
    # It was held, so it may answer something long past.
    late: bool = False


@dataclass(frozen=True)
class LineHeld(Event):
    readers: Picks


@dataclass(frozen=True)
class Confide(Command):
    user_id: int
    # A `Chat.code`.
    chat: str
    text: str = ""
    sticker: str = ""
    voice: str = ""

    def run(self, session: Session) -> None:
        seat = session.seat_of(self.user_id)
        chat = next((chat for chat in open_chats(session, seat) if chat.code == self.chat), None)
        if chat is None:
            raise Refusal("chat_closed")
        readers = [member for member in chat.members if member in session.playing]
        if not readers and (chat.kind == GRAVEYARD or not spokesman(session, chat.members)):
            raise Refusal("alone_in_graveyard" if chat.kind == GRAVEYARD else "no_reader")
        line = Line(seat, self.text, self.sticker, self.voice)
        gated = still_in_play(session.game) if chat.kind == GRAVEYARD else set()
        if now := tuple(reader for reader in readers if reader not in gated):
            session.emit(LinePassed(chat.kind, line, now))
        if later := tuple(reader for reader in readers if reader in gated):
            table = session.table
            Graveyard.of(table).held = [*Graveyard.of(table).held, HeldLine(line, later)][
                -HELD_LINES:
            ]
            session.emit(LineHeld(later))


@dataclass(frozen=True)
class SaidAloud(Event):
    seat: int
    text: str


@dataclass(frozen=True)
class SayAloud(Command):
    """A line in the group, for whoever translates it."""

    user_id: int
    text: str

    def run(self, session: Session) -> None:
        session.emit(SaidAloud(session.seat_of(self.user_id), self.text))


def release_lines(session: Session) -> None:
    """Passes held lines to those who may read them by now. One who lives again never will."""
    table = session.table
    held, Graveyard.of(table).held = Graveyard.of(table).held, []
    # A game that was called off may yet go on, so its lines are dropped unread.
    if not held or not (session.is_open or session.game.outcome):
        return
    gated = still_in_play(session.game)
    for line, readers in ((each.line, each.readers) for each in held):
        dead = [reader for reader in readers if reader not in session.game.living]
        if now := tuple(reader for reader in dead if reader not in gated):
            session.emit(LinePassed(GRAVEYARD, line, now, late=True))
        if later := tuple(reader for reader in dead if reader in gated):
            Graveyard.of(table).held.append(HeldLine(line, later))
