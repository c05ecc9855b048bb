"""When a game is likely to finish, and when it had best start, given who sleeps when.

A forecast plays the windows of a few games on the clock alone. It is fitted to the people of the
`fairness` benchmark. Its dice are seeded, so the same question always gets the same answer.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from statistics import fmean, median

from game.model.questions import Window
from tgbot.session.core.hours import Hours, Waking
from tgbot.session.core.pace import HOUR, MAX_STRETCH, MINUTE, Pace
from tgbot.session.core.preferences import Preferences

_GAMES = 15
# From simulated games: a table of twelve plays about four rounds, and half of it survives.
_ROUNDS_PER_SEAT = (0.25, 0.45)
_DEAD_AT_THE_END = 0.6
_LEAVES_A_PLAN = 0.8
# How long the last of a few people who are awake takes to look in.
_LOOKS_IN = 30 * MINUTE
_WAIT_FOR_ALL = (Window.DUSK, Window.NIGHT, Window.TALK)

# Another start is suggested only if it takes this much off the game.
_WORTH_WAITING = (2 * HOUR, 0.2)


class Forecast:
    """`sleep` has an entry for each person: their hours, or None if they count as always awake."""

    def __init__(
        self,
        now: float,
        pace: Pace,
        preferences: Preferences,
        players: int,
        sleep: Sequence[Hours | None],
        speed: float = 1,
    ) -> None:
        self._now, self._pace, self._preferences = now, pace, preferences
        self._players, self._speed = players, speed
        quiet = preferences.clock_stops(pace)
        self._clock = Waking(now, [quiet])
        waits = pace.tempo.minds_sleep and preferences.fair_windows
        waited_for = Counter(filter(None, sleep if waits else ()))
        self._sleepers = [(Waking(now, [hours, quiet]), n) for hours, n in waited_for.items()]

    def finish(self, start: float) -> float:
        """The median end of a game that starts then, which is no earlier than `now`."""
        finish = start + median(self._lengths(start))
        return finish + -finish % (5 * MINUTE)

    def better_start(self, start: float) -> float | None:
        """The full hour in the next day that makes the game shortest, if it beats `start` well."""
        if not self._sleepers:
            return None
        first = self._now + -self._now % HOUR
        lengths = {t: fmean(self._lengths(t)) for t in (first + n * HOUR for n in range(24))}
        shortest = min(lengths.values())
        # Of starts that are about as good, the earliest.
        best = next(t for t, length in lengths.items() if length <= shortest + 45 * MINUTE)
        as_planned = fmean(self._lengths(start))
        least, share = _WORTH_WAITING
        return best if as_planned - lengths[best] >= max(least, share * as_planned) else None

    def _lengths(self, start: float) -> list[float]:
        return [self._play(start, number) - start for number in range(_GAMES)]

    def _play(self, t: float, number: int) -> float:
        dice, start = Random(number), t
        # For each group and each of its sleeps: the windows that its plans still cover.
        plans: dict[tuple[Waking, float], set[Window]] = {}
        for window, alive in self._windows((number + 0.5) / _GAMES):
            length = self._preferences.length(self._pace, window) / self._speed
            fixed = self._preferences.fixed_close(self._pace, window, t)
            closes = usual = fixed or self._clock.after(t, length)
            for waking, people in self._sleepers if window in _WAIT_FOR_ALL else ():
                bedtime, morning = waking.rest(t)
                answered = waking.after(t, min(length, _LOOKS_IN / self._speed))
                if answered <= usual:
                    continue
                if (waking, morning) not in plans:
                    planned = bedtime > start and dice.random() < _LEAVES_A_PLAN ** (people * alive)
                    plans[waking, morning] = {Window.NIGHT, Window.TALK} if planned else set()
                if window in plans[waking, morning]:
                    plans[waking, morning].remove(window)
                else:
                    closes = max(closes, min(answered, usual + MAX_STRETCH / self._speed))
            t = closes
        return t

    def _windows(self, quantile: float) -> Iterator[tuple[Window, float]]:
        """Each window of a short or a long game, with the share of the table that is alive."""
        least, most = _ROUNDS_PER_SEAT
        rounds = max(1, round(self._players * (least + quantile * (most - least))))
        yield Window.DUSK, 1
        for played in range(rounds):
            alive = 1 - _DEAD_AT_THE_END * played / rounds
            yield from ((Window.NIGHT, alive), (Window.SMALL_HOURS, alive), (Window.TALK, alive))
            if Window.BALLOT in self._pace.tempo.windows:
                yield Window.BALLOT, alive
            # A run-off, a shot, an heir or a card's question comes about every other round.
            if played % 2 == 0:
                yield Window.SOLO, alive
