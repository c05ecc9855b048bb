"""First contact, help and the rule book."""

from collections.abc import Sequence

from markupsafe import Markup

from tgbot.delivery.letter import Button
from tgbot.i18n.voice import Chorus, Voice, lines
from tgbot.table.preferences import Preferences
from tgbot.views import explain
from tgbot.views.buttons import Action, Page, grid, press
from tgbot.views.lobby import new_game_rows

FAMILIES = {
    "roles": ("role", "office"),
    "cards": ("card", "variant"),
    "house": ("house",),
}


def _rules_button(chorus: Chorus) -> Button:
    return press(chorus.label("button.rules"), Action.RULES, "")


def welcome(chorus: Chorus) -> Page:
    return Page(chorus("welcome"), new_game_rows(chorus))


def help_(chorus: Chorus) -> Page:
    settings = press(chorus.label("menu.main"), Action.SETTINGS, "main")
    return Page(chorus("help.group"), [*new_game_rows(chorus), [_rules_button(chorus), settings]])


def private_help(voice: Voice) -> Page:
    return Page(voice("help.private"), [[_rules_button(Chorus(voice))]])


def tutorial(voice: Voice, bot: str) -> Page:
    invite = Button(voice.label("button.add_to_group"), url=f"https://t.me/{bot}?startgroup=new")
    return Page(voice("tutorial"), [[_rules_button(Chorus(voice))], [invite]])


def choices(voice: Voice, text: Markup, terms: Sequence[str]) -> Page:
    return Page(text, grid([press(voice.label(term), Action.RULES, term) for term in terms], 2))


def _terms(*families: str) -> list[str]:
    return [term for term in explain.TERMS if term.partition(".")[0] in families]


def contents(voice: Voice) -> Page:
    page = choices(voice, voice("rules.contents"), _terms("topic"))
    lists = [press(voice.label(f"rules.{name}"), Action.RULES, name) for name in FAMILIES]
    return Page(page.html, [lists, *page.buttons])


def family(voice: Voice, name: str) -> Page:
    return choices(voice, voice(f"rules.{name}"), _terms(*FAMILIES[name]))


def entry(voice: Voice, term: str, preferences: Preferences, slow: bool) -> Page:
    family, _, name = term.partition(".")
    text = lines(
        explain.title(voice, term),
        explain.explanation(voice, term, preferences.rules, slow=slow),
        explain.card_facts(voice, name, preferences.rules) if family == "card" else None,
    )
    return Page(text, picture=explain.picture_of(term) if preferences.pictures else None)
