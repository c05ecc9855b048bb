"""What may be stored of an update that is taking long: never anything that a player wrote.

Chat text also rides along in the message that a command replies to and in the bot's own message
under a button, so only known fields are kept.
"""

import json
import re

from tgbot.runtime.transport import RawUpdate

_COMMAND = re.compile(r"\s*/[a-z]", re.IGNORECASE)
_EVENTS = ("migrate_to_chat_id", "migrate_from_chat_id", "left_chat_member")
_ENVELOPE = (
    "message_id",
    "date",
    "chat",
    "from",
    "sender_chat",
    "message_thread_id",
    "is_topic_message",
)


def storable(raw: RawUpdate) -> str | None:
    """The update as JSON, or None if it is nothing without its text."""
    kept: RawUpdate
    match raw:
        case {"callback_query": {"message": dict(message)} as press}:
            kept = {"callback_query": press | {"message": _only(message)}}
        case {"message": {"text": str(text)} as message} if _COMMAND.match(text):
            kept = {"message": _only(message, "text")}
        case {"message": dict(message)} if any(event in message for event in _EVENTS):
            kept = {"message": _only(message, *_EVENTS)}
        case {"my_chat_member": change}:
            kept = {"my_chat_member": change}
        case _:
            return None
    return json.dumps({"update_id": raw["update_id"]} | kept, ensure_ascii=False)


def _only(message: RawUpdate, *more: str) -> RawUpdate:
    return {name: message[name] for name in (*_ENVELOPE, *more) if name in message}
