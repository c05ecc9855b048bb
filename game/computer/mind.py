"""One seat's attitude to the others: whom it wants dead, and whom it would protect."""

from collections.abc import Callable, Mapping

from game.computer.beliefs import IMPLICATIONS, Beliefs, common_beliefs, weigh
from game.computer.record import Finding
from game.computer.view import View

# How far a hunch, a spoken suspicion, a call to vote and a vote already cast sway a choice.
HUNCH = 0.72
SUSPICION = 0.22
CALL = 0.12
BANDWAGON = 0.05
# Where the dead are not shown, a scattered vote teaches nothing and hands the day to the pack.
HUNCH_IN_THE_DARK = 0.08
SUSPICION_IN_THE_DARK = 0.1
CALL_IN_THE_DARK = 0.25
# At a large table each seat's odds are thin, so hunches and hearsay shrink in proportion.
USUAL_TABLE, LARGE_TABLE = 13, 18
# How often the wolves back one of their own for office.
WOLVES_UNITE = 0.85
# In the dark the village reads much into an election, so they do it less.
WOLVES_UNITE_IN_THE_DARK = 0.6
# A wolf gives up a pack-mate who is this far ahead in suspicion: loyalty would expose him too.
LOST_CAUSE = 0.3
# A leader is trusted up to this chance of being a wolf, and a wolf follows one this often.
TRUSTED = 0.25
BLENDS_IN = 0.85
# What it does to a seat's odds to claim the role that this seat holds.
IMPOSTOR = 500.0

NEVER = -10.0

# By role: what its holder adds to enmity, and what everyone else adds while it is at large.
AIMS: dict[str, Callable[["Mind"], Mapping[int, float]]] = {}
ALARMS: dict[str, Callable[["Mind"], Mapping[int, float]]] = {}


