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
from tgbot.session.core.pace import FAIR_SHARE, HOUR, MAX_STRETCH, MINUTE, Pace
from tgbot.session.core.preferences import Preferences

_GAMES = 21
# From simulated games: a table of twelve plays about four rounds, and half of it survives.
_ROUNDS_PER_SEAT = (0.25, 0.45)
_DEAD_AT_THE_END = 0.6
_LEAVES_PLANS = 0.8
# The last of those who are awake answers after this share of the pace's usual night.
_LOOKS_IN = 0.8
# However seldom people look in, they do about this often, and this soon after waking.
_NEXT_LOOK = 3 * HOUR
_FIRST_LOOK = HOUR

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
        # Those who sleep alike, and how many they are.
        self._sleepers = {Waking(now, [hours, quiet]): n for hours, n in waited_for.items()}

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

    def _play(self, start: float, number: int) -> float:
        dice, t = Random(number), start
        luck = {group: dice.random() for group in self._sleepers}
        # A plan serves each night of one sleep, and one day.
        voted: set[tuple[Waking, float]] = set()
        for window, alive in self._windows((number + 0.5) / _GAMES):
            usual, answering = self._unhindered(window, t)
            closes, singled_out = usual, self._somebody(dice)
            for group, people in self._sleepers.items() if window != Window.SMALL_HOURS else ():
                bedtime, morning = group.rest(t)
                all_plan = luck[group] < _LEAVES_PLANS ** (people * alive)
                planned = all_plan and bedtime > start and (group, morning) not in voted
                if window == Window.TALK and bedtime <= t:
                    voted.add((group, morning))
                # A plan does not speak for somebody who is about to be executed.
                accused = window == Window.TALK and group is singled_out
                if accused or (not planned and (window != Window.SOLO or group is singled_out)):
                    closes = max(closes, min(group.after(t, answering), morning + _FIRST_LOOK))
            t = min(closes, usual + MAX_STRETCH / self._speed)
        return t

    def _unhindered(self, window: Window, opens: float) -> tuple[float, float]:
        """When it closes if nobody sleeps, and the waking time that people take to answer it."""
        length = self._preferences.length(self._pace, window) / self._speed
        looks_in = min(_LOOKS_IN * self._pace.tempo.windows[Window.NIGHT], _NEXT_LOOK)
        answering = min(length, looks_in / self._speed)
        if fixed := self._preferences.fixed_close(self._pace, window, opens):
            return fixed, min(answering, FAIR_SHARE / self._speed)
        runs_out = window in (Window.TALK, Window.SMALL_HOURS)
        return self._clock.after(opens, length if runs_out else answering), answering

    def _somebody(self, dice: Random) -> Waking | None:
        """The sleep of a seat that is drawn by lot."""
        seats = [group for group, people in self._sleepers.items() for _ in range(people)]
        drawn = dice.randrange(self._players)
        return seats[drawn] if drawn < len(seats) else None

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
