"""All that differs between the paces, in one object for each. Times are in seconds."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from game.model.questions import Window

MINUTE = 60
HOUR = 3600

# The time that anybody has to change what their plan chose, or to answer an accusation.
FAIR_SHARE = HOUR
# A window gives everyone its length in their own waking time,
# and for that it stays open at most this much longer.
MAX_STRETCH = 12 * HOUR
# The time that a pack which has split gets to agree.
PACK_CONFERS = 30 * MINUTE
# Everybody alive is offered a plan this long before their bedtime.
PLAN_BEFORE_BED = HOUR
# A ballot that opens nearer than this to the daily deadline closes on the next day.
SHORTEST_LONG_BALLOT = 3 * HOUR


@dataclass(frozen=True, kw_only=True)
class Tempo:
    # Everybody is at the table and watching, whatever the hour.
    watched: bool
    # People come and go, so their sleep, the quiet hours, plans and reminders all count.
    minds_sleep: bool
    # The window that a group can have close at the same time every day.
    daily: Window | None = None
    # The players sit round one table, where a phone that stirs is seen by all.
    in_room: bool = False
    # One person plays against computers, in their private chat. It counts for nothing.
    alone: bool = False
    # With no clock: how long a window waits for people, before the game is closed.
    patience: int | None = None
    lobby: int
    # How long before a scheduled start its lobby opens.
    notice: int
    # Those that run out. With a clock, that is all of them.
    windows: Mapping[Window, int]
    # The lengths that the menu offers for the night and talk, and for the shorter windows.
    long_choices: tuple[int, ...]
    short_choices: tuple[int, ...]
    extension: int
    # The most that one window can be extended by, and that one game can be paused for, in all.
    max_extension: int
    max_pause: int
    # For how long a game that was called off can be brought back.
    undo_cancel: int
    between_pings: int
    # A computer player answers after a time between these.
    thinking: tuple[int, int]
    # And replies to a person after a time between these.
    replying: tuple[int, int]

    @property
    def has_clock(self) -> bool:
        return self.patience is None

    def length_choices(self, window: Window) -> list[int]:
        """In order, with the default among them. A group may set any length between the ends."""
        is_long = window in (Window.NIGHT, Window.TALK)
        return sorted(
            {*(self.long_choices if is_long else self.short_choices), self.windows[window]}
        )

    @property
    def example_night(self) -> int:
        """A length for hints to name: one that this pace takes, and not its default."""
        return next(n for n in self.long_choices if n > self.windows.get(Window.NIGHT, 0))


class Pace(StrEnum):
    """The name under which a tempo is chosen and stored."""

    LIVE = "live"
    DAY = "day"
    LONG = "long"
    TABLE = "table"
    PRACTICE = "practice"

    @property
    def tempo(self) -> Tempo:
        return _TEMPOS[self]


def _minutes(*lengths: int) -> tuple[int, ...]:
    return tuple(length * MINUTE for length in lengths)


_TEMPOS = {
    Pace.LIVE: Tempo(
        watched=True,
        minds_sleep=False,
        lobby=10 * MINUTE,
        notice=30 * MINUTE,
        windows={
            Window.DUSK: 60,
            Window.NIGHT: 90,
            Window.SMALL_HOURS: 30,
            Window.TALK: 3 * MINUTE,
            # At the other paces the ballot is within talk.
            Window.BALLOT: 60,
            Window.TABLE: 45,
            Window.SOLO: 45,
            Window.TURN: 40,
        },
        long_choices=(30, 60, 90, *_minutes(2, 3, 5, 10, 20)),
        short_choices=(15, 30, 45, 60, 90, *_minutes(2, 3, 5)),
        extension=MINUTE,
        max_extension=30 * MINUTE,
        max_pause=HOUR,
        undo_cancel=10 * MINUTE,
        between_pings=30,
        thinking=(3, 12),
        replying=(3, 7),
    ),
    Pace.DAY: Tempo(
        watched=False,
        minds_sleep=True,
        lobby=12 * HOUR,
        notice=12 * HOUR,
        windows={
            Window.DUSK: HOUR,
            Window.NIGHT: HOUR,
            Window.SMALL_HOURS: 5 * MINUTE,
            Window.TALK: HOUR,
            Window.TABLE: HOUR,
            Window.SOLO: HOUR,
            Window.TURN: HOUR,
        },
        long_choices=_minutes(5, 15, 30, 45, 60, 120, 180, 360),
        short_choices=_minutes(1, 2, 3, 5, 15, 30, 60, 180),
        extension=30 * MINUTE,
        max_extension=12 * HOUR,
        max_pause=24 * HOUR,
        undo_cancel=HOUR,
        between_pings=10 * MINUTE,
        thinking=(15, 90),
        replying=(6, 20),
    ),
    Pace.LONG: Tempo(
        watched=False,
        minds_sleep=True,
        daily=Window.TALK,
        lobby=48 * HOUR,
        notice=12 * HOUR,
        windows={
            Window.DUSK: 12 * HOUR,
            Window.NIGHT: 12 * HOUR,
            Window.SMALL_HOURS: 30 * MINUTE,
            Window.TALK: 12 * HOUR,
            Window.TABLE: 12 * HOUR,
            Window.SOLO: 12 * HOUR,
            Window.TURN: 12 * HOUR,
        },
        long_choices=tuple(hours * HOUR for hours in (2, 4, 8, 12, 18, 24, 36, 48)),
        short_choices=_minutes(2, 15, 30, 60, 180, 360, 720, 1440),
        extension=6 * HOUR,
        max_extension=48 * HOUR,
        max_pause=72 * HOUR,
        undo_cancel=6 * HOUR,
        between_pings=10 * MINUTE,
        thinking=(30, 300),
        replying=(8, 30),
    ),
}
_TEMPOS[Pace.TABLE] = replace(
    _TEMPOS[Pace.LIVE],
    in_room=True,
    patience=3 * HOUR,
    lobby=3 * HOUR,
    windows={Window.SMALL_HOURS: 45},
)
_TEMPOS[Pace.PRACTICE] = replace(
    _TEMPOS[Pace.LIVE],
    alone=True,
    patience=14 * 24 * HOUR,
    windows={},
    thinking=(2, 4),
    replying=(1, 2),
)

# Those that a group can open, and those between which its lobby can change.
GROUP_PACES = tuple(pace for pace in Pace if not pace.tempo.alone)
CLOCKED_PACES = tuple(pace for pace in Pace if pace.tempo.has_clock)
