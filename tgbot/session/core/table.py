"""A table: the people in a game and its clock. Saved as versioned JSON beside the snapshot."""

from functools import lru_cache
from hashlib import blake2b
from typing import Literal

import msgspec

from game.model.notices import Notice
from game.model.questions import Picks
from tgbot.language.catalog import commonest
from tgbot.session.core.hours import Hours, Span
from tgbot.session.core.pace import Pace
from tgbot.session.core.preferences import Preferences
from tgbot.session.talk.kept import Guess, HeldLine, Tagged

VERSION = 1

_commonest = lru_cache(maxsize=1024)(commonest)

Vacancy = Literal["away", "left", "blocked", "host"]


class Player(msgspec.Struct, omit_defaults=True):
    # None for a computer player.
    user_id: int | None
    name: str
    language: str = ""
    # Why the seat is on offer to a replacement, and whether the group has been told.
    vacancy: Vacancy | None = None
    advertised: bool = False
    # The host has put them out, so they cannot take the seat back.
    kicked: bool = False
    # Public questions let pass since they last did anything, and the phase in which that was.
    absences: int = msgspec.field(default=0, name="missed_in_public")
    active_in_phase: int = 0
    # A time that they have asked to count as sleep.
    away: Span | None = None
    # The journal's length when they last acted, and where the latest /me started its catch-up.
    acted_at: int = 0
    reading_from: int = 0
    # When a person is next written to unasked, or when a computer player answers.
    due: float | None = None
    reminded: bool = False
    # The end of their present or next rest, and whether the game has moved on during it.
    wakes_at: float | None = None
    slept_through: bool = False
    # The bedtime before which they were last offered a plan.
    offered_plan_for: float = 0
    # Having left a plan, they are not waited for over a formality until then.
    planned_until: float = 0
    # The private news that stands above their latest prompt, and the phase that it asks for.
    preface: list[Notice] = []
    prompted: int = 0
    # They have opened that prompt, so an edit need not veil it again.
    unveiled: bool = False
    # The phase whose questions their latest /me shows.
    dossier_in: int = 0
    # Ticks not yet confirmed, by verb.
    drafts: dict[str, Picks] = {}
    # The latest of their messages to be passed on to a private chat.
    relayed: int = 0
    # Their latest messages in the group that made a move, each with the phase in which it did.
    typed: dict[int, int] = {}
    # Things that are said to a player only once.
    told: list[str] = []

    @property
    def is_computer(self) -> bool:
        return self.user_id is None

    def once(self, topic: str) -> bool:
        first = topic not in self.told
        if first:
            self.told.append(topic)
        return first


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


class Table(msgspec.Struct, omit_defaults=True, kw_only=True):
    version: int
    title: str
    thread_id: int | None
    pace: Pace
    preferences: Preferences
    host_id: int | None
    host_name: str
    host_language: str
    hears_chat: bool
    can_delete: bool
    # In seat order.
    players: list[Player] = []
    # Digests of the people who have seen a secret of this game.
    saw_secrets: list[str] = msgspec.field(default_factory=list, name="initiated")
    # Digests of the people who were put out of the lobby.
    kept_out: list[str] = []
    # The open window: `length` seconds outside quiet hours, counted from `opened`.
    opened: float
    length: float
    extended: float = 0
    windows: int = 0
    # `opened` has been moved to the moment when the window's messages were delivered.
    counted: bool = False
    # The lobby's deadline is a time of day that the host chose.
    scheduled: bool = False
    # The group's daily deadline, which `length` alone cannot reach if it lies in the quiet hours.
    daily_close: float = 0
    fairness: Fairness = msgspec.field(default_factory=Fairness)
    # When a question with each verb last closed.
    closed_at: dict[str, float] = {}
    pinged_at: float = 0
    # When the post last showed who has answered, and when it next must.
    progress_shown: float = 0
    progress_due: float | None = None
    pause: Pause | None = None
    paused_for: float = 0
    # The slot of the group post that belongs to the open phase.
    post: str = ""
    # The phase whose questions the latest /status shows.
    status_in: int = 0
    # The seats whose offer is on the screen.
    offers_posted: list[int] = []
    # The news of an extension is on the screen, with its deadline.
    extension_posted: bool = False
    # It has been called off, and can be brought back until then.
    undo_until: float | None = None
    entries: int = 0
    touched_in_round: int = 0
    host_missed: int = 0
    # The latest album in the group, whose parts count as one message.
    album: str = ""
    # For a host's tool that players have asked for while the host is gone: who has asked.
    requests: dict[str, list[int]] = msgspec.field(default_factory=dict, name="petitions")
    # Graveyard lines that a reader may not see yet.
    held_lines: list[HeldLine] = []
    # By user, and then by round.
    guesses: dict[int, dict[int, Guess]] = {}
    # By user.
    tags: dict[int, Tagged] = {}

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
        """The group's quiet hours, unless the game is live: then everybody is at the table."""
        return self.preferences.quiet_hours if self.pace.slow else None

    def after(self, start: float, seconds: float) -> float:
        quiet = self.clock_stops
        return quiet.after(start, seconds) if quiet else start + seconds

    def between(self, start: float, end: float) -> float:
        quiet = self.clock_stops
        return quiet.between(start, end) if quiet else max(0, end - start)

    @property
    def usual_deadline(self) -> float:
        if self.scheduled:
            return self.opened + self.length
        quiet, daily = self.clock_stops, self.daily_close
        if quiet and self.opened < daily and quiet.covers(daily):
            # A few seconds made up for a late delivery must not carry it to the morning.
            return daily + max(self.length - quiet.between(self.opened, daily), 0)
        return self.after(self.opened, self.length)

    @property
    def deadline(self) -> float:
        return self.fairness.closes or self.usual_deadline


def digest(game_id: int, user_id: int) -> str:
    return blake2b(f"{game_id}/{user_id}".encode(), digest_size=6).hexdigest()


def dumps(table: Table) -> str:
    return msgspec.json.encode(table).decode()


def loads(text: str) -> Table:
    table = msgspec.json.decode(text, type=Table)
    if table.version != VERSION:
        raise ValueError(f"this release cannot read tables of v{table.version}")
    return table
