"""One seat's attitude to the others: whom it wants dead, and whom it would protect."""

from collections import Counter
from functools import cached_property

from game.computer.beliefs import SEER, Beliefs, weigh
from game.computer.record import Finding
from game.computer.view import View
from game.state import WEREWOLF

PIPER = "piper"

# How far a hunch, a spoken suspicion and a vote already cast sway a choice.
HUNCH = 0.12
SUSPICION = 0.08
BANDWAGON = 0.05
# A wolf gives up a pack-mate whom the table is this sure of, as loyalty would expose him too.
LOST_CAUSE = 0.9
# The charmed look for the Piper once he is this close to winning.
PIPER_ALARM = 6

NEVER = -10.0


class Mind:
    def __init__(self, view: View) -> None:
        self.view = view
        self.seat = view.seat
        self.record = view.record
        self.secrets = view.secrets

    @cached_property
    def pack(self) -> set[int]:
        """The wolves, if this seat is on their side."""
        return {*self.secrets.pack, *([self.seat] if self.secrets.role == WEREWOLF else [])}

    @cached_property
    def beliefs(self) -> Beliefs:
        """The wolves' side knows the truth, so what it weighs is how things look to the table."""
        if self.pack:
            return weigh(self.record, {})
        findings = self.secrets.findings | {self.seat: Finding(False, self.record.round)}
        roles = self.secrets.roles_seen | {self.seat: self.secrets.role}
        seer = next((seat for seat, role in roles.items() if role == SEER), None)
        return weigh(self.record, findings, self.secrets.clues, seer)

    @cached_property
    def enmity(self) -> dict[int, float]:
        """How much this seat wants each of the living condemned; about 1 for a sure enemy."""
        wolf = self.beliefs.wolf
        hunch = self.view.dice("hunch", shared=bool(self.pack))
        enmity = {seat: wolf[seat] + HUNCH * hunch[seat] / 256 for seat in self.record.living}
        for seat, lean in self._leanings().items():
            if seat in enmity:
                enmity[seat] += lean
        return enmity

    def _leanings(self) -> Counter[int]:
        leanings: Counter[int] = Counter()
        leanings.update(self.piper_threat)
        # Said twice is no more than said once, and the table listens to few.
        voiced = {r.seat: r.about for r in self.record.remarks_today if r.says == "suspect"}
        leanings.update(dict.fromkeys(voiced.values(), SUSPICION))
        for vote in self.view.votes_cast:
            if vote.target:
                leanings.update({vote.target: BANDWAGON})
        leanings.update(dict.fromkeys(self._friends(), NEVER))
        return leanings

    def _friends(self) -> set[int]:
        friends = {self.seat, *self.secrets.beloved}
        if not self._turns_on_the_pack():
            friends |= {wolf for wolf in self.pack if self.beliefs.wolf[wolf] < LOST_CAUSE}
        return friends

    def _turns_on_the_pack(self) -> bool:
        """A wolf in a mixed pair has to outlive the others, and acts before they take over."""
        if self.secrets.role != WEREWOLF or self.secrets.beloved <= self.pack:
            return False
        return len(self.record.living) <= 3 * len(self.pack.intersection(self.record.living))

    @cached_property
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
        if self.pack:
            # Backing only each other would mark the wolves out, so they lean and no more.
            hunch = self.view.dice("trust")
            return {
                seat: HUNCH * hunch[seat] / 256
                + HUNCH * (seat in self.pack)
                + (seat in self.secrets.beloved)
                - self.beliefs.wolf[seat]
                for seat in self.record.living
            }
        trust = {s: self.beliefs.seer.get(s, 0) - enmity for s, enmity in self.enmity.items()}
        if self.seat in trust:
            trust[self.seat] = -HUNCH
        return trust
