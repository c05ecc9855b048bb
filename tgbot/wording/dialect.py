"""A table that plays by a preset's rules is spoken to in its players' own words."""

from functools import lru_cache

from game.model.house_rules import CHOICES, PRESETS, HouseRules


@lru_cache(maxsize=256)
def dialect_of(rules: HouseRules) -> str:
    """The preset that these rules are nearest to, so that changing one or two keeps its words."""

    def distance(preset: str) -> int:
        return sum(rules.value(rule) != PRESETS[preset].value(rule) for rule in CHOICES)

    return min(PRESETS, key=distance)
