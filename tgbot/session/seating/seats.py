"""Leaving a seat, and taking over somebody else's."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.round.leaving import REMOVED
from tgbot.errors import Refusal
from tgbot.language.parsing.names import distinct_name, person_name
from tgbot.session.computers import players
from tgbot.session.core import ending
from tgbot.session.core.events import SeatReclaimed, SeatTaken, TableChanged
from tgbot.session.core.people import Person
from tgbot.session.core.session import Command, Session
from tgbot.session.core.table import Player, digest
from tgbot.session.seating import absence
from tgbot.session.seating.absence import Attendance, Seating


def player_for(person: Person, others: Iterable[Player]) -> Player:
    name = distinct_name(person_name(person.name), (other.name for other in others))
    return Player(person.id, name, person.language)


def free(session: Session, seat: int) -> None:
    """In the lobby. Those after it move up."""
    del session.table.players[seat - 1]
    session.emit(TableChanged())


def unseat(session: Session, user_id: int) -> None:
    """Take somebody out of a game, as a player and as its host."""
    table = session.table
    seat = table.seat_of(user_id)
    if seat and session.dealt:
        absence.vacate(session, seat, "left")
    elif seat:
        free(session, seat)
    if table.host_id == user_id:
        heir = None if session.dealt else next(iter(table.people), None)
        table.host_id = table.player(heir).user_id if heir else None
        table.host_name = table.player(heir).name if heir else ""
    session.emit(TableChanged())
    if not session.dealt and not table.people:
        ending.call_off(session, "empty")


def replace(session: Session, seat: int, newcomer: Player) -> None:
    """The seat keeps its role and, through the journal, all that it was told."""
    table = session.table
    session.emit(SeatTaken(seat, session.playing.get(seat)), TableChanged())
    if table.host_id == table.player(seat).user_id:
        table.host_id, table.host_name = None, ""
    Seating.of(table).quitters.setdefault(seat, table.player(seat).user_id or 0)
    table.players[seat - 1] = newcomer
    if newcomer.user_id:
        Seating.of(table).saw_secrets.append(digest(session.id, newcomer.user_id))
    session.chronicle("substituted", seat)
    absence.hand_over(session, seat)
    players.set_thinking(session, [seat])


def is_in_play(session: Session, seat: int) -> bool:
    return seat in session.game.living and seat not in session.game.memory.marked(REMOVED)


def on_offer(session: Session) -> list[int]:
    table = session.table
    people = table.people if session.is_open and session.dealt else ()
    return [
        seat
        for seat in people
        if Attendance.of(table.player(seat)).advertised and is_in_play(session, seat)
    ]


def require_on_offer(session: Session, seat: int) -> None:
    # Somebody who has come back during the night has their seat, though its offer is still up.
    if seat not in on_offer(session) or not session.table.player(seat).vacancy:
        raise Refusal("seat_taken")


def knows_secrets(session: Session, user_id: int) -> bool:
    return digest(session.id, user_id) in Seating.of(session.table).saw_secrets


@dataclass(frozen=True)
class Leave(Command):
    user_id: int

    def run(self, session: Session) -> None:
        table = session.table
        if table.seat_played_by(self.user_id) is None:
            raise Refusal("not_playing")
        host = table.host_id, table.host_name
        unseat(session, self.user_id)
        if not session.dealt:
            # Giving up a seat in the lobby is not giving up the lobby.
            table.host_id, table.host_name = host


@dataclass(frozen=True)
class TakeSeat(Command):
    person: Person
    seat: int
    # They have to sit this game out.
    barred: bool = False

    def run(self, session: Session) -> None:
        table, person = session.table, self.person
        require_on_offer(session, self.seat)
        if table.seat_of(person.id) == self.seat:
            if Attendance.of(table.player(self.seat)).kicked:
                raise Refusal("kicked")
            absence.reclaim(session, self.seat)
            session.emit(SeatReclaimed(self.seat))
        elif knows_secrets(session, person.id):
            raise Refusal("knows_secrets")
        elif self.barred:
            raise Refusal("barred")
        else:
            require_welcome(session, person.id)
            replace(session, self.seat, player_for(person, table.players))
        session.people[person.id] = person


@dataclass(frozen=True)
class LeftGroup(Command):
    user_id: int

    def run(self, session: Session) -> None:
        if session.table.seat_of(self.user_id) or session.table.host_id == self.user_id:
            unseat(session, self.user_id)


@dataclass(frozen=True)
class BlockedBot(Command):
    user_id: int

    def run(self, session: Session) -> None:
        seat = session.table.seat_of(self.user_id)
        if seat and session.dealt:
            absence.vacate(session, seat, "blocked")
        elif seat:
            unseat(session, self.user_id)


def require_welcome(session: Session, user_id: int) -> None:
    table = session.table
    if digest(session.id, user_id) in Seating.of(table).kept_out and user_id != table.host_id:
        raise Refusal("kept_out")
