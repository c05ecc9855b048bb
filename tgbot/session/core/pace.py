"""How long things take at each pace, in seconds."""

from enum import StrEnum

from game.model.questions import Window

MINUTE = 60
HOUR = 3600


class Pace(StrEnum):
    LIVE = "live"
    DAY = "day"
    LONG = "long"

    @property
    def slow(self) -> bool:
        return self != Pace.LIVE


def _by_pace(live: int, day: int, long: int) -> dict[Pace, int]:
    return {Pace.LIVE: live, Pace.DAY: day, Pace.LONG: long}


# Twelve hours gives everyone, in whatever time zone, at least three waking hours in each phase.
WINDOWS = {
    Window.DUSK: _by_pace(60, 30 * MINUTE, 12 * HOUR),
    Window.NIGHT: _by_pace(90, 30 * MINUTE, 12 * HOUR),
    Window.SMALL_HOURS: _by_pace(30, 5 * MINUTE, 30 * MINUTE),
    Window.TALK: _by_pace(3 * MINUTE, HOUR, 12 * HOUR),
    # At a slow pace the ballot is within talk.
    Window.BALLOT: {Pace.LIVE: 60},
    Window.TABLE: _by_pace(45, 15 * MINUTE, 12 * HOUR),
    Window.SOLO: _by_pace(45, 15 * MINUTE, 12 * HOUR),
    Window.TURN: _by_pace(40, 3 * MINUTE, 30 * MINUTE),
}
LOBBY = _by_pace(10 * MINUTE, 12 * HOUR, 48 * HOUR)

# The lengths that the menu offers for the night and talk, and for the shorter windows.
_LONG_CHOICES = {
    Pace.LIVE: (30, 60, 90, 2 * MINUTE, 3 * MINUTE, 5 * MINUTE, 10 * MINUTE, 20 * MINUTE),
    Pace.DAY: (
        5 * MINUTE,
        15 * MINUTE,
        30 * MINUTE,
        45 * MINUTE,
        HOUR,
        2 * HOUR,
        3 * HOUR,
        6 * HOUR,
    ),
    Pace.LONG: (
        2 * HOUR,
        4 * HOUR,
        8 * HOUR,
        12 * HOUR,
        18 * HOUR,
        24 * HOUR,
        36 * HOUR,
        48 * HOUR,
    ),
}
_SHORT_CHOICES = {
    Pace.LIVE: (15, 30, 45, 60, 90, 2 * MINUTE, 3 * MINUTE, 5 * MINUTE),
    Pace.DAY: tuple(MINUTE * minutes for minutes in (1, 2, 3, 5, 15, 30, 60, 180)),
    Pace.LONG: tuple(MINUTE * minutes for minutes in (2, 15, 30, 60, 180, 360, 720, 1440)),
}

# A fair window gives everyone this much of their waking time, or its length if that is less,
FAIR_SHARE = HOUR
# and for that it stays open at most this much longer.
MAX_STRETCH = 12 * HOUR
# Everybody alive is offered a plan this long before their bedtime.
PLAN_BEFORE_BED = HOUR
# A ballot that opens nearer than this to the daily deadline closes on the next day.
SHORTEST_LONG_BALLOT = 3 * HOUR

EXTENSION = _by_pace(MINUTE, 30 * MINUTE, 6 * HOUR)
# The most that one window can be extended by, and that one game can be paused for, in all.
MAX_EXTENSION = _by_pace(30 * MINUTE, 12 * HOUR, 48 * HOUR)
MAX_PAUSE = _by_pace(HOUR, 24 * HOUR, 72 * HOUR)
# For how long a game that was called off can be brought back.
UNDO_CANCEL = _by_pace(10 * MINUTE, HOUR, 6 * HOUR)

# A computer player answers after a time between these.
THINKING = {Pace.LIVE: (3, 12), Pace.DAY: (15, 90), Pace.LONG: (30, 300)}


def windows_of(pace: Pace) -> list[Window]:
    return [window for window, lengths in WINDOWS.items() if pace in lengths]


def length_choices(pace: Pace, window: Window) -> list[int]:
    """In order, with the default among them. A group may set any length between the two ends."""
    choices = _LONG_CHOICES if window in (Window.NIGHT, Window.TALK) else _SHORT_CHOICES
    return sorted({*choices[pace], WINDOWS[window][pace]})


def example_night(pace: Pace) -> int:
    """A length for hints to name: one that this pace takes, and not its default."""
    return next(n for n in _LONG_CHOICES[pace] if n > WINDOWS[Window.NIGHT][pace])
