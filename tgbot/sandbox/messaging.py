"""The Bot API methods that send, edit, delete, pin and react to messages."""

from tgbot.sandbox.chats import Chat, Group, Message, Photo, PrivateChat
from tgbot.sandbox.errors import Json, bad_request
from tgbot.sandbox.keyboards import Keyboard, parse_keyboard
from tgbot.sandbox.markup import Formatted, parse_html, parse_plain, utf16_length
from tgbot.sandbox.params import Params
from tgbot.sandbox.reactions import checked_reaction
from tgbot.sandbox.service import Service

MAX_TEXT = 4096
MAX_CAPTION = 1024
MAX_DELETIONS = 100
DELETABLE_FOR = 48 * 3600

_PLURALS = {"photo": "photos", "sticker": "stickers", "voice": "voice notes"}
_IMAGE_SIGNATURES = {
    b"\x89PNG": "image/png",
    b"\xff\xd8\xff": "image/jpeg",
    b"GIF8": "image/gif",
    b"RIFF": "image/webp",
}


def find_chat(service: Service, params: Params) -> Chat:
    if not params.text("chat_id"):
        raise bad_request("chat_id is empty")
    chat = service.chats.get(params.chat_id or 0)
    if chat is None:
        raise bad_request("chat not found")
    return chat


def send_message(service: Service, params: Params) -> Json:
    return _send(service, params, "text").to_json()


def send_sticker(service: Service, params: Params) -> Json:
    return _send(service, params, None, extra=_file(service, params, "sticker")).to_json()


def send_voice(service: Service, params: Params) -> Json:
    return _send(service, params, "caption", extra=_file(service, params, "voice")).to_json()


def copy_message(service: Service, params: Params) -> Json:
    source = find_chat(service, Params({"chat_id": params.text("from_chat_id")}))
    original = _find_message(source, params, "copy")
    if original.is_service:
        raise bad_request("the message can't be copied")
    has_caption = bool(original.photo or original.extra) and not original.sticker
    field = "caption" if has_caption and "caption" in params else None
    copy = _send(service, params, field, original.photo, original.extra)
    if field is None:
        copy.html, copy.content = original.html, original.content
    return {"message_id": copy.id}


def send_photo(service: Service, params: Params) -> Json:
    return _send(service, params, "caption", _photo(service, params)).to_json()


def edit_message_text(service: Service, params: Params) -> Json:
    message = _own_message(service, params)
    if message.photo or message.extra:
        raise bad_request("there is no text in the message to edit")
    return _edit(service, params, message, params.text("text"), _content(service, params, "text"))


def edit_message_caption(service: Service, params: Params) -> Json:
    message = _own_message(service, params)
    if not (message.photo or message.voice):
        raise bad_request("there is no caption in the message to edit")
    content = _content(service, params, "caption")
    return _edit(service, params, message, params.text("caption"), content)


def edit_message_reply_markup(service: Service, params: Params) -> Json:
    message = _own_message(service, params)
    return _edit(service, params, message, message.html, message.content)


def delete_message(service: Service, params: Params) -> bool:
    message = _find_message(find_chat(service, params), params, "delete")
    _delete(service, message.chat, [message])
    return True


def delete_messages(service: Service, params: Params) -> bool:
    chat, message_ids = find_chat(service, params), params.array("message_ids")
    chat.check_reachable()
    if not message_ids:
        raise bad_request("message identifiers are not specified")
    if len(message_ids) > MAX_DELETIONS:
        raise bad_request("too many message identifiers specified")
    _delete(service, chat, [each for each in chat.by_id.values() if each.id in message_ids])
    return True


def pin_chat_message(service: Service, params: Params) -> bool:
    chat = _chat_for_pinning(service, params)
    message = _find_message(chat, params, "pin")
    chat.pinned_ids.add(message.id)
    service.announce(chat, service.bot, pinned_message=message.to_json(nested=True))
    return True


def unpin_chat_message(service: Service, params: Params) -> bool:
    chat = _chat_for_pinning(service, params)
    message = _find_message(chat, params, "unpin") if "message_id" in params else chat.pinned
    if message is None:
        raise bad_request("message to unpin not found")
    chat.pinned_ids.discard(message.id)
    service.touch(chat)
    return True


def set_message_reaction(service: Service, params: Params) -> bool:
    message = _find_message(find_chat(service, params), params, "react")
    if emoji := checked_reaction(params.array("reaction")):
        allowed = message.chat.available_reactions if isinstance(message.chat, Group) else None
        if allowed is not None and emoji not in allowed:
            raise bad_request("REACTION_INVALID")
        message.reactions[service.bot.id] = emoji
    else:
        message.reactions.pop(service.bot.id, None)
    service.touch(message.chat)
    return True


