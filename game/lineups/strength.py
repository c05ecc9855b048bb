"""An instant estimate of who wins with a line-up, fitted to games among computer players.

A role's own part is the `strength` that it declares, and a loner's its `solo_odds`.
`python -m tests.game.fit_strength` prints fresh figures for those and for WEIGHTS.
"""

from collections.abc import Sequence
from math import exp, log

from game.model.house_rules import HouseRules
from game.model.state import VILLAGE, WOLVES
from game.rules.rulebook import ROLES

# Each feature's pull on two log-odds: that the wolves win if no loner does, and that a loner wins.
WEIGHTS: dict[str, tuple[float, float]] = {
    "base": (0.47, 0.0),
    "events=off": (0.31, 0.55),
    "harvest=always": (-0.26, -0.69),
    "harvest=card": (-0.02, 0.29),
    "lure=always": (-0.08, -0.65),
    "lure=card": (-0.08, 0.42),
    "no_finder": (0.32, 0.0),
    "others": (-0.73, 0.0),
    "pack": (2.42, -0.06),
    "reveal=off": (-0.03, -0.64),
    "sheriff=campaign": (-0.28, 0.11),
    "sheriff=dusk": (0.27, 0.14),
    "sheriff=off": (0.13, -0.64),
    "thin_side": (1.28, 0.0),
    "win=all": (-0.08, 0.31),
    "win=side": (0.0, -0.39),
    "wolves": (1.46, 0.0),
}

# The house rules that shift the odds most.
RULES = ("events", "win", "reveal", "sheriff", "lure", "harvest")


def loners(cards: Sequence[str]) -> list[str]:
    """The cards among these that start in a camp of their own."""
    return [card for card in dict.fromkeys(cards) if ROLES[card].camp not in (VILLAGE, WOLVES)]


def features(cards: Sequence[str], rules: HouseRules) -> dict[str, float]:
    """A role is a feature under its own id."""
    roles = [ROLES[card] for card in cards]
    size, wolves = len(cards), sum(role.wolf for role in roles)
    found = {"base": 1, "wolves": log(wolves), "others": log(size - wolves), "pack": wolves / size}
    # One player's power counts for less at a larger table.
    found |= dict.fromkeys((role.id for role in roles if role.copies), (10 / size) ** 0.5)
    found |= {f"{rule}={rules.value(rule)}": 1 for rule in RULES if rule in rules.changed()}
    if not any(ROLES[card].sight for card in cards):
        found["no_finder"] = 1
    if rules.win == "side":
        plain = [role.plain for role in roles if role.camp == VILLAGE]
        sides = plain.count(True), plain.count(False)
        found["thin_side"] = 1 / min(filter(None, sides), default=1)
    return found


def chances(cards: Sequence[str], rules: HouseRules) -> dict[str, float]:
    """Each side's chance. The village's takes in the lovers' and the draws, which are few."""
    for_wolves = for_loners = 0.0
    for name, x in features(cards, rules).items():
        wolves, loner = (-ROLES[name].strength, 0) if name in ROLES else WEIGHTS.get(name, (0, 0))
        for_wolves += x * wolves
        for_loners += x * loner
    estimate = {WOLVES: 0.0, VILLAGE: 0.0}
    left = 1.0
    for card in loners(cards):
        at_ten, growth = ROLES[card].solo_odds
        alone = left * logistic(for_loners + at_ten + growth * log(len(cards) / 10))
        estimate[ROLES[card].camp] = alone
        left -= alone
    return estimate | {WOLVES: left * logistic(for_wolves), VILLAGE: left * logistic(-for_wolves)}


def logistic(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))
