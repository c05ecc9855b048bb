"""Results, added up."""

from collections import Counter
from dataclasses import dataclass


@dataclass
class Career:
    # By role.
    played: Counter[str]
    won: Counter[str]
    survived: int
    achievements: list[str]


@dataclass
class Standings:
    sides: Counter[str]
    # Name, wins and games, best first.
    leaders: list[tuple[str, int, int]]
