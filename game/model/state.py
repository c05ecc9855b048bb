"""Everything that a game is. All of it is plain data, and all of it is saved in a snapshot.

Seats are numbered from 1. "Left" is the next higher number, wrapping round and skipping the dead.
"""

from collections.abc import Iterable
from enum import IntEnum
from typing import ClassVar, Literal

import msgspec

from game.model.chance import Chance
from game.model.house_rules import HouseRules
from game.model.notices import EVERYONE, Audience, Notice, Vote
from game.model.questions import Phase, Picks, Question

WEREWOLF = "werewolf"
VILLAGER = "villager"

VILLAGE = "village"
WOLVES = "wolves"

BITE = "bite"
POISON = "poison"
SHOT = "shot"
VERDICT = "verdict"

# Counts the releases that changed a ruling. A game is played out under the one that dealt it.
EDITION = 2

GARMENTS = ("glasses", "jewellery", "jeans", "black_coat", "smokes", "local")


class Rank(IntEnum):
    """The order of the things that follow a death."""

    LINKED = 1
    SHOT = 2
    OFFICES = 3
    VICTORY = 4
    SETTLED = 5
    AFTERWARDS = 6
    ROUTINE = 7


class Step(msgspec.Struct, frozen=True, tag_field="kind"):
    """One item on the agenda. Its tag and its fields are part of the saved format."""

    rank: ClassVar[Rank] = Rank.ROUTINE

    def run(self, game: "Game") -> None:
        raise NotImplementedError


class Costume(msgspec.Struct, frozen=True, array_like=True):
    woman: bool
    age: int
    wears: tuple[str, ...] = ()


class Allegiance(msgspec.Struct, frozen=True, array_like=True):
    camp: str
    # A wolf can have a camp of his own, and can be outside the pack.
    wolf: bool
    in_pack: bool
    # No wolf, and no more than a Villager.
    plain: bool = False


# The allegiance in which each role's card starts. Defining a role enters it here.
STARTS_AS: dict[str, Allegiance] = {}


class Seat(msgspec.Struct, omit_defaults=True):
    # The card.
    role: str
    # The role that this seat held when dusk ended.
    first_role: str
    costume: Costume
    # The role that the table was last shown, which need not be true.
    shown: str | None = None
    # By verb, the best choice first.
    plan: dict[str, Picks] = {}
    # Set when the seat's camp or place in the pack is no longer the one that its card starts in.
    allegiance: Allegiance | None = None


class Harm(msgspec.Struct, frozen=True, omit_defaults=True):
    """A death, before or after the rules have had their chance to prevent it."""

    seat: int
    cause: str
    # A card to show in place of the true one.
    disguise: str | None = None
    # The seat whose shot, potion or other power did it.
    source: int | None = None
    # The dead player may not shoot.
    disarms: bool = False
    # The card, or its disguise, is shown whatever the rules would hide.
    exposes: bool = False


class Pack(msgspec.Struct, omit_defaults=True):
    """One bite of one night: who chooses it, among whom, and where it falls."""

    members: Picks
    prey: Picks
    split_by_lot: bool = True
    # The seat on which the bite falls, and the seat that was picked. A switch sets them apart.
    victim: int | None = None
    named: int | None = None
    cured: bool = False
    # A wolf's extra bite has a verb of its own.
    verb: str = BITE
    # Whether what limits the pack's bite, such as the Lure, limits this one.
    bound: bool = True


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

    def link(self, name: str, seat: int, value: int) -> None:
        self.links[name] = self.linked(name) | {seat: value}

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
    # Two seats, each of which gets what is aimed at the other.
    switched: Picks = ()

    @property
    def hunts(self) -> list[Pack]:
        """The pack's own bites, without any wolf's extra one."""
        return [pack for pack in self.packs if pack.verb == BITE]

    def lands_on(self, named: int) -> int:
        return self.switched[1 - self.switched.index(named)] if named in self.switched else named


