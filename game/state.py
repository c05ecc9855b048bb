"""Everything that a game is. All of it is plain data, and all of it is saved in a snapshot.

Seats are numbered from 1. "Left" is the next higher number, wrapping round and skipping the dead.
"""

from collections.abc import Iterable
from enum import IntEnum
from typing import ClassVar, Literal

import msgspec

from game.chance import Chance
from game.house_rules import HouseRules
from game.notices import EVERYONE, Audience, Notice, Vote
from game.questions import Phase, Picks

WEREWOLF = "werewolf"
VILLAGER = "villager"

BITE = "bite"
VERDICT = "verdict"

GARMENTS = ("glasses", "jewellery", "jeans", "black_coat", "smokes", "local")


class Rank(IntEnum):
    """The order of the things that follow a death."""

    LINKED = 1
    SHOT = 2
    OFFICES = 3
    VICTORY = 4
    SETTLED = 5
    AFTERWARDS = 6
    PLANNED = 7


class Step(msgspec.Struct, frozen=True, tag_field="kind"):
    """One item on the agenda. Its tag and its fields are part of the saved format."""

    rank: ClassVar[Rank] = Rank.PLANNED

    def run(self, game: "Game") -> None:
        raise NotImplementedError


class Costume(msgspec.Struct, frozen=True, array_like=True):
    woman: bool
    age: int
    wears: tuple[str, ...] = ()


class Seat(msgspec.Struct, omit_defaults=True):
    role: str
    # The role that this seat held when dusk ended.
    first_role: str
    costume: Costume
    # The role that the table was last shown, which need not be true.
    shown: str | None = None
    orders: dict[str, Picks] = {}


class Harm(msgspec.Struct, frozen=True, omit_defaults=True):
    """A death, before or after the rules have had their chance to prevent it."""

    seat: int
    cause: str
    # A card to show in place of the true one.
    disguise: str | None = None


class Pack(msgspec.Struct, omit_defaults=True):
    members: Picks
    prey: Picks
    split_by_lot: bool = True
    victim: int | None = None
    cured: bool = False


class Memory(msgspec.Struct, omit_defaults=True):
    """Where rules keep what they must remember, each under names of its own."""

    marks: dict[str, list[int]] = {}
    links: dict[str, dict[int, int]] = {}
    counts: dict[str, int] = {}
    words: dict[str, str] = {}

    def marked(self, name: str) -> list[int]:
        return self.marks.get(name, [])

    def mark(self, name: str, *seats: int) -> None:
        self.marks[name] = sorted({*self.marked(name), *seats})

    def unmark(self, name: str, seat: int) -> None:
        if seat in self.marked(name):
            self.marks[name].remove(seat)

    def linked(self, name: str) -> dict[int, int]:
        return self.links.get(name, {})

    def count(self, name: str) -> int:
        return self.counts.get(name, 0)

    def add(self, name: str, amount: int = 1) -> None:
        self.counts[name] = self.count(name) + amount


class Night(Memory):
    """Forgotten when the dawn's deaths have been settled."""

    packs: list[Pack] = msgspec.field(default_factory=list)
    protected: list[int] = msgspec.field(default_factory=list)
    harms: list[Harm] = msgspec.field(default_factory=list)
    held: list[Notice] = msgspec.field(default_factory=list)


class Day(Memory):
    """Forgotten at nightfall."""

    # Votes cast in the open so far, in a ballot that is not yet counted.
    votes: list[Vote] = msgspec.field(default_factory=list)
    # Seats that have lost today's vote, each with its reason.
    muted: dict[int, str] = msgspec.field(default_factory=dict)


class Outcome(msgspec.Struct):
    # "village", "wolves", "nobody", or a side that a role brings: "lovers", "piper".
    side: str
    reason: str
    winners: list[int] = []


class Game(msgspec.Struct, kw_only=True):
    rules: HouseRules
    # At a slow pace the ballot is open during talk, and nobody speaks in turn.
    slow: bool
    hears_chat: bool
    chance: Chance
    seats: dict[int, Seat]
    # Public: every card in the deal, the undealt ones included.
    lineup: list[str]
    spare: list[str] = []
    deck: list[str] = []
    # Event cards in play, each with the day on which it was drawn.
    cards: dict[str, int] = {}
    face_down: str | None = None
    # Night n and day n are round n. Dusk is round 0.
    round: int = 0
    daylight: bool = False
    living: list[int] = []
    # Those dead now, in the order in which they died.
    deaths: list[Harm] = []
    # Deaths so far, the undone ones included.
    toll: int = 0
    shown_dead: list[str] = []
    away: dict[int, Literal["dusk", "dawn"]] = {}
    offices: dict[str, int] = {}
    # Seats that no phase waits for before it ends early.
    idle: list[int] = []
    memory: Memory = msgspec.field(default_factory=Memory)
    tonight: Night = msgspec.field(default_factory=Night)
    today: Day = msgspec.field(default_factory=Day)
    agenda: list[Step] = []
    phase: Phase | None = None
    phases_opened: int = 0
    outcome: Outcome | None = None
    # Notices that the caller has not collected yet.
    news: list[Notice] = []

    def role(self, seat: int) -> str:
        return self.seats[seat].role

    def is_wolf(self, seat: int) -> bool:
        return self.seats[seat].role == WEREWOLF

    def with_role(self, *roles: str) -> list[int]:
        return [seat for seat in self.living if self.seats[seat].role in roles]

    @property
    def wolves(self) -> list[int]:
        return self.with_role(WEREWOLF)

    @property
    def non_wolves(self) -> list[int]:
        return [seat for seat in self.living if not self.is_wolf(seat)]

    @property
    def present(self) -> list[int]:
        return [seat for seat in self.living if seat not in self.away]

    @property
    def bite_victims(self) -> list[int]:
        return [death.seat for death in self.deaths if death.cause == BITE]

    def others(self, seat: int) -> Picks:
        return tuple(other for other in self.living if other != seat)

    def leftward(self, seat: int) -> list[int]:
        """The other living seats, starting on this seat's left."""
        return [s for s in self.living if s > seat] + [s for s in self.living if s < seat]

    def after_last_dead(self) -> list[int]:
        """The living, starting left of the last dead, or from the lowest seat."""
        return self.leftward(self.deaths[-1].seat if self.deaths else 0)

    def neighbours(self, seat: int) -> list[int]:
        around = self.leftward(seat)
        return sorted({*around[:1], *around[-1:]})

    def at_large(self, role: str) -> bool:
        """Whether the table has to reckon with this role: in the line-up, not shown dead."""
        return self.lineup.count(role) > self.shown_dead.count(role)

    def push(self, *steps: Step) -> None:
        """Do these next."""
        self.agenda[:0] = steps

    def follow(self, step: Step) -> None:
        """Do this when its rank has its turn among the things that follow a death."""
        later = (i for i, waiting in enumerate(self.agenda) if waiting.rank > step.rank)
        self.agenda.insert(next(later, len(self.agenda)), step)

    def tell(
        self,
        to: Audience,
        kind: str,
        who: Iterable[int] = (),
        whom: Iterable[int] = (),
        terms: Iterable[str] = (),
        *,
        at_dawn: bool = False,
    ) -> None:
        notice = Notice(kind, to, self.round, tuple(who), tuple(whom), tuple(terms))
        (self.tonight.held if at_dawn else self.news).append(notice)

    def announce(
        self,
        kind: str,
        who: Iterable[int] = (),
        whom: Iterable[int] = (),
        terms: Iterable[str] = (),
    ) -> None:
        self.tell(EVERYONE, kind, who, whom, terms)
