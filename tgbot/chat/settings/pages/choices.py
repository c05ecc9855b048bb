"""What the pages of `/settings` share. A button names the value that it sets, so it can repeat."""

from collections.abc import Sequence

from markupsafe import Markup

from tgbot.chat.core.pages.buttons import Action, Rows, press, ticked
from tgbot.language.language import Languages, filled
from tgbot.language.parsing.names import columns
from tgbot.platform.delivery.message import Button
from tgbot.session.core.pace import Pace
from tgbot.session.core.preferences import SWITCHES, Preferences

# The columns of text that a phone shows on a button of half the width.
_HALF_A_ROW = 20


def fitted(buttons: Sequence[Button]) -> Rows:
    """Two to a row where a phone can show both labels, whether they are ticked or not."""
    rows: Rows = []
    for button in buttons:
        if rows and len(rows[-1]) == 1 and all(map(_is_short, (rows[-1][0], button))):
            rows[-1].append(button)
        else:
            rows.append([button])
    return rows


def _is_short(button: Button) -> bool:
    return columns(button.text.removeprefix(ticked("", True))) <= _HALF_A_ROW


class Menu:
    def __init__(
        self, langs: Languages, preferences: Preferences, pace: Pace, players: int
    ) -> None:
        self.langs = langs
        self.preferences = preferences
        self.pace = pace
        self.players = players

    def go(self, page: str, key: str = "") -> Button:
        return press(self.langs.label(key or f"menu.{page}"), Action.MENU, page)

    def back(self, page: str = "main") -> Rows:
        return [[self.go(page, "button.back")]]

    def title(self, key: str) -> Markup:
        return filled("<b>{}</b>", self.langs.label(key))

    def choice(self, key: str, chosen: bool, *values: object) -> Button:
        return press(ticked(self.langs.label(key), chosen), Action.SET, *values)

    def toggle(self, key: str, on: bool, *what: object) -> Button:
        return self.choice(key, on, *what, int(not on))

    def switches(self, page: str) -> Rows:
        return [
            [self.toggle(f"menu.{name}", getattr(self.preferences, switch.field), name)]
            for name, switch in SWITCHES.items()
            if switch.page == page
        ]
