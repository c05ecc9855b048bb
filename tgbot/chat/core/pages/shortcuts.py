"""Buttons by which one feature's page leads to another's."""

from tgbot.chat.core.pages.buttons import Action, Link, Rows, link, press, ticked
from tgbot.language.language import Languages
from tgbot.platform.delivery.message import Button
from tgbot.session.core.pace import Pace
from tgbot.wording import paces
from tgbot.wording.scene import Scene


def guess_button(scene: Scene, langs: Languages) -> Button:
    return link(langs.label("button.guess"), scene.bot, Link.GUESS, scene.id)


def say_button(scene: Scene) -> Button:
    return link(scene.langs.label("button.say"), scene.bot, Link.SAY, scene.id)


def pace_rows(scene: Scene) -> Rows:
    labels = {pace: paces.label(scene.table, scene.langs, pace) for pace in Pace}
    return [
        [press(ticked(label, pace == scene.table.pace), Action.PACE, scene.id, pace)]
        for pace, label in labels.items()
    ]


def new_game_rows(langs: Languages) -> Rows:
    return [[press(f"🐺 {langs.label(f'pace.{pace}')}", Action.NEW_GAME, pace)] for pace in Pace]
