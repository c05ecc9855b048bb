"""A table's line-up, house rules and cards, with the means to change them for whoever may."""

from collections import Counter

from game import lineups
from game.kernel.rule import GROUPS, Role
from game.model.house_rules import CHOICES, PRESETS, HouseRules
from game.round.deck import Moon
from game.rules.rulebook import CARDS, ROLES
from tgbot.language.language import Language, Languages, lines
from tgbot.session.core.pace import CLOCKED_PACES, Pace
from tgbot.session.views import TableView
from tgbot.webapp.documents.common import Json, caption, cast, term
from tgbot.webapp.documents.village import Status
from tgbot.wording import explain, paces
from tgbot.wording.scene import Scene
from tgbot.wording.sections import SECTIONS

DEFAULT_BOARD = "default"
SURPRISE_BOARD = "surprise"

_TOOLS = {
    "add_computer": "button.add_computer",
    "remove_computer": "button.remove_computer",
    "begin": "button.begin",
    "extend": "tool.extend",
    "pause": "tool.pause",
    "resume": "tool.resume",
}


def setup(scene: Scene, lang: Language, status: Status, *, in_charge: bool) -> Json:
    table, game = scene.table, scene.table.game
    editable = in_charge and status == "lobby"
    has_clock = table.pace.tempo.has_clock
    rules = game.rules if game else table.preferences.rules
    about = [] if editable else [lang(f"pace.{table.pace}")]
    if table.host_id:
        about.append(lang("lobby.host", name=table.host_name))
    if status == "lobby":
        about.append(lang("screen.host_may"))
    return {
        "editable": editable,
        "about": lines(*about),
        "paces": [_pace(table, lang, pace) for pace in CLOCKED_PACES if editable and has_clock],
        "tools": [
            {"id": t, "name": lang.label(_TOOLS[t])} for t in _tools(scene, status) if in_charge
        ],
        "presets": [_choice(lang, "preset", name, each == rules) for name, each in PRESETS.items()],
        "sections": [
            {
                "name": caption(lang, f"menu.{name}"),
                "rules": [_rule(lang, rules, r) for r in listed],
            }
            for name, listed in SECTIONS.items()
        ],
        **_deck(lang, rules),
        **({"cast": cast(lang, game.lineup)} if game else _lineup(scene, lang)),
    }


def _tools(scene: Scene, status: Status) -> list[str]:
    if status == "lobby":
        has_computers = len(scene.table.people) < len(scene.table.players)
        return ["add_computer", *["remove_computer"] * has_computers, "begin"]
    if status == "running":
        return [*["extend"] * scene.table.timed, "resume" if scene.table.paused_until else "pause"]
    return []


def _pace(table: TableView, lang: Language, pace: Pace) -> Json:
    name = paces.label(table, Languages(lang), pace)
    return {"id": pace, "name": name, "chosen": pace == table.pace}


def _choice(lang: Language, family: str, name: str, chosen: bool) -> Json:
    return {"id": name, "name": lang.label(f"{family}.{name}"), "chosen": chosen}


def _rule(lang: Language, rules: HouseRules, rule: str) -> Json:
    return {
        "id": rule,
        "name": lang.label(f"house.{rule}"),
        "value": rules.value(rule),
        "changed": rule in rules.changed(),
        "values": [
            {"id": v, "name": lang.label(explain.value_key(rule, v))} for v in CHOICES[rule]
        ],
    }


def _deck(lang: Language, rules: HouseRules) -> Json:
    def switch(card: str, on: bool) -> Json:
        return term(lang, f"card.{card}") | {"id": card, "on": on}

    cards = CARDS.values() if rules.events == "on" else ()
    return {
        "cards": [switch(card.id, card.id not in rules.left_out) for card in cards],
        "dark_moons": [
            switch(c.id, c.id in rules.dark_moons) for c in cards if c.moon == Moon.DARK
        ],
    }


def _lineup(scene: Scene, lang: Language) -> Json:
    preferences = scene.table.preferences
    size = preferences.smallest_table(len(scene.table.players))
    cards = preferences.cards(size)
    counts, favourite = Counter(cards), lineups.lopsided(cards, preferences.rules)
    default = {"name": lang.label("menu.lineup.default"), "chosen": preferences.has_default_lineup}
    surprise = {"name": lang.label("menu.lineup.surprise"), "chosen": bool(preferences.surprise)}
    groups = {
        group: [role for role in ROLES.values() if role.group == group and not _fills_up(role)]
        for group in GROUPS
    }
    return {
        "cast": cast(lang, cards),
        "size": lang.label("screen.size", size),
        "warning": favourite and lang("lobby.lopsided", side=lang(f"side.{favourite}")),
        "offer": preferences.offered_preset and _offer(lang, preferences.offered_preset),
        "boards": [
            {"id": DEFAULT_BOARD, **default},
            {"id": SURPRISE_BOARD, **surprise},
            *(_choice(lang, "board", name, name == preferences.board) for name in lineups.BOARDS),
        ],
        "groups": [
            {
                "name": caption(lang, f"group.{group}"),
                "roles": [_role(lang, role, counts[role.id]) for role in roles],
            }
            for group, roles in groups.items()
            if roles
        ],
    }


def _offer(lang: Language, preset: str) -> Json:
    """A line-up never changes the house rules. Those that it is made for are a tap away."""
    return {
        "preset": preset,
        "text": lang("menu.lineup.rules_offer", preset=lang(f"preset.{preset}")),
        "name": lang.label("menu.lineup.take_rules"),
    }


def _fills_up(role: Role) -> bool:
    return role.copies is None and not role.wolf


def _role(lang: Language, role: Role, count: int) -> Json:
    """`fewer` and `more` are the counts that its two buttons ask for."""
    step = role.copies or 1
    return term(lang, f"role.{role.id}") | {
        "id": role.id,
        "count": count,
        "fewer": count - step if count else None,
        "more": None if count and role.copies else count + step,
    }
