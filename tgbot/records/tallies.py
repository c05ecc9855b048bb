"""Results, added up."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple


@dataclass
class Career:
    # By role.
    played: Counter[str]
    won: Counter[str]
    survived: int
    achievements: list[str]
    # Those cast without knowing the pack, and those of them that fell on a wolf.
    votes: int
    good_votes: int
    # How often they were the best player.
    best: int


@dataclass
class Standings:
    sides: Counter[str]
    # Name, wins and games, best first.
    leaders: list[tuple[str, int, int]]


class Place(NamedTuple):
    user_id: int
    name: str
    rating: int
    village: int
    wolves: int
    games: int
    wins: int
    best: int
    qualified: bool


class Season(NamedTuple):
    number: int
    began_at: float
    ends_at: float
    is_open: bool
    champion: str | None
    # Best first.
    places: list[Place]


class PastGame(NamedTuple):
    id: int
    side: str
    # With neither, only its winner is known.
    ended_at: float | None
    lineup: list[str]
