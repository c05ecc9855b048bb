"""Ratings, by openskill's Plackett-Luce model. Nothing here is stored.

An average player is 0, so a side's size does not count. What does count against it is the line-up's
estimate, and an edge that the wolves' side earns in each group as if it were a player.
"""

from collections.abc import Mapping
from math import log, sqrt
from typing import NamedTuple

from openskill.models import PlackettLuce

from game.model.state import VILLAGE, WOLVES

SIDES = (VILLAGE, WOLVES)
# Most of a game is luck, so it is large beside the differences between players.
_LUCK = 12.0
_MODEL = PlackettLuce(mu=0, beta=_LUCK)
AVERAGE, _POINTS = 1000, 20


class Skill(NamedTuple):
    mu: float = 0
    sigma: float = _MODEL.sigma

    @property
    def points(self) -> int:
        return round(AVERAGE + _POINTS * self.mu)


# The id under which the wolves' edge is kept. It starts less certain than any player does, so that
# it is the edge that grows when one side keeps winning.
EDGE = 0
_UNKNOWN_EDGE = Skill(0, 25)


def first_skill(who: int) -> Skill:
    return _UNKNOWN_EDGE if who == EDGE else Skill()


def overall(village: Skill, wolves: Skill) -> int:
    """Two seats in three are the village's."""
    return Skill((2 * village.mu + wolves.mu) / 3).points


def rate(
    teams: Mapping[str, Mapping[int, Skill]], winner: str, wolves_chance: float, weight: float
) -> dict[int, Skill]:
    """The new skill of everybody in the two teams. A game of `weight` 1 counts in full."""
    spread = sqrt(
        sum(skill.sigma**2 for team in teams.values() for skill in team.values()) + 2 * _LUCK**2
    )
    chance = min(max(wolves_chance, 0.1), 0.9)
    # It also keeps a side that only computers play from being empty.
    head_start = {WOLVES: spread * log(chance / (1 - chance)), VILLAGE: 0.0}
    entered = [
        [
            *(_MODEL.rating(*skill) for skill in teams[side].values()),
            _MODEL.rating(head_start[side], 0.01),
        ]
        for side in SIDES
    ]
    rated = _MODEL.rate(entered, ranks=[int(side != winner) for side in SIDES])
    return {
        who: Skill(
            old.mu + weight * (new.mu - old.mu), old.sigma + weight * (new.sigma - old.sigma)
        )
        for side, team in zip(SIDES, rated, strict=True)
        for (who, old), new in zip(teams[side].items(), team, strict=False)
    }
