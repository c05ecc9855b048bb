"""What it says of two players that one accused or defended the other.

Two things are true of most tables. Wolves seldom attack each other, so a quarrel makes each party
look better the worse the other looks. And the innocent are right more often than chance.
"""

from collections.abc import Mapping
from math import copysign, exp, sqrt

from game.computer.record import Record, Stances

# The log-odds by which a quarrel with a sure wolf clears a seat, beside one with a sure innocent.
QUARREL = 1.0
# Where the dead are not shown, a wolf has no way to look innocent but to attack his own.
QUARREL_IN_THE_DARK = 0.3
# The log-odds that one sure innocent's accusation adds. People beat chance by odds of up to 2 to 1.
SENSE = 0.6
# Nobody is heeded who is this likely to be a wolf.
DISCREDITED = 0.5


def credit(chance_of_wolf: float) -> float:
    return 1 - chance_of_wolf / DISCREDITED if chance_of_wolf < DISCREDITED else 0


def _telling(record: Record) -> float:
    return QUARREL_IN_THE_DARK if record.in_the_dark else QUARREL


def from_quarrels(record: Record, stances: Stances, wolf: Mapping[int, float]) -> dict[int, float]:
    """What to multiply seats' odds by, for the company that they keep."""
    usual = sum(wolf.values()) / len(wolf)
    shifts = dict.fromkeys(wolf, 0.0)
    for (speaker, about), hostility in stances.items():
        shifts[speaker] += hostility * (usual - wolf[about])
        shifts[about] += hostility * (usual - wolf[speaker])
    telling = _telling(record)
    return {seat: exp(telling * shift) for seat, shift in shifts.items() if shift}


def from_todays_talk(record: Record, wolf: Mapping[int, float]) -> dict[int, float]:
    """The quarrels, and the cases made. People echo each other, so four voices count as two."""
    factors = from_quarrels(record, record.stances_today, wolf)
    cases: dict[int, float] = {}
    for pair, hostility in record.stances_today.items():
        speaker, about = pair
        force = hostility * credit(wolf[speaker]) * (2 if pair in record.argued_today else 1)
        cases[about] = cases.get(about, 0) + force
    for seat, case in cases.items():
        factors[seat] = factors.get(seat, 1) * exp(SENSE * copysign(sqrt(abs(case)), case))
    return factors


def from_knowing(record: Record, surprises: Mapping[int, float]) -> dict[int, float]:
    """The same quarrels, for one who knows some seats to be more or less wolf than they look."""
    factors: dict[int, float] = {}
    for known, surprise in surprises.items():
        for other, hostility in record.quarrels[known].items():
            factors[other] = factors.get(other, 1) * exp(-_telling(record) * hostility * surprise)
    return factors
