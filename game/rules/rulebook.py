"""Finds every rule, so that adding one takes a single file in one of these packages."""

from importlib import import_module
from pkgutil import walk_packages

from game.kernel.rule import ROLES, RULES
from game.round.deck import Card, Moon, Variant

__all__ = ["CARDS", "ROLES", "VARIANTS"]

for _package in map(import_module, ("game.mechanics", "game.round", "game.rules")):
    for _module in walk_packages(_package.__path__, f"{_package.__name__}."):
        import_module(_module.name)

CARDS = {
    card.id: card
    for card in sorted(
        (rule for rule in RULES.values() if isinstance(rule, Card)),
        key=lambda card: (list(Moon).index(card.moon), card.id),
    )
}
VARIANTS = {rule.id: rule for rule in RULES.values() if isinstance(rule, Variant)}
