"""From evidence to each seat's chance of being a wolf."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.computer.record import Finding, Record
from game.state import WEREWOLF

SEER = "seer"

# Weights of the rival stories about who the Seer is. A claim that nothing bears on weighs 1.
SEER_IS_SILENT = 0.3
NAMED_A_PROVEN_WOLF = 5.0
KILLED_AT_NIGHT = 8.0
KNOWN_INNOCENT = 8.0

# People bluff for good reasons too, so a false Seer is not always a wolf.
LIAR_IS_A_WOLF = 0.85
MOST_FROM_VOTES = 0.8


class Beliefs(NamedTuple):
    wolf: dict[int, float]
    # For each seat that speaks as the Seer, the chance that it is she.
    seer: dict[int, float]


def common_beliefs(record: Record) -> Beliefs:
    """What follows from the public record alone. Most seats share it, so it is worked out once."""
    return _common_beliefs(record, record.edition)


@lru_cache(maxsize=1)
def _common_beliefs(record: Record, edition: int) -> Beliefs:
    return weigh(record, {})


def weigh(
    record: Record,
    findings: dict[int, Finding],
    clues: Iterable[Sequence[int]] = (),
    seer: int | None = None,
) -> Beliefs:
    """The public record, with a player's own findings and clues, and the Seer if they know her."""
    known = {s: f.wolf for s, f in (findings | record.proven).items() if record.holds(s, f)}
    wolf = _from_votes(record, known)
    for group in (*record.clues, *clues):
        total = sum(wolf[seat] for seat in group)
        if 0 < total < 1:
            wolf |= {seat: wolf[seat] / total for seat in group}
    trust = _trust(record, known, seer) if record.visions else {}
    for claimant, truthful in trust.items():
        for seat, vision in record.visions[claimant].items():
            if seat not in known and record.holds(seat, vision):
                wolf[seat] += truthful * (vision.wolf - wolf[seat])
    for claimant, truthful in trust.items():
        if claimant not in known:
            wolf[claimant] = (1 - truthful) * LIAR_IS_A_WOLF
    return Beliefs(wolf, trust)


def _from_votes(record: Record, known: dict[int, bool]) -> dict[int, float]:
    """The wolves still unaccounted for, shared out by each seat's odds."""
    hidden = max(record.lineup.count(WEREWOLF) - sum(known.values()), 0.5)
    total = sum([odds for seat, odds in record.odds.items() if seat not in known])
    scale = hidden / total if total else 0
    return {
        seat: float(known[seat]) if seat in known else min(odds * scale, MOST_FROM_VOTES)
        for seat, odds in record.odds.items()
    }


def _trust(record: Record, known: dict[int, bool], seer: int | None) -> dict[int, float]:
    seer = seer or next((seat for seat, role in record.shown.items() if role == SEER), None)
    if seer or SEER not in record.lineup:
        return {claimant: float(claimant == seer) for claimant in record.visions}
    weights = {claimant: _credit(record, known, claimant) for claimant in record.visions}
    total = sum(weights.values()) + SEER_IS_SILENT
    return {claimant: weight / total for claimant, weight in weights.items()}


def _credit(record: Record, known: dict[int, bool], claimant: int) -> float:
    if known.get(claimant) or claimant in record.shown:
        return 0
    credit = KNOWN_INNOCENT if claimant in known else 1
    if claimant in record.died_at_night:
        credit *= KILLED_AT_NIGHT
    for seat, vision in record.visions[claimant].items():
        if seat in known and record.holds(seat, vision):
            if known[seat] != vision.wolf:
                return 0
            credit *= NAMED_A_PROVEN_WOLF if vision.wolf else 1
    return credit
