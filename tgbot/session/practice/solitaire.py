"""A practice game moves when its person has acted, and otherwise waits."""

from dataclasses import dataclass

from tgbot.errors import Refusal
from tgbot.session.computers import players, playing_out
from tgbot.session.computers.playing_out import Audience
from tgbot.session.core import ending
from tgbot.session.core.events import Event, Noticed, of_kind
from tgbot.session.core.parts import Part
from tgbot.session.core.session import Command, Session
from tgbot.session.talk.heard import Heard
from tgbot.session.timing import windows

SEAT = 1
# Seconds before a phase closes in which nobody has anything left to do.
_BEAT = 1


class Chatter(Part):
    key = "chatter"
    per_window = True

    # Something has been said since the table last fell silent.
    going_on: bool = False


@dataclass(frozen=True)
class FellSilent(Event):
    """The computers have had their say, and wait for the person."""


@dataclass(frozen=True)
class Chose(Event):
    """To watch the rest, or to skip it."""


def move_on(session: Session) -> None:
    table, phase, person = session.table, session.phase, session.playing.get(SEAT)
    if person is None or not person.reachable:
        ending.call_off(session, "deserted")
        return
    notices = (event.notice for event in of_kind(session.events, Noticed))
    chatter = Chatter.of(table)
    chatter.going_on |= any(notice.kind.startswith("claim.") for notice in notices)
    chatter.going_on |= bool(of_kind(session.events, Heard))
    if phase is None or players.are_thinking(table) or playing_out.awaits_audience(session):
        return
    if not any(q.answer is None and not (q.offer or q.locked) for q in phase.asked_of(SEAT)):
        if not table.is_timed:
            windows.start_timer(session, _BEAT)
    elif chatter.going_on:
        chatter.going_on = False
        session.emit(FellSilent())


@dataclass(frozen=True)
class Watch(Command):
    """The person is dead. They watch the rest, or have it played out at once."""

    watches: bool

    def run(self, session: Session) -> None:
        if not session.table.tempo.alone or not playing_out.is_for_computers(session):
            raise Refusal("not_now")
        Audience.of(session.table).watches = self.watches
        if self.watches:
            players.set_thinking(session, session.game.seats)
        session.emit(Chose())


@dataclass(frozen=True)
class Stop(Command):
    why: str = "stopped"

    def run(self, session: Session) -> None:
        ending.call_off(session, self.why)
