"""Hours that recur daily on a local clock, such as sleep, and the waking time that they leave.

Moments are seconds since the epoch. A local time happens when the clock first reaches it: one
that daylight saving repeats counts once, and one that it skips happens at the jump.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from datetime import date, datetime, time, timedelta, tzinfo
from functools import lru_cache
from heapq import merge
from itertools import count
from math import inf

import msgspec

from tgbot.language.parsing import zones

MINUTES_A_DAY = 24 * 60
_DAY = 60 * MINUTES_A_DAY

Span = tuple[float, float]


class Hours(msgspec.Struct, frozen=True):
    """From `start` up to `end`, in minutes after local midnight. They may run past midnight."""

    zone: str
    start: int
    end: int

    def __post_init__(self) -> None:
        if not (0 <= self.start < MINUTES_A_DAY and 0 <= self.end < MINUTES_A_DAY):
            raise ValueError("start and end must be minutes within a day")
        if self.start == self.end:
            raise ValueError("start and end must differ")

    def covers(self, t: float) -> bool:
        start, _ = next(self.stretches(t))
        return start <= t

    def began(self, t: float) -> float:
        """The start of the stretch that covers `t`, or `t` itself if none does."""
        start, _ = next(self.stretches(t))
        return min(start, t)

    def ends(self, t: float) -> float:
        """The end of the stretch that covers `t`, or `t` itself if none does."""
        start, end = next(self.stretches(t))
        return end if start <= t else t

    def next_start(self, t: float) -> float:
        """The first start later than `t`."""
        return next(start for start, _ in self.stretches(t) if start > t)

    def after(self, t: float, seconds: float) -> float:
        """The first moment at which `seconds` outside these hours have passed since `t`."""
        return waking(t, [self]).after(t, seconds)

    def between(self, t0: float, t1: float) -> float:
        """The seconds outside these hours from `t0` to `t1`; none if `t1` is the earlier."""
        total = 0.0
        stretches = self.stretches(t0)
        while t0 < t1:
            start, end = next(stretches)
            total += max(min(start, t1) - t0, 0)
            t0 = end
        return total

    def stretches(self, t: float) -> Iterator[Span]:
        """Every stretch that ends later than `t`, in order and for ever."""
        tz = zones.zone(self.zone)
        overnight = timedelta(days=self.end < self.start)
        daily = (
            (
                _moment(tz, day, time(*divmod(self.start, 60))),
                _moment(tz, day + overnight, time(*divmod(self.end, 60))),
            )
            for day in _days(tz, t, back=3)
        )
        start, end = next(daily)
        for next_start, next_end in daily:
            # A skipped hour can swallow a whole stretch, or the whole gap between two.
            if next_start > end:
                if end > max(start, t):
                    yield start, end
                start = next_start
            end = next_end


class Waking:
    """The time from `since` on that lies outside some daily hours and some single spans."""

    # Sleep and quiet hours can add up to the whole day, and then no waking moment ever comes.
    _HORIZON = 60 * _DAY

    def __init__(
        self, since: float, daily: Iterable[Hours | None], spans: Iterable[Span] = ()
    ) -> None:
        self._until = since + self._HORIZON
        self._unread = merge(sorted(spans), *(hours.stretches(since) for hours in daily if hours))
        self._next = next(self._unread, (inf, inf))
        self._starts: list[float] = []
        self._ends: list[float] = []

    def rest(self, t: float) -> Span:
        """The rest that covers `t`, or else the next one. With none to come, both are infinite."""
        while not self._ends or self._ends[-1] <= t:
            start, end = self._next
            while self._next[0] <= end < inf:
                end = max(end, self._next[1])
                end = inf if end > self._until else end
                self._next = next(self._unread, (inf, inf))
            self._starts.append(start)
            self._ends.append(end)
        index = bisect_right(self._ends, t)
        return self._starts[index], self._ends[index]

    def is_resting(self, t: float) -> bool:
        return self.rest(t)[0] <= t

    def after(self, t: float, seconds: float) -> float:
        """The first moment at which this much waking time has passed since `t`. May be infinite."""
        while t < inf:
            start, end = self.rest(t)
            free = max(start - t, 0)
            if seconds <= free:
                return t + seconds
            t, seconds = end, seconds - free
        return inf


def waking(since: float, daily: Iterable[Hours | None], spans: Iterable[Span] = ()) -> Waking:
    """Every press asks this of everybody at its table, so those who sleep alike share one."""
    return _shared_waking(since - since % _DAY, tuple(filter(None, daily)), tuple(spans))


_shared_waking = lru_cache(maxsize=1024)(Waking)


def next_time(zone: str, time_of_day: time, after: float) -> float:
    """The first moment later than `after` at which it is `time_of_day` in `zone`."""
    tz = zones.zone(zone)
    moments = (_moment(tz, day, time_of_day) for day in _days(tz, after, back=0))
    return next(moment for moment in moments if moment > after)


def _days(tz: tzinfo, t: float, back: int) -> Iterator[date]:
    today = datetime.fromtimestamp(t, tz).date()
    return (today + timedelta(days=days) for days in count(-back))


def _moment(tz: tzinfo, day: date, time_of_day: time) -> float:
    local = datetime.combine(day, time_of_day, tz)
    first, second = local.timestamp(), local.replace(fold=1).timestamp()
    if first <= second:
        return first
    # The time was skipped. Its two readings lie either side of the jump.
    around = range(int(second), int(first) + 1)
    return float(around[bisect_left(around, local, key=lambda t: datetime.fromtimestamp(t, tz))])
