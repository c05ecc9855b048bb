"""The host's say over other people's seats.

A command names a person and not a seat, because a menu may be older than the seating.
"""

from dataclasses import dataclass
from typing import Literal

from game.model.inputs import Remove, Substitute
from tgbot.errors import Refusal
from tgbot.session.computers import names
from tgbot.session.core.events import Event
from tgbot.session.core.people import Caller, Person
from tgbot.session.core.session import Command, Session
from tgbot.session.core.table import digest
from tgbot.session.hosting.authority import is_granted
from tgbot.session.seating import absence, seats
from tgbot.session.seating.absence import Attendance, Seating

Fate = Literal["substitute", "computer", "death"]


@dataclass(frozen=True)
class Kicked(Event):
    person: Person


@dataclass(frozen=True)
class KickedFromLobby(Event):
    user_id: int
    name: str


@dataclass(frozen=True)
class DeathDeferred(Event):
    """The open phase cannot go on without this seat, so it dies in a later one."""

    seat: int


def living_seat(session: Session, user_id: int) -> int:
    seat = session.table.seat_of(user_id)
    if seat is None or (session.dealt and not seats.is_in_play(session, seat)):
        raise Refusal("not_at_table")
    return seat


@dataclass(frozen=True)
class Kick(Command):
    by: Caller
    user_id: int
    # What becomes of a seat that has a card. None for a seat in the lobby.
    fate: Fate | None = None

    def run(self, session: Session) -> None:
        if (self.fate is None) == bool(session.dealt):
            raise Refusal("begun" if session.dealt else "not_begun")
        seat = living_seat(session, self.user_id)
        if not is_granted(session, self.by, f"kick {self.user_id} {self.fate}"):
            return
        if self.fate == "computer":
            seats.replace(session, seat, names.recruit(session.table))
            return
        if person := session.playing.get(seat):
            session.emit(Kicked(person))
        player = session.table.player(seat)
        if self.fate is None:
            Seating.of(session.table).kept_out.append(digest(session.id, self.user_id))
            session.emit(KickedFromLobby(self.user_id, player.name))
            seats.free(session, seat)
            return
        Attendance.of(player).kicked, player.ticks = True, {}
        # Either takes back their orders and open answers now, though the seat may stand for hours.
        session.apply(Remove(seat) if self.fate == "death" else Substitute(seat))
        if self.fate == "death" and seat in session.game.living and not session.game.outcome:
            session.emit(DeathDeferred(seat))
        seats.unseat(session, self.user_id)


@dataclass(frozen=True)
class Readmit(Command):
    """Somebody who was put out of the lobby may join again."""

    by: Caller
    user_id: int

    def run(self, session: Session) -> None:
        if is_granted(session, self.by, f"readmit {self.user_id}"):
            table, theirs = session.table, digest(session.id, self.user_id)
            Seating.of(table).kept_out = [
                other for other in Seating.of(table).kept_out if other != theirs
            ]


@dataclass(frozen=True)
class OfferSeat(Command):
    """Its player keeps it until somebody takes it."""

    by: Caller
    user_id: int

    def run(self, session: Session) -> None:
        if not session.dealt:
            raise Refusal("not_begun")
        seat = living_seat(session, self.user_id)
        if is_granted(session, self.by, f"vacate {seat}"):
            player = session.table.player(seat)
            Attendance.of(player).advertised = False
            absence.vacate(session, seat, player.vacancy or "host")


@dataclass(frozen=True)
class SeatComputer(Command):
    by: Caller
    seat: int

    def run(self, session: Session) -> None:
        seats.require_on_offer(session, self.seat)
        if is_granted(session, self.by, f"computer {self.seat}"):
            seats.replace(session, self.seat, names.recruit(session.table))
