"""What one seat has been told in private."""

from collections.abc import Sequence

from game.computer.record import Finding, Record, bare
from game.notices import Notice
from game.questions import Picks
from game.state import VILLAGER, WEREWOLF

WOLF_TERMS = (f"role.{WEREWOLF}", "seen.wolf")


class Secrets:
    def __init__(self) -> None:
        self.role = VILLAGER
        # The wolves, for a wolf or the Double Agent.
        self.pack: Picks = ()
        self.beloved: set[int] = set()
        self.findings: dict[int, Finding] = {}
        self.roles_seen: dict[int, str] = {}
        # Groups that hold at least one wolf.
        self.clues: list[Sequence[int]] = []
        self.charmed: Picks = ()
        self.victims: Picks = ()
        # The pack's picks of the latest night, oldest first.
        self.team_picks: list[Notice] = []

    def read(self, notice: Notice, record: Record) -> None:
        match notice.kind:
            case "team_pick":
                tonight = [pick for pick in self.team_picks if pick.round == notice.round]
                self.team_picks = [*tonight, notice]
            case "role" | "became":
                self.role = bare(notice.terms[0])
            case "pack":
                self.pack = notice.who
            case "agent":
                self.pack = notice.whom
            case "in_love" | "secret_lover" | "faithless":
                self.beloved = set(notice.whom)
            case "bond_dissolved":
                self.beloved -= set(notice.who)
            case "saw":
                # A look shows a role as it was at nightfall, before anything that night did.
                self._learn(notice.whom[0], notice.terms[0], notice.round - 1)
            case "learned":
                self._learn(notice.who[0], notice.terms[0], notice.round)
            case "saw_three":
                three = [*notice.whom, *record.neighbours(notice.whom[0])]
                if any(term in WOLF_TERMS for term in notice.terms):
                    self.clues.append(three)
                else:
                    self.findings |= dict.fromkeys(three, Finding(False, notice.round - 1))
            case "glimpse" | "touch_glimpse":
                self.clues.append(notice.whom)
            case "moon_pack":
                self.findings |= dict.fromkeys(notice.who, Finding(False, notice.round))
            case "spy_caught":
                self.roles_seen[notice.who[0]] = "little_girl"
            case "charmed":
                self.charmed = notice.who
            case "victims" | "no_victim":
                self.victims = notice.who

    def _learn(self, seat: int, term: str, round_: int) -> None:
        self.findings[seat] = Finding(term in WOLF_TERMS, round_)
        if term.startswith("role."):
            self.roles_seen[seat] = bare(term)
