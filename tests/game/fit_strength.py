"""Plays games with random line-ups and prints WEIGHTS for game/strength.py.

Run it when a role is added or the computer players change: python -m tests.game.fit_strength
"""

from collections import defaultdict
from random import Random

from tqdm import trange

from game import lineups, strength
from game.house_rules import CHOICES, PRESETS, HouseRules
from game.rulebook import ROLES
from game.simulation import Match, play

GAMES = 14_000
SEED = 5
ROUNDS_OF_FITTING = 40


def random_match(dice):
    """Small tables come up most, as they do among people."""
    size = dice.randint(5, dice.choice([10, 12, 16, 22, 35]))
    wolves = max(1, min((size - 1) // 2, round(size * dice.uniform(0.05, 0.38))))
    richness, usual = dice.random(), {"seer": 0.75, "piper": 0.25}
    roles = [r.id for r in ROLES.values() if r.unique and dice.random() < usual.get(r.id, richness)]
    dice.shuffle(roles)
    cards = lineups.filled({"werewolf": wolves} | dict.fromkeys(roles[: size - wolves], 1), size)
    changes = {rule: dice.choice(CHOICES[rule]) for rule in strength.RULES if dice.random() < 0.45}
    houses = [PRESETS["classic"], HouseRules().with_values(**changes), PRESETS["langrensha"]]
    return Match(cards, dice.choices(houses, [40, 45, 15])[0], dice.getrandbits(62))


def logistic_regression(rows):
    """Weights for rows of (features, won), by Adagrad over the rows in turn."""
    weights, felt = defaultdict(float), defaultdict(lambda: 1.0)
    for _ in range(ROUNDS_OF_FITTING):
        for features, won in rows:
            miss = won - strength.logistic(sum(weights[name] * x for name, x in features.items()))
            for name, x in features.items():
                felt[name] += (miss * x) ** 2
                weights[name] += 0.5 * miss * x / felt[name] ** 0.5
    return weights


def fit(games):
    """WEIGHTS for a list of (match, winning side)."""
    rows = [(strength.features(match.lineup, match.rules), side) for match, side in games]
    columns = [
        logistic_regression([(f, won == side) for f, won in rows if side != "piper" or side in f])
        for side in strength.SIDES
    ]
    return {name: tuple(round(c[name], 2) for c in columns) for name in sorted(columns[0])}


if __name__ == "__main__":
    dice = Random(SEED)
    matches = (random_match(dice) for _ in trange(GAMES, disable=None))
    for name, weights in fit([(match, play(match).side) for match in matches]).items():
        print(f'    "{name}": {weights},')
