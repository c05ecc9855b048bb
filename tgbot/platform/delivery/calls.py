"""Makes the Bot API call for one operation, and makes sense of Telegram's answer.

Troubles of the whole chat are raised for the sender: floods, outages, a move, a lost chat.
"""

import hashlib
import logging
from contextlib import suppress
from functools import partial
from typing import Any

import msgspec
from msgspec.structs import replace
from telegram import (
    Bot,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    LinkPreviewOptions,
    Message,
    ReplyParameters,
    WebAppInfo,
)
from telegram.constants import MessageLimit, ParseMode
from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter

from tgbot.platform.delivery.message import Button, OutgoingMessage, Previous, visible_length
from tgbot.platform.delivery.operations import (
    Kind,
    Operation,
    Outcome,
    SlotState,
    aimed_at,
    own_slot,
)
from tgbot.platform.delivery.pictures import SendPicture

log = logging.getLogger(__name__)

_MESSAGE_GONE = ("message to edit not found", "message_id_invalid", "can't be edited", "upgraded")
_TOPIC_GONE = ("thread not found", "topic_closed", "topic_deleted")
_NO_CHAT = "chat not found"
_SILENCED = ("rights", "write_forbidden", "chat_restricted", "send_plain_forbidden")
_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)
_OWN = "own"  # the value of a deletion that falls back on clearing the buttons


class Silenced(Exception):
    """The bot is in the group but may not write there."""


def is_metered(operation: Operation) -> bool:
    """Whether performing it takes a send or an edit."""
    if operation.kind is not Kind.EDIT:
        return operation.kind in (Kind.SEND, Kind.CLEAR_BUTTONS)
    if operation.slot_state is None or operation.hands_over:
        return False
    if operation.slot_state.message_id is None:
        return operation.message.revive
    return operation.slot_state.digest != _digest(operation.message)


def given_up(operation: Operation) -> Outcome:
    instead = tuple(Operation(Kind.SEND, message) for message in operation.message.otherwise)
    if operation.kind is not Kind.SEND or operation.is_chatter:
        return Outcome(operation, follow_ups=instead)
    # A post that failed still takes its slot over, or its edits would reach an older message.
    gone = SlotState(pinned=operation.message.pin)
    return Outcome(operation, slot_state=gone, follow_ups=instead + _close_previous(operation))