class Mind:
    """Lasts for one decision. It works nothing out until it is asked."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.seat = view.seat
        self.record = view.record
        self.secrets = secrets = view.secrets
        # The wolves, if this seat is on their side.
        self.pack = {*secrets.pack, view.seat} if secrets.is_wolf else set(secrets.pack)
        size = len(view.record.costumes)
        self._scale = 1 if size < LARGE_TABLE else USUAL_TABLE / size
        self._hunch = self._scale * (HUNCH_IN_THE_DARK if view.record.in_the_dark else HUNCH)
        self._beliefs: Beliefs | None = None
        self._enmity: dict[int, float] | None = None

    @property
    def beliefs(self) -> Beliefs:
        """The wolves' side knows the truth, so what it weighs is how things look to the table."""
        if self._beliefs is None:
            knows_better = not self.pack and self._knows_better()
            self._beliefs = self._own_beliefs() if knows_better else common_beliefs(self.record)
        return self._beliefs

    def _knows_better(self) -> bool:
        """Whether this seat has a secret, or its own innocence, to set against what was said."""
        secrets, record = self.secrets, self.record
        if secrets.findings or secrets.hints or secrets.clues or secrets.role in IMPLICATIONS:
            return True
        claimed = record.claimed.values()
        in_a_clue = any(self.seat in group for group in record.clues)
        return in_a_clue or secrets.role in claimed or record.finder in claimed

    def _own_beliefs(self) -> Beliefs:
        secrets, record = self.secrets, self.record
        findings, clues = secrets.findings, [*secrets.clues]
        clues += [group for group in record.clues if self.seat in group]
        if secrets.role in IMPLICATIONS:
            for seats, has_wolf in IMPLICATIONS[secrets.role](record, self.seat):
                if has_wolf:
                    clues.append(seats)
                else:
                    findings = dict.fromkeys(seats, Finding(False, record.round)) | findings
        roles = secrets.roles_seen | {self.seat: secrets.role}
        seer = next((seat for seat, role in roles.items() if role == record.finder), None)
        hints = secrets.hints | dict.fromkeys(self.impostors(), IMPOSTOR)
        hints = {seat: hint for seat, hint in hints.items() if seat not in findings}
        return weigh(record, findings, clues, seer, hints | {self.seat: 0})

    def impostors(self) -> list[int]:
        """Those who claim this seat's card, where it knows who holds every copy."""
        role, record = self.secrets.role, self.record
        if role not in record.claimed.values():
            return []
        holders = {self.seat, *(s for s, seen in self.secrets.roles_seen.items() if seen == role)}
        if record.lineup.count(role) > len(holders):
            return []
        return [seat for seat in record.claimants(role) if seat not in holders]

    def findings_on_the_living(self) -> dict[int, bool]:
        """Whether each is a wolf, for the others whom this seat has seen."""
        record = self.record
        return {
            seat: finding.wolf
            for seat, finding in self.secrets.findings.items()
            if seat in record.living and seat != self.seat and record.holds(seat, finding)
        }

    @property
    def roles(self) -> dict[int, str]:
        """Each seat's role, as far as this seat has been shown or told."""
        return self.record.claimed | self.secrets.roles_seen | self.record.shown

    @property
    def enmity(self) -> dict[int, float]:
        """How much this seat wants each of the living condemned; about 1 for a sure enemy."""
        if self._enmity is None:
            self._enmity = self._enmity_with(self._hunch)
        return self._enmity

    @property
    def conviction(self) -> dict[int, float]:
        """Enmity with next to no hunch in it, for what one player decides alone and for good."""
        return self._enmity_with(0.05)

    def _enmity_with(self, hunch: float) -> dict[int, float]:
        wolf, sway, dice = self.beliefs.wolf, hunch / 256, self.view.dice("hunch", shared=True)
        enmity = {seat: wolf[seat] + sway * dice[seat] for seat in self.record.living}
        for seat, lean in self._leanings():
            if seat in enmity:
                enmity[seat] += lean
        return enmity

    def _leanings(self) -> list[tuple[int, float]]:
        leanings = [(seat, NEVER) for seat in self.friends()]
        if self.record.has_loners:
            leanings += self.alarms().items()
        if self.record.remarks_today:
            leanings += self._persuasion()
        if self.view.votes_cast:
            leanings += [(vote.target, BANDWAGON) for vote in self.view.votes_cast if vote.target]
        if self.record.marked_today:
            leanings += [(s, BANDWAGON * votes) for s, votes in self.record.marked_today.items()]
        if aim := AIMS.get(self.secrets.role):
            leanings += aim(self).items()
        return leanings

    def _persuasion(self) -> list[tuple[int, float]]:
        """Each speaker counts once, and so does each seat spoken of, however often people press."""
        wolf = self.beliefs.wolf
        latest = {(r.says, r.seat): r.about for r in self.record.remarks_today}
        sway = self._scale * (SUSPICION_IN_THE_DARK if self.record.in_the_dark else SUSPICION)
        pull: dict[tuple[str, int], float] = {}
        for (says, speaker), about in latest.items():
            if says == "suspect":
                # In the dark a steered verdict never comes to light, so only the trusted are heard.
                heed = max(1 - wolf[speaker] / TRUSTED, 0) if self.record.in_the_dark else 1
                pull[says, about] = max(sway * heed, pull.get((says, about), 0))
            elif says == "trust" and speaker != self.seat:
                pull[says, about] = -sway * (1 - wolf[speaker])
        if call := self.call():
            caller, target = call
            weight = CALL_IN_THE_DARK if self.record.in_the_dark else CALL
            # Nobody is led against a player whom they have good reason to trust.
            pull["vote", target] = weight * (1 - wolf[caller]) * min(1, 4 * wolf[target])
        return [(about, lean) for (_, about), lean in pull.items()]

    def call(self) -> tuple[int, int] | None:
        """The most credible of today's calls to vote: who made it, and against whom."""
        record = self.record
        calls = {r.seat: r.about for r in record.remarks_today if r.says == "vote"}
        if not calls:
            return None
        # Judged as the table would judge, so that all follow the same one.
        wolf = common_beliefs(record).wolf
        caller = min(calls, key=lambda seat: wolf[seat] - 0.1 * (seat == record.sheriff))
        return caller, calls[caller]

    def friends(self) -> set[int]:
        """Those whom this seat will not harm."""
        friends = {self.seat, *self.secrets.beloved}
        if not self.pack or self._turns_on_the_pack():
            return friends
        wolf = self.beliefs.wolf
        runner_up = max([wolf[s] for s in self.record.living if s not in self.pack], default=0)
        if self.record.wolf_cards <= 2 and not self.record.in_the_dark:
            # A pack of two cannot spare one, and stands by him until all is lost.
            return friends | {mate for mate in self.pack if wolf[mate] < runner_up + 2 * LOST_CAUSE}
        mates = {mate for mate in self.pack if wolf[mate] < runner_up + LOST_CAUSE}
        return friends | (mates - self._doomed())

    def _doomed(self) -> set[int]:
        """Whom a trusted leader has named, while the pack is too small to outvote the table."""
        call, living = self.call(), self.record.living
        if not call or self.beliefs.wolf[call[0]] > TRUSTED:
            return set()
        outnumbered = 2 * len(self.pack.intersection(living)) + 1 < len(living)
        return {call[1]} if outnumbered and self.view.happens("blend", BLENDS_IN) else set()

    def _turns_on_the_pack(self) -> bool:
        """A wolf in a mixed pair has to outlive the others, and acts before they take over."""
        if not self.secrets.is_wolf or self.secrets.beloved <= self.pack:
            return False
        return len(self.record.living) <= 3 * len(self.pack.intersection(self.record.living))

    def alarms(self) -> dict[int, float]:
        """How much each seat must be stopped, as a loner who is about to win."""
        total: dict[int, float] = {}
        for role, alarm in ALARMS.items():
            if role != self.secrets.role and self.record.at_large(role):
                for seat, threat in alarm(self).items():
                    total[seat] = total.get(seat, 0) + threat
        return total

    @property
    def backs_the_pack(self) -> bool:
        """Backing each other every time would mark the wolves out."""
        often = WOLVES_UNITE_IN_THE_DARK if self.record.in_the_dark else WOLVES_UNITE
        return len(self.pack) == 1 or self.view.happens("unite", often, shared=True)

    @property
    def trust(self) -> dict[int, float]:
        """How much this seat wants each of the living kept safe and given a say."""
        wolf, seer = self.beliefs
        if not self.pack:
            # Rated as the table would rate it, or everyone would vote for themselves.
            own = common_beliefs(self.record).wolf[self.seat] + self._hunch / 3
            modest = {self.seat: own} if self.seat in self.enmity else {}
            return {s: seer.get(s, 0) - enmity for s, enmity in (self.enmity | modest).items()}
        united = self.backs_the_pack
        hunch = self.view.dice("trust", shared=united)
        backed = self.secrets.beloved | (self.pack if united else set())
        return {s: HUNCH * hunch[s] / 256 + (s in backed) - wolf[s] for s in self.record.living}
