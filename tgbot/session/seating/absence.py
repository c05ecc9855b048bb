"""Players who stay away.

Absence is a public question left unanswered through a whole share of waking time. Sleep, a night
and a window that closed early are never absence, and any act of a player ends it.
"""

from dataclasses import dataclass

import msgspec

from game.model.inputs import Idle, Leave, Substitute
from game.model.questions import Phase, Window
from tgbot.session.core.events import FoundAbsent, SeatOffered, TableChanged
from tgbot.session.core.parts import Part
from tgbot.session.core.session import Command, Session
from tgbot.session.core.table import Vacancy
from tgbot.session.seating import visits
from tgbot.session.timing import fairness

ABSENCES_ALLOWED = 1
UNTOUCHED_ROUNDS = 3
_EVERYONES = (Window.DUSK, Window.TALK, Window.BALLOT, Window.TABLE)
_DARK = (Window.NIGHT, Window.SMALL_HOURS)


class Attendance(Part):
    key = "attendance"

    # Public questions let pass since they last did anything, and the phase in which that was.
    absences: int = 0
    active_in_phase: int = 0
    # The group has been told that the seat is on offer.
    advertised: bool = False
    # The host has put them out, so they cannot take the seat back.
    kicked: bool = False


class Seating(Part):
    key = "seating"

    # Digests of the people who have seen a secret of this game, and of those put out of its lobby.
    saw_secrets: list[str] = msgspec.field(default_factory=list)
    kept_out: list[str] = msgspec.field(default_factory=list)
    # By seat, who was dealt it and has given it up. Leaving dodges no loss.
    quitters: dict[int, int] = msgspec.field(default_factory=dict)
    # The latest round in which a player did anything, and the votes that the host has let pass.
    touched_in_round: int = 0
    host_missed: int = 0


def set_idle(session: Session, seat: int, idle: bool) -> None:
    if not idle and seat in session.game.gone and not session.game.outcome:
        session.apply(Leave(seat, gone=False))
    if (seat in session.game.idle) != idle and not session.game.outcome:
        session.apply(Idle(seat, idle))


@dataclass(frozen=True)
class Seen(Command):
    """Somebody has done something in this game."""

    user_id: int
    # The group has seen it.
    in_public: bool = False

    def run(self, session: Session) -> None:
        table, phase = session.table, session.phase
        seat = table.seat_played_by(self.user_id)
        if self.user_id == table.host_id and (self.in_public or not _is_dark(session)):
            Seating.of(table).host_missed = 0
        if phase is None or seat is None:
            return
        player = table.player(seat)
        visits.note_act(session, seat)
        Seating.of(table).touched_in_round = session.game.round
        attendance = Attendance.of(player)
        attendance.absences, attendance.active_in_phase = 0, phase.id
        if player.vacancy == "blocked" or (player.vacancy == "away" and self.in_public):
            reclaim(session, seat)
        elif player.vacancy == "away":
            # The seat is safe at once. `offer_seats` picks the moment to tell the group.
            player.vacancy = None
        set_idle(session, seat, False)


def _is_dark(session: Session) -> bool:
    return session.phase is not None and session.phase.window in _DARK


def reclaim(session: Session, seat: int) -> None:
    player = session.table.player(seat)
    if Attendance.of(player).advertised:
        session.emit(TableChanged())
    attendance = Attendance.of(player)
    player.vacancy, attendance.advertised, attendance.absences = None, False, 0
    set_idle(session, seat, False)


def vacate(session: Session, seat: int, why: Vacancy) -> None:
    player = session.table.player(seat)
    if player.vacancy != "left":
        player.vacancy = why
    if why != "host":
        set_idle(session, seat, True)
    if why in ("left", "blocked") and seat not in session.game.gone and not session.game.outcome:
        session.apply(Leave(seat))


def hand_over(session: Session, seat: int) -> None:
    """The seat has a new player, who is waited for, and bound by no order of the last one."""
    if not session.game.outcome:
        session.apply(Substitute(seat))


def last_acted_in(session: Session) -> dict[int, int]:
    """By seat, the phase."""
    players = enumerate(session.table.players, 1)
    return {seat: Attendance.of(player).active_in_phase for seat, player in players}


def absentees(session: Session, phase: Phase) -> list[int]:
    """Who is absent from a window whose time has just run out."""
    if phase.window not in _EVERYONES:
        return []
    return [
        seat
        for seat in session.playing
        if any(question.is_watched for question in fairness.unanswered(phase, seat))
        if Attendance.of(session.table.player(seat)).active_in_phase != phase.id
        if fairness.share_ends(session, seat) <= session.now
    ]


def count(session: Session, phase: Phase, absent: list[int]) -> None:
    table = session.table
    if not table.tempo.has_clock:
        return
    host = table.seat_played_by(table.host_id) if table.host_id else None
    if host is None or fairness.share_ends(session, host) <= session.now:
        Seating.of(table).host_missed += any(q.public and not q.words for q in phase.questions)
    for seat in absent:
        player = table.player(seat)
        Attendance.of(player).absences += 1
        plays_on = seat in session.game.living and not session.game.outcome
        if (
            plays_on
            and Attendance.of(player).absences > ABSENCES_ALLOWED
            and player.vacancy in (None, "host")
        ):
            vacate(session, seat, "away")
            session.emit(FoundAbsent(seat))


def notice_unreachable(session: Session) -> None:
    """At nightfall. Telling the group at once could betray that the failed message existed."""
    for seat, person in session.playing.items():
        if not person.reachable:
            vacate(session, seat, "blocked")


def offer_seats(session: Session) -> None:
    for seat in session.game.living:
        player = session.table.player(seat)
        if player.vacancy and not Attendance.of(player).advertised:
            Attendance.of(player).advertised = True
            session.emit(SeatOffered(seat), TableChanged())
        # An offer withdrawn during the night would show who was awake in it.
        elif Attendance.of(player).advertised and not player.vacancy and not _is_dark(session):
            reclaim(session, seat)


def is_deserted(session: Session) -> bool:
    """Computers that have outlived every person may play on for those who watch."""
    game = session.game
    people_alive = any(seat in game.living for seat in session.table.people)
    return (
        people_alive and game.round - Seating.of(session.table).touched_in_round > UNTOUCHED_ROUNDS
    )


def host_is_gone(session: Session) -> bool:
    table = session.table
    seat = table.seat_of(table.host_id)
    vacant = seat is not None and table.player(seat).vacancy is not None
    return table.host_id is None or vacant or Seating.of(table).host_missed > ABSENCES_ALLOWED + 1