class Calls:
    def __init__(self, bot: Bot, send_picture: SendPicture) -> None:
        self._bot = bot
        self._send_picture = send_picture

    async def perform(self, operation: Operation) -> Outcome:
        if operation.target is not None:
            return await self._on_target(operation, operation.target)
        if operation.kind not in (Kind.SEND, Kind.EDIT):
            return _on_slot(operation)
        if operation.hands_over:
            return _move_to_own_slot(operation)
        if not is_metered(operation):
            return Outcome(operation)
        try:
            return await self._write(operation)
        except (BadRequest, Forbidden) as error:
            if _says(error, _NO_CHAT):
                raise Forbidden(error.message) from None
            if _says(error, *_SILENCED):
                raise Silenced from None
            if isinstance(error, Forbidden):
                raise
            chat_id = operation.message.chat_id
            log.warning("Telegram refused to %s in chat %d: %s", operation.kind, chat_id, error)
            return given_up(operation)

    async def _write(self, operation: Operation) -> Outcome:
        """No button may cost a message. Refusals do not say which it was, so each kind is tried."""
        attempt, state = operation, operation.slot_state
        while True:
            try:
                if operation.kind is Kind.EDIT and state and state.message_id:
                    return replace(await self._edit(attempt, state), operation=operation)
                return replace(await self._send(attempt), operation=operation)
            except BadRequest as error:
                if not any(attempt.message.buttons) or _says(error, _NO_CHAT, *_SILENCED):
                    raise
                chat_id = operation.message.chat_id
                log.warning("Refused in chat %d (%s); trying with fewer buttons", chat_id, error)
                attempt = replace(attempt, message=_with_fewer_buttons(attempt.message))

    async def _on_target(self, operation: Operation, target: int) -> Outcome:
        """Many groups allow none of these, so a refusal is no news."""
        bot, chat_id = self._bot, operation.message.chat_id
        with suppress(BadRequest, Forbidden, ChatMigrated):
            match operation.kind:
                case Kind.DELETE if operation.batch:
                    return await self._delete_batch(operation)
                case Kind.DELETE:
                    return await self._delete(operation, target)
                case Kind.CLEAR_BUTTONS:
                    await self._clear_buttons(operation.message, target)
                case Kind.PIN:
                    await bot.pin_chat_message(chat_id, target, disable_notification=True)
                case Kind.UNPIN:
                    await bot.unpin_chat_message(chat_id, target)
                case Kind.REACT:
                    await self._react(chat_id, target, operation.value)
                case Kind.TAG:
                    await bot.set_chat_member_tag(chat_id, target, operation.value)
            return Outcome(operation)
        return given_up(operation)

    async def _react(self, chat_id: int, message_id: int, emoji: str) -> None:
        try:
            await self._bot.set_message_reaction(chat_id, message_id, emoji or None)
        except BadRequest:
            if emoji:  # a group may allow the old reaction, which is no longer true
                await self._bot.set_message_reaction(chat_id, message_id)
            raise

    async def _delete_batch(self, operation: Operation) -> Outcome:
        deletions = (operation, *operation.batch)
        message_ids = [each.target for each in deletions if each.target]
        try:
            await self._bot.delete_messages(operation.message.chat_id, message_ids)
        except BadRequest:  # one that is too old fails them all
            singly = tuple(replace(each, attempts=1) for each in deletions)
            return Outcome(operation, follow_ups=singly)
        return Outcome(operation)

    async def _delete(self, operation: Operation, message_id: int) -> Outcome:
        chat_id, html = operation.message.chat_id, operation.message.html
        try:
            await self._bot.delete_message(chat_id, message_id)
        except BadRequest as error:
            if operation.value == _OWN and not _says(error, "not found"):
                instead = aimed_at(Kind.CLEAR_BUTTONS, chat_id, message_id, html=html)
                return Outcome(operation, follow_ups=(instead,))
        return Outcome(operation)

    async def _clear_buttons(self, message: OutgoingMessage, message_id: int) -> None:
        if message.html:
            with suppress(BadRequest):  # a photo has no text to edit
                await self._bot.edit_message_text(
                    message.html, message.chat_id, message_id, parse_mode=ParseMode.HTML
                )
                return
        await self._bot.edit_message_reply_markup(message.chat_id, message_id)

    async def _send(self, operation: Operation) -> Outcome:
        message, old = operation.message, operation.slot_state
        try:
            sent = await self.post(message)
        except BadRequest as error:
            if not (message.thread_id and _says(error, *_TOPIC_GONE)):
                raise
            sent = await self.post(replace(message, thread_id=None, reply_to=None))
        pinned = message.pin or bool(operation.kind is Kind.EDIT and old and old.pinned)
        state = SlotState(sent.id, _digest(message), bool(sent.photo or sent.voice), pinned)
        pin = (aimed_at(Kind.PIN, message.chat_id, sent.id),) if pinned else ()
        return Outcome(operation, slot_state=state, follow_ups=pin + _close_previous(operation))

    async def post(self, message: OutgoingMessage) -> Message:
        """If a picture, sticker or voice note cannot go, the words go alone."""
        reply = message.reply_to and ReplyParameters(
            message.reply_to, allow_sending_without_reply=True
        )
        options: dict[str, Any] = {
            "reply_markup": _keyboard(message),
            "message_thread_id": message.thread_id,
            "disable_notification": message.silent or None,
            "reply_parameters": reply or None,
        }
        try:
            if sent := await self._post_media(message, options):
                return sent
        except (RetryAfter, ChatMigrated):
            raise
        except Exception as error:
            # A sticker or a voice note is the message itself, and worth another try.
            refused = isinstance(error, BadRequest) and bool(message.html)
            if _says(error, *_TOPIC_GONE) or not (message.picture or refused):
                raise
            log.warning("An attachment failed (%s); sending its text alone", type(error).__name__)
        return await self._bot.send_message(
            message.chat_id,
            message.html,
            ParseMode.HTML,
            link_preview_options=_NO_PREVIEW,
            **options,
        )

    async def _post_media(
        self, message: OutgoingMessage, options: dict[str, Any]
    ) -> Message | None:
        bot, chat_id = self._bot, message.chat_id
        if message.sticker:
            return await bot.send_sticker(chat_id, message.sticker, **options)
        if not (message.voice or message.picture) or not _fits_caption(message):
            return None
        options = options | {"caption": message.html, "parse_mode": ParseMode.HTML}
        if message.voice:
            return await bot.send_voice(chat_id, message.voice, **options)
        send_photo = partial(bot.send_photo, chat_id, filename="picture.png", **options)
        return await self._send_picture(message.picture or "", send_photo)

    async def _edit(self, operation: Operation, state: SlotState) -> Outcome:
        message = operation.message
        if state.captioned and not _fits_caption(message):
            # A photo cannot be edited into a text, so a new message takes its place.
            return await self._send(operation)
        options: dict[str, Any] = {
            "chat_id": message.chat_id,
            "message_id": state.message_id,
            "parse_mode": ParseMode.HTML,
            "reply_markup": _keyboard(message),
        }
        try:
            if state.captioned:
                await self._bot.edit_message_caption(caption=message.html, **options)
            else:
                await self._bot.edit_message_text(
                    message.html, link_preview_options=_NO_PREVIEW, **options
                )
        except BadRequest as error:
            if _says(error, *_MESSAGE_GONE):
                gone = replace(state, message_id=None)
                return Outcome(operation, done=not message.revive, slot_state=gone)
            if not _says(error, "not modified"):
                raise
        return Outcome(operation, slot_state=replace(state, digest=_digest(message)))


