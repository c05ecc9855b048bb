"""First contact, help and the rule book."""

from collections.abc import Sequence

from markupsafe import Markup

from game.views import SeatView
from tgbot.chat.core.pages.buttons import Action, Link, Page, grid, link, press
from tgbot.chat.core.pages.shortcuts import invite_rows, new_game_rows, practice_button
from tgbot.chat.questions.pages import prompt
from tgbot.language.language import Language, Languages, lines, paragraphs
from tgbot.platform.delivery.message import Button
from tgbot.session.core.preferences import Preferences
from tgbot.wording import explain
from tgbot.wording.lookup import HOW_TO_PLAY
from tgbot.wording.scene import Scene

FAMILIES = {
    "roles": ("role", "office"),
    "cards": ("card", "variant"),
    "house": ("house",),
    "jargon": ("jargon",),
}


def _rules_button(langs: Languages) -> Button:
    return press(langs.label("button.rules"), Action.RULES, "")


def welcome(langs: Languages) -> Page:
    return Page(langs("welcome"), new_game_rows(langs))


def help_(langs: Languages) -> Page:
    settings = press(langs.label("menu.main"), Action.SETTINGS, "main")
    return Page(langs("help.group"), [*new_game_rows(langs), [_rules_button(langs), settings]])


def private_help(lang: Language) -> Page:
    return Page(lang("help.private"), [[practice_button(lang), _rules_button(Languages(lang))]])


def tutorial(lang: Language, bot: str) -> Page:
    rows = [[practice_button(lang)], *invite_rows(lang, bot)]
    text = paragraphs(lang("tutorial"), lang("tutorial.start_a_game"))
    return Page(text, [*rows, [_rules_button(Languages(lang))]])


def how_to_play(lang: Language) -> Page:
    return Page(lang("tutorial"), [[_rules_button(Languages(lang))]])


def own_role(scene: Scene, lang: Language, own: SeatView) -> Page:
    term, rules = f"role.{own.role}", scene.game.rules
    card = lines(
        explain.title(lang, term),
        explain.explanation(lang, term, rules),
        explain.aim(lang, own.role, rules, own.camp),
    )
    return prompt.note(scene, lang, card, [])


def role_sent(scene: Scene, lang: Language) -> Page:
    seat = link(lang.label("button.my_seat"), scene.bot, Link.DOSSIER, scene.id)
    return Page(lang("tip.role_sent"), [[seat]])


def choices(lang: Language, text: Markup, terms: Sequence[str]) -> Page:
    return Page(text, grid([press(lang.label(term), Action.RULES, term) for term in terms], 2))


def _terms(*families: str) -> list[str]:
    return [term for term in explain.terms() if term.partition(".")[0] in families]


def contents(lang: Language) -> Page:
    page = choices(lang, lang("rules.contents"), [HOW_TO_PLAY, *_terms("topic")])
    lists = [press(lang.label(f"rules.{name}"), Action.RULES, name) for name in FAMILIES]
    return Page(page.html, [*grid(lists, 2), *page.buttons])


def family(lang: Language, name: str) -> Page:
    return choices(lang, lang(f"rules.{name}"), _terms(*FAMILIES[name]))


def entry(lang: Language, term: str, preferences: Preferences, slow: bool) -> Page:
    family, _, name = term.partition(".")
    text = lines(
        explain.title(lang, term),
        explain.explanation(lang, term, preferences.rules, slow=slow),
        explain.aim(lang, name, preferences.rules) if family == "role" else None,
        explain.card_facts(lang, name, preferences.rules) if family == "card" else None,
    )
    return Page(text, picture=explain.picture_of(term) if preferences.pictures else None)
