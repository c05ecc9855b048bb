"""The pages of `/roles`: the line-up, the roles by group, and the boards."""

from collections.abc import Callable
from functools import partial

from markupsafe import Markup

from game import lineups
from game.kernel.rule import GROUPS
from game.rules.rulebook import ROLES
from tgbot.chat.core.pages.buttons import Action, Page, press
from tgbot.chat.settings.pages.choices import Menu, fitted
from tgbot.language.language import Language, lines, paragraphs
from tgbot.session.core.preferences import Preferences
from tgbot.wording import explain


def pages(menu: Menu) -> dict[str, Callable[[], Page]]:
    return {
        "lineup": partial(_overview, menu),
        "boards": partial(_boards, menu),
        **{f"group.{group}": partial(_group, menu, group) for group in GROUPS},
    }


def warning(lang: Language, preferences: Preferences, cards: list[str]) -> Markup | None:
    chosen = preferences.lineup or preferences.lineup_changes
    favoured = lineups.lopsided(cards, preferences.rules) if chosen else None
    return lang("lobby.lopsided", side=lang(f"side.{favoured}")) if favoured else None


def _rules_offer(lang: Language, preferences: Preferences) -> Markup | None:
    preset = preferences.offered_preset
    return lang("menu.lineup.rules_offer", preset=lang(f"preset.{preset}")) if preset else None


def _cards(menu: Menu) -> list[str]:
    return menu.preferences.planned_cards(menu.players)


def _text(menu: Menu, title: str, hint: str) -> Markup:
    preferences, cards = menu.preferences, _cards(menu)
    growth = "fixed" if preferences.fixes_pack else "roles" if preferences.lineup else "grows"

    def about(lang: Language) -> Markup:
        return lines(
            lang("menu.lineup.cast", len(cards), cast=explain.cast(lang, cards)),
            lang(f"menu.lineup.{growth}"),
            warning(lang, preferences, cards),
            _rules_offer(lang, preferences) if title == "menu.lineup" else None,
            lang(hint),
        )

    return paragraphs(menu.title(title), menu.langs.each(about))


def _overview(menu: Menu) -> Page:
    preferences, cards, label = menu.preferences, _cards(menu), menu.langs.label
    pack = [
        press(f"{sign} {label(f'role.{wolf}')}", Action.SET, "role", wolf, cards.count(wolf) + step)
        for wolf in (role.id for role in ROLES.values() if role.wolf and role.copies is None)
        for sign, step in (("➖", -1), ("➕", 1))
        if cards.count(wolf) + step >= 0
    ]
    free = menu.choice("menu.lineup.free_pack", False, "board", "free_pack")
    groups = [menu.go(f"group.{group}", f"group.{group}") for group in GROUPS]
    whole = [
        menu.go("boards"),
        menu.choice("menu.lineup.surprise", preferences.surprise is not None, "board", "surprise"),
        menu.choice("menu.lineup.default", preferences.has_default_lineup, "board", "default"),
    ]
    rows = [pack, *[[free]] * preferences.fixes_pack, *fitted(groups), *fitted(whole), *menu.back()]
    if preset := preferences.offered_preset:
        rows.insert(0, [menu.choice("menu.lineup.take_rules", False, "offered", preset)])
    return Page(_text(menu, "menu.lineup", "menu.lineup.hint"), rows)


def _group(menu: Menu, group: str) -> Page:
    cards = _cards(menu)
    roles = [
        menu.toggle(f"role.{role.id}", role.id in cards, "role", role.id)
        for role in ROLES.values()
        if role.group == group and role.copies
    ]
    text = _text(menu, f"group.{group}", "menu.group.hint")
    return Page(text, fitted(roles) + menu.back("lineup"))


def _boards(menu: Menu) -> Page:
    boards = [
        menu.choice(f"board.{name}", name == menu.preferences.board, "setup", name)
        for name in lineups.BOARDS
    ]
    text = paragraphs(menu.title("menu.boards"), menu.langs("menu.boards.about"))
    return Page(text, fitted(boards) + menu.back("lineup"))
