"""Buttons by which one feature's page leads to another's."""

from tgbot.chat.core.pages.buttons import Action, Link, Page, Rows, link, press, ticked
from tgbot.language.language import Language, Languages
from tgbot.platform.delivery.message import Button
from tgbot.session.core.pace import CLOCKED_PACES, GROUP_PACES
from tgbot.wording import paces
from tgbot.wording.panels import Key, Panel
from tgbot.wording.scene import Scene

_ADMIN_RIGHTS = "pin_messages+delete_messages+manage_tags"


def guess_button(scene: Scene, langs: Languages) -> Button:
    return link(langs.label("button.guess"), scene.bot, Link.GUESS, scene.id)


def say_button(scene: Scene) -> Button:
    return link(scene.langs.label("button.say"), scene.bot, Link.SAY, scene.id)


def pace_rows(scene: Scene) -> Rows:
    labels = {pace: paces.label(scene.table, scene.langs, pace) for pace in CLOCKED_PACES}
    return [
        [press(ticked(label, pace == scene.table.pace), Action.PACE, scene.id, pace)]
        for pace, label in labels.items()
        if scene.table.pace.tempo.has_clock
    ]


def new_game_rows(langs: Languages) -> Rows:
    return [
        [press(f"🐺 {langs.label(f'pace.{pace}')}", Action.NEW_GAME, pace)] for pace in GROUP_PACES
    ]


def invite_rows(lang: Language, bot: str) -> Rows:
    """The first link offers only groups where the person can appoint admins, hence the second."""
    url = f"https://t.me/{bot}?startgroup=new"
    return [
        [Button(lang.label("button.add_to_group"), url=f"{url}&admin={_ADMIN_RIGHTS}")],
        [Button(lang.label("button.add_as_member"), url=url)],
    ]


def practice_button(lang: Language) -> Button:
    return press(lang.label("button.practice"), Action.PRACTICE, "new", style="success")


def panel_page(panel: Panel, action: Action, *values: object) -> Page:
    def button(key: Key) -> Button:
        label = ticked(key.label, key.chosen)
        return press(label, action, *values, key.name, key.value, style=key.style)

    return Page(panel.text, [[*map(button, row)] for row in panel.rows])
