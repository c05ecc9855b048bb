"""Roles, cards and rules in words, as a group has them set."""

from collections import Counter
from collections.abc import Collection, Iterable
from itertools import count, takewhile

from markupsafe import Markup

from game.model.house_rules import CHOICES, HouseRules
from game.round.deck import Moon
from game.rules.rulebook import CARDS, ROLES, VARIANTS
from tgbot import pictures
from tgbot.language.language import Language, filled, lines

MOONS = {Moon.FULL: "🌕", Moon.NEW: "🌒", Moon.DARK: "🌑"}
TOPICS = (
    *("round", "ballot", "victory", "lovers", "costumes", "cards", "paces", "orders", "absence"),
    *("typing", "statements", "graveyard"),
)
JARGON = (
    *("checked_good", "checked_wolf", "saved", "fake_claim", "badge_plan", "call_the_vote"),
    *("power_roles", "no_kill", "cure"),
)

# These speak of men, women, age or clothes.
_ABOUT_COSTUMES = (
    *("seniors_banquet", "saturday_ball", "gone_hunting", "woodland_gathering", "flood"),
    *("little_rascal", "spiritualism_1", "spiritualism_2", "spiritualism_3", "spiritualism_4"),
    "spiritualism_5",
)

# The house rules that change what a term means. A role declares its own.
_BEARS_ON = {
    "office.sheriff": ("sheriff", "sheriff_votes", "badge"),
    "card.devils_pact": ("pact_price",),
    "topic.round": ("speech", "reveal", "last_words"),
    "topic.ballot": ("ballot", "tie"),
    "topic.victory": ("win", "knife_first"),
    "topic.lovers": ("cupid_side", "hunter_grief"),
    "topic.cards": ("events",),
    **{f"variant.{variant}": (variant,) for variant in VARIANTS},
}


def terms() -> list[str]:
    """All that `/rules` explains. Of two that share a name, it means the earlier."""
    return [
        *(f"role.{role}" for role in ROLES),
        "office.sheriff",
        *(f"card.{card}" for card in CARDS),
        *(f"variant.{variant}" for variant in VARIANTS),
        *(f"topic.{topic}" for topic in TOPICS),
        *(f"jargon.{word}" for word in JARGON),
        *(f"house.{rule}" for rule in CHOICES),
    ]


def setting(lang: Language, rules: HouseRules, rule: str) -> Markup:
    value = lang(value_key(rule, rules.value(rule)))
    return lang("pair", name=lang(f"house.{rule}"), value=value)


def value_key(rule: str, value: str) -> str:
    return f"house.{'variant' if rule in VARIANTS else rule}.{value}"


def aim(lang: Language, role: str, rules: HouseRules, camp: str = "") -> Markup:
    """A role's side and how it wins. `camp` is that of a seat that may have turned."""
    camp = camp or ROLES[role].camp
    own = [f"role.{role}.aim"] if camp == ROLES[role].camp else []
    how = lang(lang.first_of(*own, f"aim.{camp}.{rules.win}", f"aim.{camp}"))
    return lang("aim", side=lang(f"side.{camp}"), aim=how)


def _bearing_on(term: str) -> tuple[str, ...]:
    family, _, name = term.partition(".")
    if family == "role":
        return ROLES[name].house_rules
    return (name,) if family == "house" else _BEARS_ON.get(term, ())


def _settings(lang: Language, rules: HouseRules, names: Iterable[str]) -> Markup:
    return lines(*(Markup("▫️ ") + setting(lang, rules, name) for name in names))


def _essentials(lang: Language, term: str, rules: HouseRules, *, slow: bool) -> Markup:
    family, _, name = term.partition(".")
    story = filled("<i>{}</i>", lang(f"{term}.story")) if lang.has(f"{term}.story") else None
    if family == "card":
        costumes = lang("tip.means_costumes") if name in _ABOUT_COSTUMES else None
        return lines(story, card_rule(lang, name, rules, slow=slow), costumes)
    harvest = f"harvest.{name}"
    changed = rules.harvest == "always" and family in ("role", "office") and lang.has(harvest)
    note = lang("under_harvest", change=lang(harvest)) if changed else None
    return lines(story, _rule(lang, term), note)


