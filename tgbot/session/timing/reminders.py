"""When a slow game writes to a person unasked. It never does while they sleep.

Each window brings one reminder to those who owe an answer. Each day brings the offer of a plan
before bedtime and, on waking, word of what has happened.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from math import inf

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
from tgbot.session.core.parts import Part
from tgbot.session.core.session import Command, Session
from tgbot.session.timing import fairness, rest
from tgbot.session.timing.rest import Rest

_SHARE_OF_WINDOW = 0.75
_REMINDER_BEFORE_BED = 30 * MINUTE


class Reminder(Part):
    key = "reminder"
    per_window = True

    # When they are next written to unasked.
    due: float | None = None
    sent: bool = False
    told_of_lead: bool = False


class LastPing(Part):
    key = "ping"
    per_window = True

    at: float = 0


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


def schedule(session: Session, waits: Mapping[int, float]) -> None:
    """Set the time of each person's next message."""
    now, moved_on = session.now, _whose_game_moved_on(session)
    for alike in rest.resting_alike(session, session.playing):
        asleep_from, wakes_at = rest.own_time(session, alike[0]).rest(now)
        bedtime, plan_at = _plan_time(session, alike[0])
        awaited = next((seat for seat in alike if seat in waits), None)
        remind_at = _reminder_time(session, awaited, waits[awaited]) if awaited else inf
        for seat in alike:
            player = session.table.player(seat)
            sleep, reminder = Rest.of(player), Reminder.of(player)
            sleep.slept_through |= seat in moved_on and asleep_from <= now
            # A waking that has fallen due is kept until it has been acted on.
            if sleep.wakes_at is None or sleep.wakes_at > now:
                sleep.wakes_at = wakes_at if wakes_at < inf else None
            due = min(
                remind_at if seat in waits and not reminder.sent else inf,
                plan_at if _is_owed_an_offer(session, seat, bedtime) else inf,
                sleep.wakes_at or inf,
            )
            reminder.due = max(due, now) if due < inf else None
    _tell_the_leader(session)


def _whose_game_moved_on(session: Session) -> set[int]:
    notices = [event.notice for event in of_kind(session.events, Noticed)]
    died = {seat for notice in notices if notice.kind.startswith("died") for seat in notice.who}
    # What is heard in talk is in the journal alone.
    kept = (notice for entry in session.journal for notice in entry.notices)
    named = {seat for notice in kept if notice.kind.startswith("claim.") for seat in notice.whom}
    return died.union(named, session.game.living if of_kind(session.events, PhaseOpened) else ())


def _reminder_time(session: Session, seat: int, closes: float) -> float:
    table, phase = session.table, session.phase
    if phase is None or phase.window == Window.SMALL_HOURS:
        return inf
    waking = fairness.answering_time(session, seat)
    if closes > table.usual_deadline:
        when = waking.after(
            table.window.fairness.since, table.window.fairness.share * _SHARE_OF_WINDOW
        )
    else:
        when = table.after(table.window.opened, table.window.length * _SHARE_OF_WINDOW)
    bedtime, morning = waking.rest(closes)
    if table.window.opened < bedtime <= closes < morning:
        when = min(when, max(bedtime - _REMINDER_BEFORE_BED, (table.window.opened + bedtime) / 2))
    return inf if waking.is_resting(max(when, session.now)) else when


def _plan_time(session: Session, seat: int) -> tuple[float, float]:
    """Their next bedtime, and when to offer a plan for it."""
    bedtime = rest.next_bedtime(session, seat)
    when = max(bedtime - PLAN_BEFORE_BED, session.now)
    return bedtime, inf if when == inf or rest.own_time(session, seat).is_resting(when) else when


def _is_owed_an_offer(session: Session, seat: int, bedtime: float) -> bool:
    game, offered_for = session.game, Rest.of(session.table.player(seat)).offered_plan_for
    return seat in game.living and seat not in game.idle and offered_for != bedtime


def send_due(session: Session, seat: int) -> None:
    if seat not in session.playing:
        return
    player, now = session.table.player(seat), session.now
    sleep = Rest.of(player)
    owes = seat in fairness.awaited(session)
    reminder = inf
    if owes and not Reminder.of(player).sent:
        reminder = _reminder_time(session, seat, fairness.deadline_of(session, seat))
    if sleep.wakes_at and sleep.wakes_at <= now:
        sleep.wakes_at = None
        if not rest.own_time(session, seat).is_resting(now):
            if (owes or sleep.slept_through) and seat not in session.game.idle:
                session.emit(WokeUp(seat, owes))
                Reminder.of(player).sent |= reminder < now + session.table.window.fairness.share / 2
            sleep.slept_through = False
    elif reminder <= now:
        Reminder.of(player).sent = True
        session.emit(ReminderDue(seat))
    bedtime, plan_at = _plan_time(session, seat)
    if plan_at <= now and _is_owed_an_offer(session, seat, bedtime):
        sleep.offered_plan_for = bedtime
        session.emit(BedtimeNears(seat))


def _tell_the_leader(session: Session) -> None:
    phase = session.phase
    assert phase is not None
    if phase.in_turn or not any(q.open and q.purpose == Purpose.CONDEMN for q in phase.questions):
        return
    against = Counter(vote.target for vote in open_votes(session.game) if vote.target)
    (leader, most), (_, second) = [*against.most_common(2), (0, 0), (0, 0)][:2]
    if most > second and leader in session.playing:
        reminder = Reminder.of(session.table.player(leader))
        if not reminder.told_of_lead:
            reminder.told_of_lead = True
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
        last = LastPing.of(table)
        wait = last.at + session.seconds(table.tempo.between_pings) - session.now
        if last.at and wait > 0:
            raise Refusal("ping_again", wait=Duration(round(wait + 0.5)))
        last.at = session.now
        asleep = tuple(s for s in owing if rest.own_time(session, s).is_resting(session.now))
        session.emit(Pinged(tuple(seat for seat in owing if seat not in asleep), asleep))


@dataclass(frozen=True)
class HoursChanged(Command):
    """Somebody at the table has another time zone, or other sleeping hours."""

    def run(self, session: Session) -> None:
        """What follows every command takes the new hours into account. A lobby shows them."""
        if not session.dealt:
            session.emit(TableChanged())
