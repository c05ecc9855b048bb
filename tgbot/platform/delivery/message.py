"""What a job may ask to have shown in a chat. The outbox stores fields by name, less defaults."""

import html
import re
from collections.abc import Sequence
from enum import IntEnum, StrEnum

import msgspec


class Urgency(IntEnum):
    QUESTION = 0
    POST = 1
    STATUS = 2
    # Whatever people can cause at will: answers to commands, menus, relayed talk, translations.
    # It uses only the budget that the game leaves in its chat. When too much waits the oldest is
    # dropped, unless it is a line of a game.
    CHATTER = 3


class Previous(StrEnum):
    """What becomes of a slot's older message once a send has taken the slot over."""

    KEEP = "keep"
    CLEAR_BUTTONS = "clear_buttons"
    DELETE = "delete"  # one that is too old to delete loses its buttons


class Button(msgspec.Struct, frozen=True, omit_defaults=True):
    text: str
    data: str | None = None
    url: str | None = None
    style: str | None = None  # primary, success or danger
    web_app: str | None = None  # a Mini App's address; in private chats only


class OutgoingMessage(msgspec.Struct, frozen=True, omit_defaults=True):
    chat_id: int
    html: str
    buttons: Sequence[Sequence[Button]] = ()
    thread_id: int | None = None
    slot: str | None = None  # names the message within its chat, for later edits
    game_id: int | None = None  # a game's messages are kept while its group refuses them
    silent: bool = False
    pin: bool = False
    revive: bool = False  # an edit of a message that is gone sends it anew
    urgency: Urgency = Urgency.POST
    live: bool = False
    defers: bool = False  # it waits for every other game's messages, in its own chat too
    opens_window: bool = False  # the game's window counts from this message's delivery
    picture: str | None = None  # a key without ":" is a fixed picture, uploaded once
    not_before: float | None = None
    previous: Previous = Previous.KEEP
    reply_to: int | None = None
    sticker: str | None = None  # a file id; `html` goes only if the sticker cannot
    voice: str | None = None  # a file id; `html` is its caption
    mergeable: bool = False  # lines of chatter that pile up may go as one message
    otherwise: tuple["OutgoingMessage", ...] = ()  # sent if this is given up on; to any chat


def visible_length(markup: str) -> int:
    """The length that Telegram limits: UTF-16 units, without the tags."""
    visible = html.unescape(re.sub(r"<[^>]*>", "", markup))
    return len(visible.encode("utf-16-le", "replace")) // 2
