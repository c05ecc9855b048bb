"""An instant estimate of who wins with a line-up, fitted to games among computer players.

`python -m tests.game.fit_strength` prints fresh weights.
"""

from collections.abc import Sequence
from math import exp, log

from game.house_rules import HouseRules
from game.state import VILLAGER, WEREWOLF

# Each feature's pull on the log-odds that the wolves, the village and the Piper win.
SIDES = ("wolves", "village", "piper")
WEIGHTS: dict[str, tuple[float, float, float]] = {
    "base": (0.37, -0.7, -0.26),
    "charms_needed": (-0.23, 0.2, -0.74),
    "cupid": (-0.51, -0.05, -0.19),
    "defender": (-0.09, 0.06, 0.2),
    "elder": (0.0, 0.07, -0.18),
    "events=off": (0.26, -0.28, -0.27),
    "harvest=always": (0.37, -0.36, -1.23),
    "harvest=card": (-0.03, -0.03, 0.04),
    "hunter": (-0.18, 0.2, -0.15),
    "idiot": (-0.16, 0.15, -0.03),
    "little_girl": (-0.05, 0.11, 0.05),
    "lure=always": (0.2, -0.24, 0.51),
    "lure=card": (0.11, -0.11, -0.03),
    "others": (-0.36, 0.52, -0.35),
    "pack": (2.61, -3.53, -1.47),
    "piper": (-0.63, -0.39, -0.25),
    "reveal=off": (0.12, -0.14, 0.07),
    "scapegoat": (0.05, -0.09, 0.17),
    "seer": (-0.49, 0.5, 0.2),
    "sheriff=campaign": (-0.43, 0.45, 0.14),
    "sheriff=dusk": (0.1, -0.13, 0.39),
    "sheriff=off": (-0.24, 0.2, 0.11),
    "thief": (-0.02, 0.07, -0.15),
    "thin_side": (1.22, -1.04, -0.77),
    "win=all": (0.01, 0.0, -0.01),
    "win=side": (0.09, -0.2, 0.09),
    "witch": (-0.46, 0.51, 0.03),
    "wolves": (1.53, -1.46, 0.07),
}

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