def explanation(lang: Language, term: str, rules: HouseRules, *, slow: bool = False) -> Markup:
    """With its exceptions, and every house rule that bears on it."""
    fine = lang(f"{term}.fine") if lang.has(f"{term}.fine") else None
    settings = _settings(lang, rules, _bearing_on(term))
    return lines(_essentials(lang, term, rules, slow=slow), fine, settings)


def in_brief(lang: Language, term: str, rules: HouseRules, *, slow: bool = False) -> Markup:
    """As it is dealt or drawn: with only the house rules that the group has changed."""
    changed = [rule for rule in _bearing_on(term) if rule in rules.changed()]
    has_more = term.startswith("role.") and lang.has(f"{term}.fine")
    more = lang("rules.more", name=lang(term)) if has_more else None
    return lines(_essentials(lang, term, rules, slow=slow), _settings(lang, rules, changed), more)


def _rule(lang: Language, term: str) -> Markup:
    if term != "variant.harvest":
        return lang(f"{term}.rule")
    holders = [*(f"role.{role}" for role in ROLES), "office.sheriff"]
    changes = [
        Markup("• ") + lang("pair", name=lang(holder), value=lang(key))
        for holder in holders
        if lang.has(key := f"harvest.{holder.partition('.')[2]}")
    ]
    return lines(lang(f"{term}.rule"), *changes)


def card_rule(lang: Language, card: str, rules: HouseRules, *, slow: bool = False) -> Markup:
    for variant in VARIANTS.values():
        if variant.card == card and rules.value(variant.id) == "card":
            term = f"variant.{variant.id}"
            return lines(lang("card.brings", variant=lang(term)), _rule(lang, term))
    key = f"card.{card}.rule"
    return lang(lang.first_of(f"{key}.slow", key) if slow else key)


def card_facts(lang: Language, card: str, rules: HouseRules) -> Markup:
    """What is left unsaid when a card is read out."""
    needs = f"card.{card}.needs"
    unused = rules.events == "off" or card in rules.left_out
    riddles = takewhile(lang.has, (f"riddle.{card}.{number}" for number in count(1)))
    return lines(
        *(Markup("• ") + lang(riddle) for riddle in riddles),
        lang(f"moon.{CARDS[card].moon}"),
        lang("card.needs", needs=lang(needs)) if lang.has(needs) else None,
        lang("card.unused") if unused else None,
    )


def title(lang: Language, term: str) -> Markup:
    family, _, name = term.partition(".")
    emoji = MOONS[CARDS[name].moon] if family == "card" else "📖"
    return filled("{} <b>{}</b>", emoji, lang(term))


def picture_of(term: str) -> str | None:
    family, _, name = term.partition(".")
    key = {"role": f"role-{name}", "office": name}.get(family, "")
    if family == "card":
        key = f"moon-{CARDS[name].moon}"
    return key if pictures.has(key) else None


def cast(lang: Language, cards: Iterable[str]) -> Markup:
    counts = Counter(cards)
    return lang("comma").join(
        lang(f"role.{role}") + (f" ×{counts[role]}" if counts[role] > 1 else "")
        for role in ROLES
        if counts[role]
    )


def _touches(rule: str, lineup: Collection[str]) -> bool:
    """A rule of some roles needs them all at the table. The Werewolf's hold for any pack."""
    holders = {name for name, role in ROLES.items() if rule in role.house_rules}
    return "werewolf" in holders or holders <= set(lineup)


def departures(lang: Language, rules: HouseRules, lineup: Collection[str]) -> list[Markup]:
    """Each way in which a group's rules differ from the default, for that line-up."""
    found = [setting(lang, rules, rule) for rule in rules.changed() if _touches(rule, lineup)]
    for key, cards in (("dark_moons", rules.dark_moons), ("left_out", rules.left_out)):
        if cards and rules.events == "on":
            names = lang("comma").join(lang(f"card.{card}") for card in cards)
            found.append(lang("pair", name=lang(f"menu.{key}"), value=names))
    return [Markup("▫️ ") + line for line in found]