def _on_slot(operation: Operation) -> Outcome:
    """Only now, after the sends that were queued before it, is the slot's message known."""
    state, message = operation.slot_state, operation.message
    if state is None:
        return Outcome(operation)
    after = SlotState() if operation.kind is Kind.DELETE else replace(state, pinned=False)
    if state.message_id is None:
        return Outcome(operation, slot_state=after)
    aimed = aimed_at(operation.kind, message.chat_id, state.message_id, _OWN, message.html)
    return Outcome(operation, slot_state=after, follow_ups=(aimed,))


def _move_to_own_slot(edit: Operation) -> Outcome:
    """So the edit waits like any other, and the question that takes its slot need not wait."""
    state = edit.slot_state
    if state is None or state.message_id is None:
        return Outcome(edit)
    moved = replace(edit.message, slot=own_slot(state.message_id))
    later = (Operation(Kind.EDIT, moved, held=edit.held),)
    return Outcome(replace(edit, message=moved, held=False), slot_state=state, follow_ups=later)


def _close_previous(operation: Operation) -> tuple[Operation, ...]:
    """The message that a send supersedes, or that an edit could not change, must not stay live."""
    message, old = operation.message, operation.slot_state
    previous = Previous.CLEAR_BUTTONS if operation.kind is Kind.EDIT else message.previous
    if old is None or old.message_id is None or previous is Previous.KEEP:
        return ()
    kind = Kind.DELETE if previous is Previous.DELETE else Kind.CLEAR_BUTTONS
    return (aimed_at(kind, message.chat_id, old.message_id, _OWN),)


def _with_fewer_buttons(message: OutgoingMessage) -> OutgoingMessage:
    """A Mini App's buttons go first, then links, and those that answer last."""

    def worth(button: Button) -> int:
        return 0 if button.web_app else 1 if button.url else 2

    least = min(worth(button) for row in message.buttons for button in row)
    rows = [[button for button in row if worth(button) > least] for row in message.buttons]
    return replace(message, buttons=rows)


def _keyboard(message: OutgoingMessage) -> InlineKeyboardMarkup | None:
    rows = [[_button(button) for button in row] for row in message.buttons if row]
    return InlineKeyboardMarkup(rows) if rows else None


def _button(button: Button) -> InlineKeyboardButton:
    return InlineKeyboardButton(
        button.text,
        url=button.url,
        callback_data=button.data,
        web_app=WebAppInfo(button.web_app) if button.web_app else None,
        style=button.style,
    )


def _digest(message: OutgoingMessage) -> str:
    content = msgspec.json.encode((message.html, message.buttons))
    return hashlib.blake2b(content, digest_size=16).hexdigest()


def _fits_caption(message: OutgoingMessage) -> bool:
    return visible_length(message.html) <= MessageLimit.CAPTION_LENGTH


def _says(error: Exception, *phrases: str) -> bool:
    return any(phrase in str(error).lower() for phrase in phrases)
