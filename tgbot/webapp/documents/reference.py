"""The rule book as a table has it set, and a person's records."""

from collections.abc import Iterable

from game.kernel.rule import GROUPS
from game.model.house_rules import HouseRules
from game.round.deck import Moon
from game.rules.rulebook import CARDS, ROLES
from tgbot.language.catalog import catalog
from tgbot.language.language import Language, lines
from tgbot.language.parsing.phrases import simplified
from tgbot.records.achievements import ACHIEVEMENTS
from tgbot.records.tallies import Career
from tgbot.webapp.documents.common import Json, caption, term
from tgbot.wording import club, explain


def _names(key: str) -> list[str]:
    """People know a role by its name in any language, whichever they read."""
    names = [name for lang in catalog().by_code.values() for name in lang.names(key)]
    return list(dict.fromkeys([*names, *map(simplified, names), key.partition(".")[2]]))


def reference(lang: Language, rules: HouseRules, *, slow: bool) -> list[Json]:
    def entry(key: str) -> Json:
        family, _, name = key.partition(".")
        text = lines(
            explain.aim(lang, name, rules) if family == "role" else None,
            explain.explanation(lang, key, rules, slow=slow),
            explain.card_facts(lang, name, rules) if family == "card" else None,
        )
        return term(lang, key) | {"names": _names(key), "text": text}

    def shelf(title: str, groups: dict[str, Iterable[str]]) -> Json:
        listed = {name: [entry(key) for key in keys] for name, keys in groups.items()}
        filled = [
            {"name": caption(lang, n), "entries": found} for n, found in listed.items() if found
        ]
        return {"name": caption(lang, title), "groups": filled}

    def family(name: str) -> list[str]:
        return [key for key in explain.terms() if key.startswith(f"{name}.")]

    roles: dict[str, Iterable[str]] = {
        f"group.{group}": [f"role.{role.id}" for role in ROLES.values() if role.group == group]
        for group in GROUPS
    }
    cards: dict[str, Iterable[str]] = {
        f"screen.moon.{moon}": [f"card.{card.id}" for card in CARDS.values() if card.moon == moon]
        for moon in Moon
    }
    return [
        shelf("rules.roles", roles | {"screen.offices": family("office")}),
        shelf("rules.cards", cards | {"screen.variants": family("variant")}),
        shelf("screen.topics", {"screen.topics": family("topic"), "rules.house": family("house")}),
    ]


def career(lang: Language, record: Career, *, with_computers: bool) -> Json:
    def score(role: str) -> Json:
        text = lang.label("stats.score", record.played[role], won=record.won[role])
        return term(lang, f"role.{role}") | {"score": text}

    feats = [
        {
            "name": lang.label(f"feat.{name}"),
            "how": lang.label(f"feat.{name}.how"),
            "earned": name in record.achievements,
        }
        for name in sorted(ACHIEVEMENTS, key=lambda name: name not in record.achievements)
    ]
    return {
        "title": caption(lang, "stats.with_computers" if with_computers else "stats.with_people"),
        "played": record.played.total(),
        "won": record.won.total(),
        "survived": record.survived,
        "roles": [score(role) for role in ROLES if record.played[role]],
        "aim": club.aim(lang, record),
        "feats": feats,
    }
