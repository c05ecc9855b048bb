"""An instant estimate of who wins with a line-up, fitted to games among computer players.

`python -m tests.game.fit_strength` prints fresh weights.
"""

from collections.abc import Sequence
from math import exp, log

from game.house_rules import HouseRules
from game.state import VILLAGER, WEREWOLF

# Each feature's pull on the log-odds that the wolves, the village and the Piper win.
SIDES = ("wolves", "village", "piper")
WEIGHTS: dict[str, tuple[float, float, float]] = {}

# The house rules that shift the odds most.
RULES = ("events", "win", "reveal", "sheriff", "lure", "harvest")


def features(cards: Sequence[str], rules: HouseRules) -> dict[str, float]:
    size, wolves = len(cards), cards.count(WEREWOLF)
    specials = set(cards) - {WEREWOLF, VILLAGER}
    found = {"base": 1, "wolves": log(wolves), "others": log(size - wolves), "pack": wolves / size}
    # One player's power counts for less at a larger table.
    found |= dict.fromkeys(specials, (10 / size) ** 0.5)
    if "piper" in specials:
        found["charms_needed"] = log(size / 10)
    found |= {f"{rule}={rules.value(rule)}": 1 for rule in RULES if rule in rules.changed()}
    if rules.win == "side":
        sides = len(specials - {"piper"}), cards.count(VILLAGER)
        found["thin_side"] = 1 / min(filter(None, sides), default=1)
    return found


def chances(cards: Sequence[str], rules: HouseRules) -> dict[str, float]:
    """A role or rule that has no weight yet counts for nothing."""
    known = [(x, WEIGHTS[name]) for name, x in features(cards, rules).items() if name in WEIGHTS]
    estimate = {
        side: logistic(sum(x * weights[column] for x, weights in known))
        for column, side in enumerate(SIDES)
    }
    return estimate if "piper" in cards else estimate | {"piper": 0}


def logistic(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))
