"""A table: the people in a game and its clock. Each feature adds parts of its own."""

from functools import lru_cache
from hashlib import blake2b
from typing import Literal

import msgspec

from game.model.questions import Picks
from tgbot.language.catalog import commonest
from tgbot.session.core.hours import Hours, Span
from tgbot.session.core.pace import Pace, Tempo
from tgbot.session.core.parts import Holder
from tgbot.session.core.preferences import Preferences

_commonest = lru_cache(maxsize=1024)(commonest)

Vacancy = Literal["away", "left", "blocked", "host"]


class Player(Holder):
    # None for a computer player.
    user_id: int | None
    name: str
    language: str = ""
    # Why the seat is on offer to a substitute.
    vacancy: Vacancy | None = None
    # Picks that are ticked but not yet confirmed, by verb.
    ticks: dict[str, Picks] = msgspec.field(default_factory=dict)

    @property
    def is_computer(self) -> bool:
        return self.user_id is None


class Pause(msgspec.Struct):
    since: float
    until: float
    # The bot cannot write to the group.
    locked_out: bool = msgspec.field(default=False, name="exiled")
    # Under a lock-out: the host has paused the game too.
    by_host: bool = False


class Fairness(msgspec.Struct, omit_defaults=True):
    """What the open window owes each person: `share` seconds of waking time from `since`."""

    since: float = 0
    share: float = 0
    # It is not stretched beyond this.
    latest: float = 0
    # Pauses and downtime, which are nobody's waking time.
    stops: list[Span] = []
    # When it closes, if not at its usual deadline. At night this is a secret.
    closes: float | None = None
    # The stretched deadline that the table has been told.
    announced: float = 0
    # When a wolf last picked or a talker first voted, and until when a ballot waits for a defence.
    picked_at: float = 0
    held_until: float = 0


class OpenWindow(msgspec.Struct, omit_defaults=True):
    """`length` seconds outside quiet hours, counted from `opened`."""

    opened: float
    length: float
    # How many have opened before it.
    number: int = 0
    extended: float = 0
    # `opened` has been moved to the moment when its messages were delivered.
    counted: bool = False
    # The lobby's deadline is a time of day that the host chose.
    scheduled: bool = False
    # The group's daily deadline, which `length` alone cannot reach if it lies in the quiet hours.
    daily_close: float = 0
    # It runs out and the game goes on, though the pace has no clock.
    timed: bool = False
    fairness: Fairness = msgspec.field(default_factory=Fairness)


class Table(Holder, kw_only=True):
    title: str
    pace: Pace
    preferences: Preferences
    host_id: int | None
    host_name: str
    host_language: str
    hears_chat: bool
    # In seat order.
    players: list[Player] = msgspec.field(default_factory=list)
    window: OpenWindow
    pause: Pause | None = None
    paused_for: float = 0
    # The journal's length.
    entries: int = 0

    @property
    def tempo(self) -> Tempo:
        return self.pace.tempo

    @property
    def is_timed(self) -> bool:
        """Otherwise the window shows no deadline, and to reach it is to leave the game alone."""
        return self.tempo.has_clock or self.window.timed

    def player(self, seat: int) -> Player:
        return self.players[seat - 1]

    def seat_of(self, user_id: int | None) -> int | None:
        seats = (n for n, player in enumerate(self.players, 1) if player.user_id == user_id)
        return next(seats, None) if user_id else None

    def seat_played_by(self, user_id: int) -> int | None:
        """Their seat, unless they have left it."""
        seat = self.seat_of(user_id)
        return seat if seat and self.player(seat).vacancy != "left" else None

    @property
    def locked_out(self) -> bool:
        return self.pause is not None and self.pause.locked_out

    @property
    def people(self) -> dict[int, int]:
        """The user in each seat that a person holds."""
        return {n: p.user_id for n, p in enumerate(self.players, 1) if p.user_id is not None}

    @property
    def computers(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players, 1) if player.is_computer]

    @property
    def names(self) -> dict[int, str]:
        return {seat: player.name for seat, player in enumerate(self.players, 1)}

    @property
    def languages(self) -> tuple[str, ...]:
        spoken = [player.language for player in self.players if player.language]
        return self.preferences.languages or _commonest((self.host_language, *spoken))

    @property
    def has_computers(self) -> bool:
        return any(player.is_computer for player in self.players)

    @property
    def clock_stops(self) -> Hours | None:
        return self.preferences.clock_stops(self.pace)

    def after(self, start: float, seconds: float) -> float:
        quiet = self.clock_stops
        return quiet.after(start, seconds) if quiet else start + seconds

    def between(self, start: float, end: float) -> float:
        quiet = self.clock_stops
        return quiet.between(start, end) if quiet else max(0, end - start)

    @property
    def usual_deadline(self) -> float:
        if self.window.scheduled:
            return self.window.opened + self.window.length
        quiet, daily = self.clock_stops, self.window.daily_close
        if quiet and self.window.opened < daily and quiet.covers(daily):
            # A few seconds made up for a late delivery must not carry it to the morning.
            return daily + max(self.window.length - quiet.between(self.window.opened, daily), 0)
        return self.after(self.window.opened, self.window.length)

    @property
    def announced_deadline(self) -> float:
        return max(self.usual_deadline, self.window.fairness.announced)

    @property
    def deadline(self) -> float:
        return self.window.fairness.closes or self.usual_deadline


def digest(game_id: int, user_id: int) -> str:
    return blake2b(f"{game_id}/{user_id}".encode(), digest_size=6).hexdigest()
