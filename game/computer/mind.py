"""One seat's attitude to the others: whom it wants dead, and whom it would protect."""

from collections.abc import Callable, Collection, Mapping

from game.computer.beliefs import IMPLICATIONS, Beliefs, common_beliefs, weigh
from game.computer.record import Finding
from game.computer.stances import credit
from game.computer.view import View
from game.rules.rulebook import ROLES

# A hunch only decides between seats that the evidence leaves level.
HUNCH = 0.03
# A scattered village hands the day to the pack. This is how far the table's drift sways a vote,
# in proportion to the seat's chance of being a wolf, and how far a vote already cast does.
RALLY = 1.0
BANDWAGON = 0.05
# A wolf cares little who hangs, so the drift sways him more.
WOLVES_RALLY = 0.5
# He also takes up any suspicion that has been voiced.
WOLVES_ECHO = 0.15
# How often the wolves back one of their own for office, where the voters are sure to remember it.
WOLVES_UNITE = 0.2
# In the dark nobody learns that he was a wolf.
WOLVES_UNITE_IN_THE_DARK = 0.6
# A pack votes as its false Seer says while the table gives him this chance of being the true one.
CREDIBLE_LIE = 0.2
# The lead of the village, in players, at which one wrong verdict gives the wolves parity.
LAST_STAND = 1
# What it takes off a seat, as a target, that its death would cost the pack a wolf.
FEAR_OF_A_SHOT = 2.0
# A seat is doomed once the votes promised against it by others are this much of the table.
DOOMED = 0.3
# A village is united if more than this share of its votes fall on one seat.
UNITED = 0.7
# How often a wolf whose vote is not needed spends it on a pack-mate, to be cleared if either falls.
KEEPS_HIS_DISTANCE = 0.85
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
        self._beliefs: Beliefs | None = None
        self._enmity: dict[int, float] | None = None

    @property
    def beliefs(self) -> Beliefs:
        """The wolves' side knows the truth, so what it weighs is how things look to the table."""
        if self._beliefs is None:
            self._beliefs = common_beliefs(self.record) if self.pack else self._own_beliefs()
        return self._beliefs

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
            self._enmity = enmity = self.conviction
            for seat, lean in self._drift():
                if seat in enmity:
                    enmity[seat] += lean
        return self._enmity

    @property
    def conviction(self) -> dict[int, float]:
        """Enmity with no regard to how others will vote, for what one player decides alone."""
        wolf, sway, dice = self.beliefs.wolf, HUNCH / 256, self.view.dice("hunch", shared=True)
        enmity = {seat: wolf[seat] + sway * dice[seat] for seat in self.record.living}
        for seat, lean in self._leanings():
            if seat in enmity:
                enmity[seat] += lean
        return enmity

    def _leanings(self) -> list[tuple[int, float]]:
        leanings = [(seat, NEVER) for seat in self.friends()]
        if self.record.has_loners:
            leanings += self.alarms().items()
        if aim := AIMS.get(self.secrets.role):
            leanings += aim(self).items()
        return leanings

    def _drift(self) -> list[tuple[int, float]]:
        """The pull of the votes that others have promised or cast."""
        wolf, promised = self.beliefs.wolf, self._promised(besides=[self.seat])
        total = sum(promised.values()) + 1
        leanings = [
            (seat, votes / total * (WOLVES_RALLY if self.pack else RALLY * wolf[seat]))
            for seat, votes in promised.items()
        ]
        if self.pack:
            accused = {seat for (_, seat), x in self.record.stances_today.items() if x > 0}
            leanings += [(seat, WOLVES_ECHO) for seat in accused]
            leanings += [(seat, -FEAR_OF_A_SHOT) for seat in self.would_shoot_a_wolf()]
            if self._has_a_vote_to_spare():
                mates = self.pack - self.secrets.beloved - {self.seat}
                leanings += [(mate, 1 - NEVER) for mate in mates]
        # Whoever calls a seat a wolf has to vote as if they meant it.
        for teller, seen in self.record.visions.items():
            is_backed = teller in self.pack and self.beliefs.seer.get(teller, 0) > CREDIBLE_LIE
            if teller == self.seat or is_backed:
                leanings += [(seat, 1) for seat, vision in seen.items() if vision.wolf]
        if self.view.votes_cast:
            leanings += [(vote.target, BANDWAGON) for vote in self.view.votes_cast if vote.target]
        if self.record.marked_today:
            leanings += [(s, BANDWAGON * votes) for s, votes in self.record.marked_today.items()]
        return leanings

    def _has_a_vote_to_spare(self) -> bool:
        """Whether the village will hang one of its own, even if the whole pack votes elsewhere."""
        doomed, votes = self._doomed()
        pack = self.pack.intersection(self.record.living)
        if (
            self.plays_for_the_win
            or doomed in pack
            or votes <= len(pack) + (self.record.sheriff in pack)
        ):
            return False
        return self.view.happens("distance", KEEPS_HIS_DISTANCE)

    def _promised(self, besides: Collection[int]) -> dict[int, float]:
        """The votes that the others have said they will cast. A suspect's promise is no guide."""
        record, wolf = self.record, self.beliefs.wolf
        promised: dict[int, float] = {}
        for seat, target in record.intentions.items():
            if seat not in besides:
                heed = 1 if self.pack else credit(wolf[seat])
                votes = heed * (2 if seat == record.sheriff else 1)
                promised[target] = promised.get(target, 0) + votes
        return promised

    def front_runner(self) -> int:
        """Whom today's verdict is likeliest to fall on."""
        odds = self._promised(besides=()) or common_beliefs(self.record).wolf
        return max(self.record.living, key=lambda seat: odds.get(seat, 0))

    def friends(self) -> set[int]:
        """Those whom this seat will not harm."""
        friends = {self.seat, *self.secrets.beloved}
        if not self.pack or self._turns_on_the_pack():
            return friends
        if self.plays_for_the_win:
            return friends | self.pack
        # Loyalty that cannot save a pack-mate would only expose him too.
        return friends if self._is_outvoted() else friends | (self.pack - {self._doomed()[0]})

    def _is_outvoted(self) -> bool:
        """Whether the village is about to vote as one, or did so last time."""
        blocs = list(self._promised(besides=self.pack).values())
        if sum(blocs) < 2:
            blocs = [len(set(voters) - self.pack) for voters in self.record.last_votes.values()]
        return bool(blocs) and max(blocs) > UNITED * sum(blocs)

    @property
    def plays_for_the_win(self) -> bool:
        """One wrong verdict gives the pack parity, so how it looks tomorrow does not matter."""
        living = self.record.living
        pack = len(self.pack.intersection(living))
        return self.view.rules.win == "parity" and len(living) <= 2 * pack + LAST_STAND

    def would_shoot_a_wolf(self) -> list[int]:
        """Those who say that they are armed, while the table's chief suspect is of the pack."""
        living, wolf = self.record.living, self.beliefs.wolf
        return [
            seat
            for seat, role in self.record.claimed.items()
            if seat in living and seat not in self.pack and role in ROLES and ROLES[role].armed
            if max(set(living) - {seat}, key=wolf.__getitem__) in self.pack
        ]

    def _doomed(self) -> tuple[int, float]:
        """Whom the village has settled on, and with how many votes. Zeros until it has."""
        promised = self._promised(besides=self.pack)
        enough = DOOMED * len(self.record.living)
        settled = [(seat, votes) for seat, votes in promised.items() if votes > enough]
        return max(settled, key=lambda each: each[1], default=(0, 0))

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
        """Every computer holds it against the others once one is found out. People seldom do."""
        among_computers = WOLVES_UNITE_IN_THE_DARK if self.record.in_the_dark else WOLVES_UNITE
        others = set(self.record.living) - self.pack
        people = len(others.intersection(self.view.humans)) / max(len(others), 1)
        often = among_computers + (1 - among_computers) * people
        return len(self.pack) == 1 or self.view.happens("unite", often, shared=True)

    @property
    def trust(self) -> dict[int, float]:
        """How much this seat wants each of the living kept safe and given a say."""
        wolf, seer = self.beliefs
        if not self.pack:
            # Rated as the table would rate it, or everyone would vote for themselves.
            own = common_beliefs(self.record).wolf[self.seat] + HUNCH
            modest = {self.seat: own} if self.seat in self.enmity else {}
            return {s: seer.get(s, 0) - enmity for s, enmity in (self.enmity | modest).items()}
        united = self.backs_the_pack
        hunch = self.view.dice("trust", shared=united)
        backed = self.secrets.beloved | (self.pack if united else set())
        return {s: HUNCH * hunch[s] / 256 + (s in backed) - wolf[s] for s in self.record.living}
