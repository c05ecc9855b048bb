"""The filters and patterns that the wiring uses."""

import re

from telegram import Message
from telegram.ext import filters

from tgbot.chat.core.pages.buttons import VERSION
from tgbot.language import vocabulary

# Editing or forwarding a command does not give it.
_TYPED = filters.UpdateType.MESSAGE & ~filters.FORWARDED

GROUP = filters.ChatType.GROUPS & _TYPED
PRIVATE = filters.ChatType.PRIVATE & _TYPED
GROUP_TALK = (
    filters.ChatType.GROUPS & filters.UpdateType.MESSAGES & (filters.TEXT | filters.ATTACHMENT)
)
PRIVATE_TALK = filters.ChatType.PRIVATE & filters.UpdateType.MESSAGES & ~filters.StatusUpdate.ALL


class DeepLink(filters.MessageFilter):
    """`/start KIND_VALUE_VALUE`, in a private chat."""

    def __init__(self, kind: str) -> None:
        super().__init__()
        self.kind = kind

    def filter(self, message: Message) -> bool:
        payload = (message.text or "").partition(" ")[2]
        typed = not (message.edit_date or message.forward_origin)
        return message.chat.type == "private" and typed and payload.split("_")[0] == self.kind


class _ForThisBot(filters.MessageFilter):
    """In a group, a command that names no bot may be another's."""

    def filter(self, message: Message) -> bool:
        bot = (message.text or "").partition(" ")[0].partition("@")[2]
        return bot == message.get_bot().username.lower() if bot else message.chat.type == "private"


class _NamesAMove(filters.MessageFilter):
    def filter(self, message: Message) -> bool:
        return vocabulary.is_move_command(message.text or "")


# Every move's word is a command too, which is read with the rest of what players type.
OUR_COMMAND = _TYPED & filters.COMMAND & _ForThisBot() & ~_NamesAMove()


def button(action: str) -> str:
    """The pattern of the data that buttons of this action carry."""
    return f"{VERSION}:{re.escape(action)}(?::|$)"
