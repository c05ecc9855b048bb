"""One seat's attitude to the others: whom it wants dead, and whom it would protect."""

from functools import cached_property

from game.computer.beliefs import SEER, Beliefs, common_beliefs, weigh
from game.computer.record import Finding
from game.computer.view import View
from game.state import WEREWOLF

PIPER = "piper"

# How far a hunch, a spoken suspicion and a vote already cast sway a choice.
HUNCH = 0.35
SUSPICION = 0.08
BANDWAGON = 0.05
# How often the wolves back one of their own for office.
WOLVES_UNITE = 0.7
# A wolf gives up a pack-mate who is this far ahead in suspicion: loyalty would expose him too.
LOST_CAUSE = 0.3
# The charmed look for the Piper once he is this close to winning.
PIPER_ALARM = 8

NEVER = -10.0


class Mind:
    def __init__(self, view: View) -> None:
        self.view = view
        self.seat = view.seat
        self.record = view.record
        self.secrets = view.secrets
        # The wolves, if this seat is on their side.
        self.pack = {*view.secrets.pack, *([view.seat] if view.secrets.role == WEREWOLF else [])}

    @cached_property
    def beliefs(self) -> Beliefs:
        """The wolves' side knows the truth, so what it weighs is how things look to the table."""
        if self.pack or not self._knows_better():
            return common_beliefs(self.record)
        findings = self.secrets.findings | {self.seat: Finding(False, self.record.round)}
        roles = self.secrets.roles_seen | {self.seat: self.secrets.role}
        seer = next((seat for seat, role in roles.items() if role == SEER), None)
        return weigh(self.record, findings, self.secrets.clues, seer)

    def _knows_better(self) -> bool:
        """Whether this seat has a secret, or its own innocence, to set against what was said."""
        secrets, record = self.secrets, self.record
        if secrets.findings or secrets.clues or secrets.role == SEER or self.seat in record.visions:
            return True
        return any(self.seat in named for named in (*record.visions.values(), *record.clues))

    @cached_property
    def enmity(self) -> dict[int, float]:
        """How much this seat wants each of the living condemned; about 1 for a sure enemy."""
        wolf, sway = self.beliefs.wolf, HUNCH / 256
        hunch = self.view.dice("hunch", shared=bool(self.pack))
        enmity = {seat: wolf[seat] + sway * hunch[seat] for seat in self.record.living}
        for seat, lean in self._leanings():
            if seat in enmity:
                enmity[seat] += lean
        return enmity

    def _leanings(self) -> list[tuple[int, float]]:
        # Each speaker counts once, and so does each suspect, however often people press.
        voiced = {r.seat: r.about for r in self.record.remarks_today if r.says == "suspect"}
        return [
            *self.piper_threat().items(),
            *[(seat, SUSPICION) for seat in set(voiced.values())],
            *[(vote.target, BANDWAGON) for vote in self.view.votes_cast if vote.target],
            *[(seat, NEVER) for seat in self._friends()],
        ]

    def _friends(self) -> set[int]:
        friends = {self.seat, *self.secrets.beloved}
        if not self.pack or self._turns_on_the_pack():
            return friends
        wolf = self.beliefs.wolf
        runner_up = max([wolf[s] for s in self.record.living if s not in self.pack], default=0)
        return friends | {mate for mate in self.pack if wolf[mate] < runner_up + LOST_CAUSE}

    def _turns_on_the_pack(self) -> bool:
        """A wolf in a mixed pair has to outlive the others, and acts before they take over."""
        if self.secrets.role != WEREWOLF or self.secrets.beloved <= self.pack:
            return False
        return len(self.record.living) <= 3 * len(self.pack.intersection(self.record.living))

    def piper_threat(self) -> dict[int, float]:
        if not self.secrets.charmed or not self.record.at_large(PIPER):
            return {}
        free = [seat for seat in self.record.living if seat not in self.secrets.charmed]
        if len(free) > PIPER_ALARM:
            return {}
        roles = self.secrets.roles_seen | self.record.shown
        suspects = [seat for seat in free if roles.get(seat) == PIPER] or [
            seat for seat in free if seat not in roles and seat not in self.pack
        ]
        return {seat: 1.5 / len(suspects) for seat in suspects}

    @cached_property
    def trust(self) -> dict[int, float]:
        """How much this seat wants each of the living kept safe and given a say."""
        wolf, seer = self.beliefs
        if not self.pack:
            # Rated as the table would rate it, or everyone would vote for themselves.
            own = common_beliefs(self.record).wolf[self.seat] + HUNCH / 3
            modest = {self.seat: own} if self.seat in self.enmity else {}
            return {s: seer.get(s, 0) - enmity for s, enmity in (self.enmity | modest).items()}
        # Backing each other every time would mark the wolves out.
        united = len(self.pack) == 1 or self.view.happens("unite", WOLVES_UNITE, shared=True)
        hunch = self.view.dice("trust", shared=united)
        backed = self.secrets.beloved | (self.pack if united else set())
        return {s: HUNCH * hunch[s] / 256 + (s in backed) - wolf[s] for s in self.record.living}
