"""Updates as JSON: what is read of one that arrives, and what may be stored of one that waits."""

import json
import logging
import re
from typing import Annotated, Any

import msgspec
from telegram import Update

log = logging.getLogger(__name__)

RawUpdate = dict[str, Any]

UPDATE_KINDS = (
    Update.MESSAGE,
    Update.EDITED_MESSAGE,
    Update.CALLBACK_QUERY,
    Update.MY_CHAT_MEMBER,
    Update.CHAT_MEMBER,
)

_COMMAND = re.compile(r"\s*/[a-z]", re.IGNORECASE)
_EVENTS = ("migrate_to_chat_id", "migrate_from_chat_id", "left_chat_member", "new_chat_members")
_ENVELOPE = (
    "message_id",
    "date",
    "chat",
    "from",
    "sender_chat",
    "message_thread_id",
    "is_topic_message",
)


class _User(msgspec.Struct, omit_defaults=True):
    id: int
    is_bot: bool
    first_name: str
    last_name: str | None = None
    username: str | None = None
    language_code: str | None = None


class _Chat(msgspec.Struct, omit_defaults=True):
    id: int
    type: str
    title: str | None = None


class _Pressed(msgspec.Struct, omit_defaults=True):
    message_id: int
    date: Annotated[int, msgspec.Meta(ge=0, le=2**33)]
    chat: _Chat
    message_thread_id: int | None = None
    is_topic_message: bool | None = None
    # A line that waits to be relayed is in one of these.
    text: str | None = None
    reply_to_message: RawUpdate | None = None


class _Press(msgspec.Struct, omit_defaults=True):
    """All that is read of a press. It brings our own message back, which is slow to parse."""

    id: str
    user: _User = msgspec.field(name="from")
    chat_instance: str
    data: str | None = None
    message: _Pressed | None = None


def readable(raw: object) -> RawUpdate | None:
    """The update, such that the library can parse it and a database store it.

    A malformed one is cut down to its id, so that it can be acknowledged; None if it has no id.
    """
    if not isinstance(raw, dict) or not isinstance(raw.get("update_id"), int):
        return None
    try:
        update = _well_encoded(_trimmed(raw))
        # Parsing costs a tenth of a press, so it is not tried on one whose types are all known.
        if not _is_plain_press(update):
            Update.de_json(update)
    except Exception as error:
        log.warning("Ignored a malformed update (%s)", type(error).__name__)
        return {"update_id": raw["update_id"]}
    return update


def _trimmed(raw: RawUpdate) -> RawUpdate:
    if "callback_query" not in raw:
        return raw
    press = msgspec.convert(raw["callback_query"], _Press)
    return {"update_id": raw["update_id"], "callback_query": msgspec.to_builtins(press)}


def _is_plain_press(raw: RawUpdate) -> bool:
    press = raw.get("callback_query")
    return press is not None and "reply_to_message" not in press.get("message", ())


def _well_encoded(raw: RawUpdate) -> RawUpdate:
    """JSON can carry half of a surrogate pair, which no database will store."""
    try:
        msgspec.json.encode(raw)
    except UnicodeEncodeError:
        raw = json.loads(json.dumps(raw, ensure_ascii=False).encode(errors="replace"))
    return raw


def storable(update: Update, move: RawUpdate | None = None) -> str | None:
    """The update as JSON without anything that a player said, or None if that is all it is.

    Chat text also rides along in the message that a command replies to and in the bot's own
    message under a button, so only known fields are kept. `move` is what may stand for a message.
    """
    kept: RawUpdate
    match raw := update.to_dict():
        case {"callback_query": {"message": dict(message)} as press}:
            kept = {"callback_query": press | {"message": _only(message)}}
        case {"message": {"forward_origin": _}}:
            return None
        case {"message": {"text": str(text)} as message} if _COMMAND.match(text):
            kept = {"message": _only(message, "text")}
        case {"message": dict(message)} if move:
            kept = {"message": _only(message) | move}
        case {"edited_message": dict(message)} if move:
            kept = {"edited_message": _only(message, "edit_date") | move}
        case {"message": dict(message)} if any(event in message for event in _EVENTS):
            kept = {"message": _only(message, *_EVENTS)}
        case {"my_chat_member": _} | {"chat_member": _}:
            kept = raw
        case _:
            return None
    return json.dumps({"update_id": update.update_id} | kept, ensure_ascii=False)


def _only(message: RawUpdate, *more: str) -> RawUpdate:
    return {name: message[name] for name in (*_ENVELOPE, *more) if name in message}
