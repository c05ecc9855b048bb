"""What buttons and deep links carry. Buttons outlive releases, so a code keeps its meaning."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from markupsafe import Markup

from tgbot.platform.delivery.message import Button
from tgbot.wording import invitation

VERSION = "1"

Rows = list[list[Button]]
# Telegram takes 100. The rest are for the foot of the page.
MOST_BUTTONS = 90


class Page(NamedTuple):
    html: Markup
    buttons: Sequence[Sequence[Button]] = ()
    picture: str | None = None


class Action(StrEnum):
    NEW_GAME = "new"
    REMATCH = "again"
    BEGIN = "begin"
    LEAVE = "leave"
    COMPUTERS = "bots"
    PACE = "pace"
    ANSWER = "a"
    ANSWER_IN_DOSSIER = "d"
    OFFER = "sure"
    CONFIRM_ANSWER = "dare"
    MOVE = "move"
    NO_MOVE = "nomove"
    EMBLEM = "art"
    CIRCLE = "circle"
    ORDERS = "orders"
    ORDER_FORM = "form"
    ORDER = "o"
    PLAN = "plan"
    CLAIM = "claim"
    RELAY = "relay"
    GUESS = "guess"
    TOOLS = "tools"
    TOOL_MENU = "toolmenu"
    TOOL = "tool"
    SETTINGS = "settings"
    MENU = "menu"
    SET = "set"
    LANGUAGE = "lang"
    ZONE = "zone"
    START_ZONE = "startzone"
    SLEEP = "sleep"
    RULES = "rules"
    FORGET = "forget"
    PROOF = "here"
    CATCH_UP = "missed"
    ASK_AGAIN = "ask"
    PRACTICE = "try"
    WATCH = "watch"
    CONSOLE = "lead"
    HISTORY = "past"
    TOP = "top"
    SCHEDULE = "every"


class Link(StrEnum):
    JOIN = "join"
    SEAT = "seat"
    DOSSIER = "me"
    CATCH_UP = "missed"
    NEXT_GAME = "next"
    APP = "app"
    SAY = "say"
    GUESS = "guess"
    ROOM = invitation.KIND
    CONSOLE = "lead"


# In place of an option: "nobody", "confirm my ticks", "take the order back".
PASS, CONFIRM, CLEAR = "-", "ok", "x"


def press(label: str, action: Action, *values: object, style: str | None = None) -> Button:
    return Button(label, press_data(action, *values), style=style)


def press_data(action: Action, *values: object) -> str:
    return ":".join(map(str, (VERSION, action, *values)))


def read_press(data: str) -> tuple[str, list[str]]:
    version, action, *values = [*data.split(":"), ""] if ":" not in data else data.split(":")
    return (action, values) if version == VERSION else ("", [])


def read_number(value: str) -> int | None:
    """None unless it is plain digits that a database column can hold."""
    return int(value) if value.isascii() and value.isdigit() and len(value) < 19 else None


def link(label: str, bot: str, to: Link, *values: object, style: str | None = None) -> Button:
    payload = "_".join(map(str, (to, *values)))
    return Button(label, url=f"https://t.me/{bot}?start={payload}", style=style)


def grid(buttons: Sequence[Button], columns: int) -> Rows:
    return [list(buttons[i : i + columns]) for i in range(0, len(buttons), columns)]


def ticked(label: str, chosen: bool) -> str:
    return f"✅ {label}" if chosen else label
