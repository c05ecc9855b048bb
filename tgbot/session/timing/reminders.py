"""When a slow game writes to a person unasked. It never does while they sleep.

Each window brings one reminder to those who owe an answer. Each day brings the offer of a plan
before bedtime and, on waking, word of what has happened.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from math import inf

from game.model.inputs import Expire
from game.model.questions import Purpose, Window
from game.views.knowledge import open_votes
from tgbot.errors import Duration, Refusal
from tgbot.session.core.events import (
    Event,
    Noticed,
    PhaseOpened,
    ReminderDue,
    TableChanged,
    of_kind,
)
from tgbot.session.core.pace import MINUTE, PLAN_BEFORE_BED
from tgbot.session.core.session import Command, Session
from tgbot.session.timing import fairness

_SHARE_OF_WINDOW = 0.75
_REMINDER_BEFORE_BED = 30 * MINUTE
_TOO_SHORT = (Window.SMALL_HOURS, Window.TURN)
_BETWEEN_PINGS = {True: 10 * MINUTE, False: 30}


@dataclass(frozen=True)
class BedtimeNears(Event):
    seat: int


@dataclass(frozen=True)
class WokeUp(Event):
    seat: int
    owes: bool


@dataclass(frozen=True)
class TookTheLead(Event):
    """A seat has more votes against it than any other, in a ballot that everybody can see."""

    seat: int
    votes: int


@dataclass(frozen=True)
class Pinged(Event):
    awake: tuple[int, ...]
    asleep: tuple[int, ...]


def plan(session: Session, waits: Mapping[int, float]) -> None:
    """Set the time of each person's next message."""
    table = session.table
    if session.phase is None or not table.pace.slow:
        return
    moved_on = _whose_game_moved_on(session)
    for seat in session.playing:
        player = table.player(seat)
        asleep_from, wakes_at = fairness.rests(session, seat).rest(session.now)
        player.slept_through |= seat in moved_on and asleep_from <= session.now
        # A waking that has fallen due is kept until it has been acted on.
        if player.wakes_at is None or player.wakes_at > session.now:
            player.wakes_at = wakes_at if wakes_at < inf else None
        reminder = _reminder_time(session, seat, waits[seat]) if seat in waits else inf
        due = min(reminder, _plan_time(session, seat), player.wakes_at or inf)
        player.due = max(due, session.now) if due < inf else None
    _tell_the_leader(session)


def _whose_game_moved_on(session: Session) -> set[int]:
    notices = [event.notice for event in of_kind(session.events, Noticed)]
    died = {seat for notice in notices if notice.kind.startswith("died") for seat in notice.who}
    return died.union(session.game.living if of_kind(session.events, PhaseOpened) else ())


def _reminder_time(session: Session, seat: int, closes: float) -> float:
    table, phase = session.table, session.phase
    if phase is None or phase.window in _TOO_SHORT or table.player(seat).reminded:
        return inf
    waking = fairness.answering_time(session, seat)
    if closes > table.usual_deadline:
        when = waking.after(table.fairness.since, table.fairness.share * _SHARE_OF_WINDOW)
    else:
        when = table.after(table.opened, table.length * _SHARE_OF_WINDOW)
    bedtime, morning = waking.rest(closes)
    if table.opened < bedtime <= closes < morning:
        when = min(when, max(bedtime - _REMINDER_BEFORE_BED, (table.opened + bedtime) / 2))
    return inf if waking.is_resting(max(when, session.now)) else when


def _plan_time(session: Session, seat: int) -> float:
    bedtime, game = fairness.next_bedtime(session, seat), session.game
    if bedtime == inf or seat not in game.living or seat in game.idle:
        return inf
    when = max(bedtime - PLAN_BEFORE_BED, session.now)
    offered = session.table.player(seat).offered_plan_for == bedtime
    return inf if offered or fairness.rests(session, seat).is_resting(when) else when


def send_due(session: Session, seat: int) -> None:
    if seat not in session.playing:
        return
    player, now = session.table.player(seat), session.now
    owes = seat in fairness.awaited(session)
    reminder = _reminder_time(session, seat, fairness.waits_until(session, seat)) if owes else inf
    if player.wakes_at and player.wakes_at <= now:
        player.wakes_at = None
        if not fairness.rests(session, seat).is_resting(now):
            if (owes or player.slept_through) and seat not in session.game.idle:
                session.emit(WokeUp(seat, owes))
                player.reminded |= reminder < now + session.table.fairness.share / 2
            player.slept_through = False
            if session.game.seats[seat].plan:
                session.apply(Expire(seat))
    elif reminder <= now:
        player.reminded = True
        session.emit(ReminderDue(seat))
    if _plan_time(session, seat) <= now:
        player.offered_plan_for = fairness.next_bedtime(session, seat)
        session.emit(BedtimeNears(seat))


def _tell_the_leader(session: Session) -> None:
    phase = session.phase
    assert phase is not None
    if phase.in_turn or not any(q.open and q.purpose == Purpose.CONDEMN for q in phase.questions):
        return
    against = Counter(vote.target for vote in open_votes(session.game) if vote.target)
    (leader, most), (_, second) = [*against.most_common(2), (0, 0), (0, 0)][:2]
    leads = most > second and leader in session.playing
    if leads and session.table.player(leader).once(f"leads {phase.id}"):
        session.emit(TookTheLead(leader, most))


@dataclass(frozen=True)
class Ping(Command):
    """Call those who owe a public answer."""

    user_id: int

    def run(self, session: Session) -> None:
        table, phase = session.table, session.phase
        if phase is None:
            raise Refusal("not_begun")
        if self.user_id != table.host_id:
            session.seat_of(self.user_id)
        asked = phase.questions
        if not any(q.public for q in asked) or any(q.hushed for q in asked):
            raise Refusal("ping_secret")
        owing = [
            seat
            for seat in fairness.awaited(session)
            if any(question.public for question in fairness.unanswered(phase, seat))
        ]
        if not owing:
            raise Refusal("ping_nobody")
        wait = table.pinged_at + session.seconds(_BETWEEN_PINGS[table.pace.slow]) - session.now
        if wait > 0 and table.pinged_at >= table.fairness.since:
            raise Refusal("ping_again", wait=Duration(round(wait + 0.5)))
        table.pinged_at = session.now
        asleep = tuple(s for s in owing if fairness.rests(session, s).is_resting(session.now))
        session.emit(Pinged(tuple(seat for seat in owing if seat not in asleep), asleep))


@dataclass(frozen=True)
class HoursChanged(Command):
    """Somebody at the table has another time zone, or other sleeping hours."""

    def run(self, session: Session) -> None:
        """What follows every command takes the new hours into account. A lobby shows them."""
        if not session.dealt:
            session.emit(TableChanged())