def _send(
    service: Service,
    params: Params,
    field: str | None,
    photo: Photo | None = None,
    extra: Json | None = None,
) -> Message:
    """`field` is the parameter that holds the words, if there are any."""
    extra = extra or {}
    chat = find_chat(service, params)
    chat.check_reachable()
    if isinstance(chat, Group) and chat.bot_is_silenced:
        kind = "photos" if photo else next((_PLURALS[each] for each in extra), "text messages")
        raise bad_request(f"not enough rights to send {kind} to the chat")
    if isinstance(chat, PrivateChat) and chat.refuses_voice and "voice" in extra:
        raise bad_request("VOICE_MESSAGES_FORBIDDEN")
    content = _content(service, params, field) if field else Formatted()
    keyboard = _keyboard(chat, params)
    reply_to = _reply_target(chat, params)
    thread = params.number("message_thread_id") or (reply_to.thread if reply_to else None)
    if thread:
        _check_topic(chat, thread)
    service.flood.admit(chat.id)
    if isinstance(chat, Group):
        chat.bot_posted_last = True
    return service.post(
        chat,
        service.bot,
        content,
        html=params.text(field) if field else "",
        extra=extra,
        keyboard=keyboard,
        photo=photo,
        silent=params.flag("disable_notification"),
        thread=thread,
        reply_to=reply_to,
    )


def _edit(service: Service, params: Params, message: Message, html: str, new: Formatted) -> Json:
    keyboard = _keyboard(message.chat, params)
    if (new, keyboard) == (message.content, message.keyboard):
        raise bad_request(
            "message is not modified: specified new message content and reply markup are "
            "exactly the same as a current content and reply markup of the message"
        )
    service.flood.admit(message.chat.id)
    message.html, message.content, message.keyboard = html, new, keyboard
    message.edited = service.now()
    service.touch(message.chat)
    return message.to_json()


def _delete(service: Service, chat: Chat, messages: list[Message]) -> None:
    """All of them, or none."""
    for message in messages:
        allowed = message.sender is service.bot or _may(chat, "can_delete_messages")
        if not allowed or service.now() - message.time > DELETABLE_FOR:
            raise bad_request("message can't be deleted")
    service.flood.admit(chat.id, deletion=True)
    for message in messages:
        service.delete(message)


def _content(service: Service, params: Params, field: str) -> Formatted:
    def find_user(user_id: int) -> Json | None:
        account = service.accounts.get(user_id)
        return account.to_json() if account else None

    source, mode = params.text(field), params.text("parse_mode").lower()
    if mode not in ("", "html"):
        raise bad_request("unsupported parse_mode")
    try:
        source.encode()
    except UnicodeEncodeError:
        raise bad_request("strings must be encoded in UTF-8") from None
    content = parse_html(source, find_user) if mode else parse_plain(source)
    size = utf16_length(content.text)
    if field == "caption":
        if size > MAX_CAPTION:
            raise bad_request("message caption is too long")
    elif not size:
        raise bad_request("message text is empty")
    elif size > MAX_TEXT:
        raise bad_request("message is too long")
    return content


def _photo(service: Service, params: Params) -> Photo:
    if (data := params.upload("photo")) is not None:
        for signature, mime_type in _IMAGE_SIGNATURES.items():
            if data.startswith(signature):
                return service.store_photo(mime_type, data)
        raise bad_request("IMAGE_PROCESS_FAILED")
    if photo := service.photos.get(params.text("photo")):
        return photo
    raise bad_request("wrong file identifier/HTTP URL specified")


def _file(service: Service, params: Params, kind: str) -> Json:
    file = service.files.get(params.text(kind))
    if file is None:
        raise bad_request("wrong file identifier/HTTP URL specified")
    if kind not in file:
        raise bad_request("type of file mismatch")
    return file


def _keyboard(chat: Chat, params: Params) -> Keyboard:
    return parse_keyboard(params.mapping("reply_markup"), private=isinstance(chat, PrivateChat))


def _reply_target(chat: Chat, params: Params) -> Message | None:
    reply = Params(params.mapping("reply_parameters"))
    message_id = reply.number("message_id") or params.number("reply_to_message_id")
    optional = any(each.flag("allow_sending_without_reply") for each in (reply, params))
    if message_id and message_id not in chat.by_id and not optional:
        raise bad_request("message to be replied not found")
    return chat.by_id.get(message_id)


def _check_topic(chat: Chat, thread: int) -> None:
    if not isinstance(chat, Group) or thread not in chat.topics:
        raise bad_request("message thread not found")
    if thread in chat.closed_topics and not _may(chat, "can_manage_topics"):
        raise bad_request("TOPIC_CLOSED")


def _find_message(chat: Chat, params: Params, verb: str) -> Message:
    chat.check_reachable()
    message = chat.by_id.get(params.number("message_id"))
    if message is None:
        raise bad_request(f"message to {verb} not found")
    return message


def _own_message(service: Service, params: Params) -> Message:
    chat = find_chat(service, params)
    if isinstance(chat, Group) and chat.migrated_to:
        # Unlike a send, an edit is not told where the group went.
        raise bad_request("group chat was upgraded to a supergroup chat")
    message = _find_message(chat, params, "edit")
    if message.sender is not service.bot or message.is_service:
        raise bad_request("message can't be edited")
    return message


def _chat_for_pinning(service: Service, params: Params) -> Chat:
    chat = find_chat(service, params)
    chat.check_reachable()
    if not _may(chat, "can_pin_messages"):
        raise bad_request("not enough rights to manage pinned messages in the chat")
    return chat


def _may(chat: Chat, right: str) -> bool:
    return not isinstance(chat, Group) or right in chat.bot_rights
