"""When each person is awake."""

from collections.abc import Iterable
from dataclasses import dataclass

from tgbot.errors import Refusal
from tgbot.session.core.hours import Hours, Span, Waking, waking
from tgbot.session.core.parts import Part
from tgbot.session.core.session import Command, Session


class Rest(Part):
    key = "rest"

    # A time that they have asked to count as sleep.
    away: Span | None = None
    # The end of their present or next rest, and whether the game has moved on during it.
    wakes_at: float | None = None
    slept_through: bool = False
    # The bedtime before which they were last offered a plan.
    offered_plan_for: float = 0


def _sleep(session: Session, seat: int) -> Hours | None:
    person = session.people.get(session.table.player(seat).user_id or 0)
    return person.sleep if person else None


def _away(session: Session, seat: int) -> list[Span]:
    away = Rest.of(session.table.player(seat)).away
    return [away] if away else []


def resting_alike(session: Session, seats: Iterable[int]) -> Iterable[list[int]]:
    """These seats, grouped by when they rest. Every press works out the times of each group."""
    groups: dict[object, list[int]] = {}
    for seat in seats:
        away = Rest.of(session.table.player(seat)).away
        groups.setdefault((_sleep(session, seat), away), []).append(seat)
    return groups.values()


def next_bedtime(session: Session, seat: int) -> float:
    """Infinite for somebody with no sleeping hours."""
    nights = waking(session.now, [_sleep(session, seat)])
    bedtime, morning = nights.rest(session.now)
    return bedtime if bedtime > session.now else nights.rest(morning)[0]


def own_time(session: Session, seat: int) -> Waking:
    """A person's waking time from now on."""
    return waking(session.now, [_sleep(session, seat)], _away(session, seat))


def answering_time(session: Session, seat: int, since: float) -> Waking:
    """The time since then in which this person could answer: awake, with the clock running."""
    table = session.table
    stops = [*table.window.fairness.stops, *_away(session, seat)]
    return waking(since, [_sleep(session, seat), table.clock_stops], stops)


def is_away(session: Session, seat: int) -> bool:
    return any(start <= session.now < end for start, end in _away(session, seat))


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
            rest.away, rest.wakes_at = (since, self.until or session.now), None
