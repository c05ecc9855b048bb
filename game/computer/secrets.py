"""What one seat has been told in private."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from game.computer.record import Finding, Record, bare, names_a_wolf
from game.computer.traits import is_wolf_card
from game.model.notices import Notice
from game.model.questions import Picks
from game.model.state import VILLAGER

# By the kind of notice, then by the role that brings the reader.
READERS: dict[str, dict[str, Callable[["Secrets", Notice, Record], None]]] = {}


class Secrets:
    def __init__(self) -> None:
        self.role = VILLAGER
        self.is_wolf = False
        self.in_pack = False
        # The wolves that it knows of, for a wolf or the Double Agent.
        self.pack: Picks = ()
        self.beloved: set[int] = set()
        self.findings: dict[int, Finding] = {}
        # What seats' odds of being a wolf are multiplied by, short of a finding.
        self.hints: dict[int, float] = {}
        self.roles_seen: dict[int, str] = {}
        # Groups that hold at least one wolf.
        self.clues: list[Sequence[int]] = []
        self.charmed: Picks = ()
        self.victims: Picks = ()
        # The pack's picks of the latest night, oldest first.
        self.team_picks: list[Notice] = []
        # The pack's last pick of each night.
        self.bitten: dict[int, int] = {}
        # Where roles keep the seats that they must remember, each under names of its own.
        self.notes: defaultdict[str, list[int]] = defaultdict(list)

    def read(self, notice: Notice, record: Record) -> None:
        match notice.kind:
            case "team_pick":
                tonight = [pick for pick in self.team_picks if pick.round == notice.round]
                self.team_picks = [*tonight, notice]
                self.bitten[notice.round] = (*notice.whom, 0)[0]
            case "role" | "became":
                self.role = bare(notice.terms[0])
                self.is_wolf = is_wolf_card(self.role)
                if self.in_pack and not self.is_wolf:
                    self.in_pack, self.pack = False, ()
            case "pack":
                self.is_wolf = self.in_pack = True
                self.pack = notice.who
            case "agent":
                self.pack = notice.whom
            case "learned":
                self.learn(notice.who[0], notice.terms[0], notice.round)
            case "saw_three":
                three = [*notice.whom, *record.neighbours(notice.whom[0])]
                self.learn_of_group(three, any(map(names_a_wolf, notice.terms)), notice.round - 1)
            case "touch_glimpse":
                self.clues.append(notice.whom)
            case "moon_pack":
                self.findings |= dict.fromkeys(notice.who, Finding(False, notice.round))
        for reader in READERS.get(notice.kind.replace(".", "_"), {}).values():
            reader(self, notice, record)

    def learn(self, seat: int, term: str, round_: int) -> None:
        self.findings[seat] = Finding(names_a_wolf(term), round_)
        if term.startswith("role."):
            self.roles_seen[seat] = bare(term)

    def learn_of_group(self, seats: Sequence[int], has_wolf: bool, round_: int) -> None:
        if has_wolf:
            self.clues.append(seats)
        else:
            self.findings |= dict.fromkeys(seats, Finding(False, round_))
