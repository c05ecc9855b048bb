"""The house rules in the groups in which menus show them. Each is titled `menu.NAME`."""

from game.model.house_rules import CHOICES

_LISTED = {
    "moons": ("events", "vouching", "lure", "harvest", "pact_price"),
    "days": (
        *("sheriff", "sheriff_votes", "badge", "speech", "ballot", "tie"),
        *("confess", "campaign_confess"),
    ),
    "deaths": ("reveal", "last_words", "win", "knife_first", "first_victim"),
}
SECTIONS = {name: tuple(r for r in rules if r in CHOICES) for name, rules in _LISTED.items()}
SECTIONS["powers"] = tuple(r for r in CHOICES if not any(r in s for s in _LISTED.values()))
