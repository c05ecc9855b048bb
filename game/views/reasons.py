"""The reasons that a statement may give: facts of the public record about the seat it names."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from game.kernel.rule import ROLES
from game.mechanics.statements import (
    REASONED,
    SEEN_NOT_WOLF,
    SEEN_WOLF,
    Reason,
    Statement,
    standing,
    stated_in,
)
from game.model.notices import Notice

_BY_WEIGHT = (
    *("framed", "disproved", "named", "cleared", "contested", "shielded", "caught", "switched"),
    *("hounded", "spared", "claimed", "voted", "abstained", "silent", "accused", "defended"),
)
_RANKS = {fact: rank for rank, fact in enumerate(_BY_WEIGHT)}
# These speak only for a seat, or can be taken either way. The others speak against it.
FOR, EITHER_WAY = ("cleared", "caught"), ("claimed", "voted", "accused", "defended")
_SIGHTS = {SEEN_WOLF: "named", "role.werewolf": "named", SEEN_NOT_WOLF: "cleared"}


class Conduct:
    """What each seat has said and done in public. It is fed notices as a game goes on."""

    def __init__(self) -> None:
        # Oldest first, as they looked at the time. A card that is shown later can make more of one.
        self._deeds: defaultdict[int, list[Reason]] = defaultdict(list)
        # Whom each says they have seen, and whether as a wolf.
        self._reports: defaultdict[int, list[tuple[int, bool]]] = defaultdict(list)
        self._claimants: defaultdict[str, set[int]] = defaultdict(set)
        self._have_spoken: set[int] = set()
        self._is_wolf: dict[int, bool] = {}
        self._holders: dict[str, int] = {}
        self._promises: dict[int, int] = {}
        # The latest count.
        self.votes: dict[int, int | None] = {}
        # For each of the condemned, who could have voted against them and did not.
        self._lenient: dict[int, set[int]] = {}

    def read(self, notice: Notice) -> list[Statement]:
        """Takes in a public notice, and returns the statements in it."""
        match notice.kind:
            case "tally":
                self._note_count(notice)
            case "verdict":
                for seat in notice.who:
                    self._lenient[seat] = {v for v, to in self.votes.items() if seat not in (v, to)}
            case "shown":
                self._holders[notice.terms[0]] = notice.who[0]
                self._is_wolf[notice.who[0]] = ROLES[notice.terms[0].removeprefix("role.")].wolf
            case "nightfall":
                self._promises = {}
            case _ if notice.kind.startswith("claim."):
                statements = list(stated_in(notice))
                for statement in statements:
                    self._note_statement(statement)
                return statements
        return []

    def reasons(self, says: str, about: int) -> list[Reason]:
        """Those that fit this kind of statement: the weightiest, and latest, first."""
        facts = dict.fromkeys(self._facts(about))
        fitting = [r for r in facts if r.fact in EITHER_WAY or (r.fact in FOR) == (says == "trust")]
        return sorted(fitting, key=lambda reason: _RANKS[reason.fact])

    def _facts(self, about: int) -> Iterator[Reason]:
        for deed in reversed(self._deeds[about]):
            yield deed
            if deed.role:
                yield from self._doubts(about, deed.role)
            elif (wolf := self._is_wolf.get(deed.seat)) is not None:
                if deed.fact == "voted":
                    yield Reason("caught" if wolf else "hounded", deed.seat)
                elif deed.fact == "defended" and wolf:
                    yield Reason("shielded", deed.seat)
        for seat, as_a_wolf in self._reports[about]:
            if self._is_wolf.get(seat, as_a_wolf) != as_a_wolf:
                yield Reason("framed" if as_a_wolf else "shielded", seat)
        for seat, voters in self._lenient.items():
            if about in voters and self._is_wolf.get(seat):
                yield Reason("spared", seat)
        if about not in self._have_spoken:
            yield Reason("silent")

    def _doubts(self, claimant: int, term: str) -> Iterator[Reason]:
        role = ROLES.get(term.removeprefix("role."))
        if role is None or role.copies != 1 or self._holders.get(term) == claimant:
            return
        if term in self._holders:
            yield Reason("disproved", role=term)
        elif any(seat not in self._is_wolf for seat in self._claimants[term] - {claimant}):
            yield Reason("contested", role=term)

    def _note_count(self, tally: Notice) -> None:
        self.votes = {vote.voter: vote.target for vote in tally.votes}
        for voter, target in self.votes.items():
            deeds = self._deeds[voter]
            deeds.append(Reason("voted", target) if target else Reason("abstained"))
            if (promised := self._promises.get(voter)) and promised != target:
                deeds.append(Reason("switched", promised))
        # A promise is for one ballot. A run-off may not offer the same choice.
        self._promises = {}

    def _note_statement(self, said: Statement) -> None:
        if said.says == "ask":
            return
        self._have_spoken.add(said.seat)
        deeds = self._deeds[said.seat]
        if said.says == "am":
            deeds.append(Reason("claimed", role=said.term))
            self._claimants[said.term].add(said.seat)
        elif said.says != "saw":
            deeds.append(Reason("defended" if said.says == "trust" else "accused", said.about))
            if said.says == "vote":
                self._promises[said.seat] = said.about
        elif sight := _SIGHTS.get(said.term):
            self._deeds[said.about].append(Reason(sight, said.seat))
            self._reports[said.seat].append((said.about, sight == "named"))
            if sight == "named":
                deeds.append(Reason("accused", said.about))


def reasons(notices: Sequence[Notice], says: str, about: int) -> list[Reason]:
    """Those that are true and fit this kind of statement: the weightiest, and latest, first.

    Reads public notices only, whatever it is given.
    """
    if says not in REASONED:
        return []
    conduct = Conduct()
    for notice in standing([notice for notice in notices if notice.public]):
        conduct.read(notice)
    return conduct.reasons(says, about)
