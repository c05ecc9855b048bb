"""Buttons that open the Mini App. Each list of rows is empty if there is none."""

from tgbot.chat.core.pages.buttons import Link, Page, Rows, link
from tgbot.language.language import Language
from tgbot.platform.delivery.message import Button
from tgbot.wording.scene import Scene


def in_group(scene: Scene) -> Rows:
    """Only a private chat can have a button for an app, unless that is the bot's Main Mini App."""
    if scene.table.app_url is None:
        return []
    label = scene.langs.label("button.app")
    if scene.table.has_main_app:
        return [[Button(label, url=f"https://t.me/{scene.bot}?startapp={scene.id}")]]
    return [[link(label, scene.bot, Link.APP, scene.id)]]


def _to_tab(scene: Scene, label: str, tab: str) -> Rows:
    if scene.table.app_url is None:
        return []
    return [[Button(label, web_app=f"{scene.table.app_url}?game={scene.id}&tab={tab}")]]


def to_own_seat(scene: Scene, lang: Language) -> Rows:
    return _to_tab(scene, lang.label("button.app"), "seat")


def to_stage(scene: Scene, lang: Language) -> Rows:
    return _to_tab(scene, lang.label("button.stage"), "stage")


def invitation(lang: Language, app_url: str, game_id: int) -> Page:
    button = Button(lang.label("button.app"), web_app=f"{app_url}?game={game_id}")
    return Page(lang("app_link"), [[button]])