class Day(Memory):
    """Forgotten at nightfall, so it covers a night and the day after it."""

    # Votes cast in the open so far, in a ballot that is not yet counted.
    votes: list[Vote] = msgspec.field(default_factory=list)
    # Seats that have lost today's vote, each with its reason.
    muted: dict[int, str] = msgspec.field(default_factory=dict)
    # Answers to a vote that was interrupted, which stand when it opens again.
    suspended: list[Question] = msgspec.field(default_factory=list)
    # Ballots counted so far, run-offs aside, and whether a second one has been called.
    ballots: int = 0
    second_ballot: bool = False
    # The office whose election shares the ballot's window.
    electing: str = ""
    # Who leads the vote that is about to be counted, if the room has counted it for itself.
    declared: tuple[int, ...] | None = None
    # The day was ended before it began.
    lost: bool = False


class Outcome(msgspec.Struct):
    # "village", "wolves", "nobody", or a side that a role brings: "lovers", "piper".
    side: str
    reason: str
    winners: list[int] = []
    # Seats whose players have to miss the group's next game.
    sit_out: list[int] = []


class Game(msgspec.Struct, kw_only=True):
    rules: HouseRules
    edition: int = EDITION
    # At a slow pace the ballot is open during talk, and nobody speaks in turn.
    slow: bool
    # Dusk and the first election have no window of their own where the rules can do without.
    shares_windows: bool = False
    hears_chat: bool
    # The players see each other's hands, so whenever one may act in secret, all have as much to do.
    in_room: bool = False
    chance: Chance
    seats: dict[int, Seat]
    # Public: every card in the deal, the undealt ones included.
    lineup: list[str]
    spare: list[str] = []
    # Public: cards outside the deal, whose powers a role may borrow.
    props: list[str] = []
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
    # Seats that nobody holds. Not even a phase that asks them alone waits for them.
    gone: list[int] = []
    memory: Memory = msgspec.field(default_factory=Memory)
    tonight: Night = msgspec.field(default_factory=Night)
    today: Day = msgspec.field(default_factory=Day)
    agenda: list[Step] = []
    phase: Phase | None = None
    phases_opened: int = 0
    outcome: Outcome | None = None
    # Notices that the caller has not collected yet.
    news: list[Notice] = []

    def __deepcopy__(self, memo: dict[int, object]) -> "Game":
        """Rules look ahead on copies, which are far too slow to make by reflection."""
        # Steps and notices are frozen, so the copy can share them.
        bare = msgspec.structs.replace(self, agenda=[], news=[])
        twin = msgspec.json.decode(msgspec.json.encode(bare), type=Game)
        twin.agenda, twin.news = [*self.agenda], [*self.news]
        return twin

    def role(self, seat: int) -> str:
        return self.seats[seat].role

    def allegiance(self, seat: int) -> Allegiance:
        held = self.seats[seat]
        return held.allegiance or STARTS_AS[held.role]

    def camp(self, seat: int) -> str:
        return self.allegiance(seat).camp

    def is_wolf(self, seat: int) -> bool:
        return self.allegiance(seat).wolf

    def in_pack(self, seat: int) -> bool:
        return self.allegiance(seat).in_pack

    def is_plain(self, seat: int) -> bool:
        return self.allegiance(seat).plain

    def with_role(self, *roles: str) -> list[int]:
        return [seat for seat in self.living if self.seats[seat].role in roles]

    def in_camp(self, camp: str) -> list[int]:
        return [seat for seat in self.living if self.allegiance(seat).camp == camp]

    @property
    def wolves(self) -> list[int]:
        return [seat for seat in self.living if self.allegiance(seat).wolf]

    @property
    def pack(self) -> list[int]:
        return [seat for seat in self.living if self.allegiance(seat).in_pack]

    @property
    def non_wolves(self) -> list[int]:
        return [seat for seat in self.living if not self.allegiance(seat).wolf]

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
        by_lot: bool = False,
    ) -> None:
        notice = Notice(kind, to, self.round, tuple(who), tuple(whom), tuple(terms), by_lot=by_lot)
        (self.tonight.held if at_dawn else self.news).append(notice)

    def announce(
        self,
        kind: str,
        who: Iterable[int] = (),
        whom: Iterable[int] = (),
        terms: Iterable[str] = (),
        *,
        by_lot: bool = False,
    ) -> None:
        self.tell(EVERYONE, kind, who, whom, terms, by_lot=by_lot)
