"""Plays games with random line-ups, and prints the figures that the strength estimate works from.

Run it when a role is added or the computer players change: python -m tests.game.fit_strength
"""

from argparse import ArgumentParser
from collections import Counter, defaultdict
from math import log
from random import Random

from tqdm import tqdm

from game import lineups
from game.computer import sensible
from game.lineups import strength
from game.lineups.surprise import any_lineup
from game.model.chance import Chance
from game.model.house_rules import CHOICES, PRESETS, HouseRules
from game.model.state import VILLAGE, WOLVES
from game.rules.rulebook import ROLES
from game.simulation import Match, play

GAMES = 6_000
GAMES_WITH_A_LONER = 900
SEED = 5
ROUNDS_OF_FITTING = 25


def random_match(dice):
    """Small tables come up most, as they do among people."""
    size = dice.randint(5, dice.choice([9, 12, 12, 16, 18, 28]))
    changes = {rule: dice.choice(CHOICES[rule]) for rule in strength.RULES if dice.random() < 0.45}
    houses = [PRESETS["classic"], HouseRules().with_values(**changes), PRESETS["langrensha"]]
    cards = any_lineup(size, Chance(dice.getrandbits(62)))
    if dice.random() < 0.15:
        # What hosts type is often barer than what is drawn.
        wolves = dice.randint(1, min((size - 1) // 2, size // 3 + 1))
        powers = [card for card in cards if ROLES[card].copies == 1 and not ROLES[card].wolf]
        kept = [card for card in powers if dice.random() < 0.3]
        cards = lineups.filled({"werewolf": wolves} | dict.fromkeys(kept[: size - wolves], 1), size)
    return Match(
        cards, dice.choices(houses, [50, 25, 25])[0], dice.getrandbits(62), [sensible] * size
    )


def match_with_a_loner(dice):
    """A loner's chance changes fastest at the smallest tables, where few are drawn."""
    size, loner = dice.randint(5, 9), dice.choice(strength.loners(list(ROLES)))
    helpers = dice.sample(["seer", "witch", "hunter", "defender"], dice.randint(1, 2))
    wolves = dice.randint(1, (size - 1) // 2 - ROLES[loner].wolf)
    cards = {"werewolf": wolves} | dict.fromkeys([loner, *helpers], 1)
    return Match(
        lineups.filled(cards, size), PRESETS["classic"], dice.getrandbits(62), [sensible] * size
    )


def logistic_regression(rows):
    """Weights for rows of (features, won), by Adagrad over the rows in turn."""
    weights, felt = defaultdict(float), defaultdict(lambda: 1.0)
    # A few even games for each feature keep a rare one from getting a wild weight.
    names = sorted({name for features, _ in rows for name in features})
    rows = [({name: 1}, won) for name in names for won in (True, False) * 3] + rows
    for _ in range(ROUNDS_OF_FITTING):
        for features, won in rows:
            miss = won - strength.logistic(sum(weights[name] * x for name, x in features.items()))
            for name, x in features.items():
                felt[name] += (miss * x) ** 2
                weights[name] += 0.5 * miss * x / felt[name] ** 0.5
    return weights


def fit(games):
    """For a list of (match, winning side): WEIGHTS, each role's strength, each loner's odds."""
    contests, solos = [], []
    for match, side in games:
        features = strength.features(match.lineup, match.rules)
        loners = strength.loners(match.lineup)
        if side not in (ROLES[card].camp for card in loners):
            contests.append((features, side == "wolves"))
        shared = {name: x for name, x in features.items() if "=" in name or name == "pack"}
        for card in loners:
            own = {card: 1, f"{card} growth": log(len(match.lineup) / 10)}
            solos.append((shared | own, side == ROLES[card].camp))
    wolves, alone = logistic_regression(contests), logistic_regression(solos)
    weights = {n: (round(wolves[n], 2), round(alone[n], 2)) for n in sorted(wolves.keys() - ROLES)}
    strengths = {role: round(-wolves[role], 2) for role in ROLES if ROLES[role].copies}
    solo_odds = {
        card: (round(alone[card], 2), round(alone[f"{card} growth"], 2))
        for card in strength.loners(list(ROLES))
    }
    return weights, strengths, solo_odds


def warnings_against_results(games):
    """By the side that the lobby's warning names today, how its games ended."""
    ends = defaultdict(Counter)
    for match, side in games:
        named = lineups.lopsided(match.lineup, match.rules)
        if named in (None, WOLVES, VILLAGE):
            ends[named or "nobody"][side] += 1
        else:
            ends["a loner"]["that loner" if side == named else side] += 1
    for named, sides in sorted(ends.items()):
        shares = (f"{side} {won / sides.total():.0%}" for side, won in sides.most_common(3))
        yield f"    {named}, {sides.total():,} games: {', '.join(shares)}"


if __name__ == "__main__":
    ArgumentParser("python -m tests.game.fit_strength", description=__doc__).parse_args()
    dice = Random(SEED)
    matches = [random_match(dice) for _ in range(GAMES)]
    matches += [match_with_a_loner(dice) for _ in range(GAMES_WITH_A_LONER)]
    dice.shuffle(matches)
    played = [(match, play(match).side) for match in tqdm(matches, disable=None)]
    for title, figures in zip(("WEIGHTS", "strength", "solo_odds"), fit(played), strict=True):
        print(title, *(f'    "{name}": {value},' for name, value in figures.items()), sep="\n")
    print("Who won, when the warning named", *warnings_against_results(played), sep="\n")
