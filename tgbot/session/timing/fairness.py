"""Nobody loses a turn by being asleep.

At a slow pace a window stays open until everybody who owes an answer has had their share of it
in waking time. Whom it waits for never depends on a role: at night everybody is asked something,
and the small hours, in which only some are, wait for nobody.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from game import engine
from game.model.inputs import Renew
from game.model.questions import Phase, Question, Window
from game.model.verbs import READY
from game.views import owed
from tgbot.errors import Refusal
from tgbot.session.core.events import DeadlineMoved, PhaseOpened, of_kind
from tgbot.session.core.hours import Hours, Span, Waking, waking
from tgbot.session.core.pace import PLAN_BEFORE_BED
from tgbot.session.core.parts import Part
from tgbot.session.core.session import Command, Session

# A vote that goes round the table has had a window before it, in which all could leave an order.
_NEVER_STRETCHED = (Window.SMALL_HOURS, Window.TURN)
# The dead are asked these whether or not they have anything to say.
_FORMALITIES = ("parting", "last_words")


class Rest(Part):
    key = "rest"

    # A time that they have asked to count as sleep.
    away: Span | None = None
    # Having left a plan, they are not waited for over a formality until then.
    planned_until: float = 0


class Sleep(Part):
    key = "sleep"

    # The end of their present or next rest, and whether the game has moved on during it.
    wakes_at: float | None = None
    slept_through: bool = False
    # The bedtime before which they were last offered a plan.
    offered_plan_for: float = 0


def _sleep(session: Session, seat: int) -> Hours | None:
    person = session.people.get(session.table.player(seat).user_id or 0)
    return person.sleep if person else None


def next_bedtime(session: Session, seat: int) -> float:
    """Infinite for somebody with no sleeping hours."""
    nights = waking(session.now, [_sleep(session, seat)])
    bedtime, morning = nights.rest(session.now)
    return bedtime if bedtime > session.now else nights.rest(morning)[0]


def rests(session: Session, seat: int) -> Waking:
    """A person's own waking time from now on."""
    away = Rest.of(session.table.player(seat)).away
    return waking(session.now, [_sleep(session, seat)], [away] if away else [])


def is_away(session: Session, seat: int) -> bool:
    away = Rest.of(session.table.player(seat)).away
    return away is not None and away[0] <= session.now < away[1]


def answering_time(session: Session, seat: int) -> Waking:
    """The time in which this person could answer the open window."""
    table, away = session.table, Rest.of(session.table.player(seat)).away
    daily = [_sleep(session, seat), table.clock_stops]
    stops = [*table.window.fairness.stops, away] if away else table.window.fairness.stops
    return waking(table.window.fairness.since, daily, stops)


def share_ends(session: Session, seat: int) -> float:
    fairness = session.table.window.fairness
    return answering_time(session, seat).after(fairness.since, fairness.share)


def unanswered(phase: Phase, seat: int) -> list[Question]:
    """What a seat owes as far as the table can tell, which cannot see the rules answer for it."""
    asked = phase.asked_of(seat)
    if any(question.verb == READY and question.answer for question in asked):
        return []
    return owed(phase, asked) + [
        question for question in asked if question.locked and not question.planned
    ]


def awaited(session: Session) -> list[int]:
    """The people whose answer the open window is waiting for. At night this is a secret."""
    phase = session.phase
    if phase is None:
        return []
    idle = session.game.idle
    return [seat for seat in session.playing if seat not in idle and unanswered(phase, seat)]


def waits_until(session: Session, seat: int) -> float:
    """How long the open window waits for a person who owes an answer."""
    table, phase = session.table, session.phase
    assert phase is not None
    usual, player = table.usual_deadline, table.player(seat)
    if not (
        table.tempo.minds_sleep and table.preferences.fair_windows and table.window.fairness.share
    ):
        return usual
    if phase.window in _NEVER_STRETCHED:
        return usual
    if phase.kind in _FORMALITIES and session.now < Rest.of(player).planned_until:
        return usual
    awake = answering_time(session, seat)
    ends = awake.after(table.window.fairness.since, table.window.fairness.share)
    if any(
        question.answer is not None and not question.locked for question in phase.asked_of(seat)
    ):
        # They have seen the window. What they left open does not hold it through their sleep.
        ends = min(ends, awake.rest(session.now)[0])
    return max(usual, min(ends, table.window.fairness.latest))


def waits(session: Session) -> dict[int, float]:
    """For each person whom the window is waiting for, until when."""
    return {seat: waits_until(session, seat) for seat in awaited(session)}


def update(session: Session, waits: Mapping[int, float]) -> None:
    """Work out when the open window closes, and what the table may be told of that."""
    table, phase = session.table, session.phase
    if phase is None or table.pause or not table.tempo.minds_sleep:
        return
    fairness, usual, told = (
        table.window.fairness,
        table.usual_deadline,
        table.window.fairness.announced,
    )
    closes = max(waits.values(), default=usual)
    fairness.closes = closes if closes > usual else None
    fairness.announced = fairness.closes or 0
    if engine.waits_only_for_plans(session.game):
        closes = fairness.closes = _plans_stand_at(session, phase)
    if any(q.hushed or (not q.public and q.needed) for q in phase.questions):
        # A deadline that drew nearer with each answer would show who has still to give one.
        fairness.announced = max(told, fairness.announced)
    moved = abs(max(usual, told) - max(usual, fairness.announced)) > session.seconds(60)
    if moved and closes > session.now and not of_kind(session.events, PhaseOpened):
        session.emit(DeadlineMoved())


def renew_plans(session: Session, window: Window) -> None:
    """A plan is left for somebody's sleep, so a window that opens before it does not use it up.

    It serves every night of that sleep but only one day, which is then the window that waits.
    """
    for seat in session.playing:
        if session.game.seats[seat].plan:
            soon = next_bedtime(session, seat) - session.now <= PLAN_BEFORE_BED
            if soon or (window == Window.NIGHT and rests(session, seat).is_resting(session.now)):
                session.apply(Renew(seat))


def _plans_stand_at(session: Session, phase: Phase) -> float:
    """Those who are awake get their share of the window in which to change their minds."""
    table, planners = session.table, {q.seat for q in phase.questions if q.planned}
    awake = (
        seat
        for seat in planners & session.playing.keys()
        if not answering_time(session, seat).is_resting(session.now)
    )
    ends = [answering_time(session, seat).rest(session.now)[0] for seat in awake]
    share_over = table.after(table.window.fairness.since, table.window.fairness.share)
    return min(max(ends, default=session.now), max(share_over, session.now), table.usual_deadline)


@dataclass(frozen=True)
class StepAway(Command):
    """Count the time from now as sleep."""

    user_id: int
    # None for somebody who is back.
    until: float | None

    def run(self, session: Session) -> None:
        seat = session.seat_of(self.user_id)
        if not session.table.tempo.minds_sleep:
            raise Refusal("away_live")
        rest = Rest.of(session.table.player(seat))
        since = rest.away[0] if rest.away and is_away(session, seat) else session.now
        if self.until or is_away(session, seat):
            rest.away = since, self.until or session.now
            Sleep.of(session.table.player(seat)).wakes_at = None
