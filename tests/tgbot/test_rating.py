import random
from math import exp
from statistics import correlation, mean

import pytest

from tgbot.records.rating import EDGE, Skill, first_skill, overall, rate


def club(seed, games, strengths, wolves_edge=0.0):
    """Nine of them play each game. Returns everybody's skill on each side."""
    rng = random.Random(seed)
    skills = {
        side: {who: first_skill(who) for who in (EDGE, *strengths)}
        for side in ("village", "wolves")
    }
    for _ in range(games):
        seated = rng.sample(sorted(strengths), 9)
        sides = {"wolves": seated[:3], "village": seated[3:]}
        lead = sum(map(strengths.get, seated[:3])) - sum(map(strengths.get, seated[3:]))
        winner = "wolves" if rng.random() < 1 / (1 + exp(-lead - wolves_edge)) else "village"
        sides["wolves"].append(EDGE)
        teams = {side: {who: skills[side][who] for who in team} for side, team in sides.items()}
        for who, skill in rate(teams, winner, 0.5, 1).items():
            skills["wolves" if who in sides["wolves"] else "village"][who] = skill
    return skills


@pytest.mark.parametrize("seed", range(5))
def test_ratings_find_the_order_of_a_club(seed):
    strengths = {who: (who - 6.5) / 6 for who in range(1, 13)}
    skills = club(seed, 200, strengths)
    points = [overall(skills["village"][who], skills["wolves"][who]) for who in strengths]
    assert correlation(points, list(strengths.values())) > 0.85
    assert min(points[-3:]) > max(points[:3])


def test_a_side_that_wins_more_often_makes_nobody_look_better():
    """Wolves win four games in five here, and the players are all alike."""
    strengths = dict.fromkeys(range(1, 13), 0)
    clubs = [club(seed, 200, strengths, wolves_edge=1.4) for seed in range(5)]
    points = [overall(c["village"][who], c["wolves"][who]) for c in clubs for who in strengths]
    assert all(each["wolves"][EDGE].mu > 0 for each in clubs)
    assert abs(mean(points) - 1000) < 30


def test_a_win_against_the_odds_earns_more():
    teams = {"village": {1: Skill()}, "wolves": {2: Skill()}}
    likely, unlikely = (rate(teams, "wolves", chance, 1)[2].mu for chance in (0.8, 0.2))
    assert 0 < 2 * likely < unlikely
