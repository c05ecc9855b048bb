"""The table of Bot API methods, and those that are not about messages."""

from collections.abc import Callable

import regex

from tgbot.sandbox import messaging
from tgbot.sandbox.chats import Account, Chat, Group, PrivateChat
from tgbot.sandbox.errors import ApiError, Json, bad_request
from tgbot.sandbox.markup import utf16_length
from tgbot.sandbox.menus import checked_language
from tgbot.sandbox.params import Params
from tgbot.sandbox.service import ANSWER_WITHIN, Service
from tgbot.sandbox.web_apps import checked_web_app

MAX_TOAST = 200
MAX_DESCRIPTION = 512
MAX_SHORT_DESCRIPTION = 120
MAX_TAG = 16

_GIFT_TYPES = (
    "unlimited_gifts",
    "limited_gifts",
    "unique_gifts",
    "premium_subscription",
    "gifts_from_channels",
)


def get_me(service: Service, params: Params) -> Json:
    return service.bot.to_json() | {
        "can_join_groups": True,
        "can_read_all_group_messages": not service.privacy_mode,
        "supports_inline_queries": False,
        "has_main_web_app": service.has_main_web_app,
    }


async def get_updates(service: Service, params: Params) -> list[Json]:
    if service.webhook.url:
        raise ApiError(
            409,
            "Conflict: can't use getUpdates method while webhook is active; "
            "use deleteWebhook to delete the webhook first",
        )
    _choose_updates(service, params)
    limit = min(max(params.number("limit", 100), 1), 100)
    return await service.updates.poll(params.number("offset"), limit, params.number("timeout"))


def set_webhook(service: Service, params: Params) -> bool:
    if url := params.text("url"):
        connections = min(max(params.number("max_connections", 40), 1), 100)
        service.webhook.start(url, params.text("secret_token"), connections)
    else:
        service.webhook.stop()
    _choose_updates(service, params)
    return True


def delete_webhook(service: Service, params: Params) -> bool:
    service.webhook.stop()
    _choose_updates(service, params)
    return True


def get_webhook_info(service: Service, params: Params) -> Json:
    return service.webhook.info()


def answer_callback_query(service: Service, params: Params) -> bool:
    if utf16_length(params.text("text")) > MAX_TOAST:
        raise bad_request("MESSAGE_TOO_LONG")
    press = service.unanswered.pop(params.text("callback_query_id"), None)
    if press is None or service.now() - press.time > ANSWER_WITHIN:
        raise bad_request("query is too old and response timeout expired or query ID is invalid")
    press.toast, press.url = params.text("text"), params.text("url")
    press.alert = params.flag("show_alert")
    press.done.fire()
    return True


def get_chat(service: Service, params: Params) -> Json:
    chat = _readable_chat(service, params)
    info = chat.to_json() | {
        "accent_color_id": chat.id % 7,
        "max_reaction_count": 11,
        "accepted_gift_types": dict.fromkeys(_GIFT_TYPES, False),
    }
    if isinstance(chat, Group) and (allowed := chat.available_reactions) is not None:
        info["available_reactions"] = [{"type": "emoji", "emoji": emoji} for emoji in allowed]
    if chat.pinned:
        info["pinned_message"] = chat.pinned.to_json(nested=True)
    return info


def get_chat_member(service: Service, params: Params) -> Json:
    chat = _readable_chat(service, params)
    account = service.accounts.get(params.number("user_id"))
    if account and isinstance(chat, Group):
        if chat.members_hidden and not chat.bot_is_admin and account is not service.bot:
            raise bad_request("CHAT_ADMIN_REQUIRED")
        return chat.member_json(account)
    if account and account.id in (chat.id, service.bot.id):
        return {"status": "member", "user": account.to_json()}
    raise bad_request("member not found")


def get_chat_administrators(service: Service, params: Params) -> list[Json]:
    chat = _readable_chat(service, params)
    if not isinstance(chat, Group):
        raise bad_request("there are no administrators in the private chat")
    admins = [chat.members[user_id] for user_id in chat.admin_ids if user_id in chat.members]
    if chat.bot_is_admin:
        admins.append(service.bot)
    return [chat.member_json(admin) for admin in admins]


def set_chat_member_tag(service: Service, params: Params) -> bool:
    chat, user_id, tag = (
        _readable_chat(service, params),
        params.number("user_id"),
        params.text("tag"),
    )
    if not isinstance(chat, Group) or "can_manage_tags" not in chat.bot_rights:
        raise bad_request("CHAT_ADMIN_REQUIRED")
    if user_id not in chat.members:
        raise bad_request("USER_NOT_PARTICIPANT")
    if user_id in chat.admin_ids:
        raise bad_request("user is an administrator of the chat")
    if len(tag) > MAX_TAG or regex.search(r"[\p{Extended_Pictographic}\p{RI}\u20e3]", tag):
        raise bad_request("RANK_INVALID")
    if tag:
        chat.tags[user_id] = tag
    else:
        chat.tags.pop(user_id, None)
    service.touch(chat)
    return True


def set_chat_menu_button(service: Service, params: Params) -> bool:
    owner, button = _menu_owner(service, params), params.mapping("menu_button")
    chat_id, kind = owner.id if owner else None, button.get("type", "default")
    if kind == "web_app":
        checked_web_app(button.get("web_app"))
        if not button.get("text"):
            raise bad_request("menu button text must be non-empty")
    elif kind not in ("commands", "default"):
        raise bad_request("can't parse menu button: Unsupported type specified")
    service.menu_buttons[chat_id] = {} if kind == "default" else button
    service.profile_revision += 1
    return True


def get_chat_menu_button(service: Service, params: Params) -> Json:
    return service.menu_button(_menu_owner(service, params))


def set_my_commands(service: Service, params: Params) -> bool:
    scope, language = params.mapping("scope"), params.text("language_code")
    service.menus.set(scope, language, params.array("commands"))
    service.profile_revision += 1
    return True


def delete_my_commands(service: Service, params: Params) -> bool:
    service.menus.set(params.mapping("scope"), params.text("language_code"), [])
    service.profile_revision += 1
    return True


def get_my_commands(service: Service, params: Params) -> list[Json]:
    return service.menus.get(params.mapping("scope"), params.text("language_code"))


def set_my_description(service: Service, params: Params) -> bool:
    text = params.text("description")
    if len(text) > MAX_DESCRIPTION:
        raise bad_request("BOT_DESC_INVALID")
    service.descriptions[checked_language(params.text("language_code"))] = text
    service.profile_revision += 1
    return True


def set_my_short_description(service: Service, params: Params) -> bool:
    text = params.text("short_description")
    if len(text) > MAX_SHORT_DESCRIPTION:
        raise bad_request("BOT_SHARETEXT_INVALID")
    service.short_descriptions[checked_language(params.text("language_code"))] = text
    return True


def _choose_updates(service: Service, params: Params) -> None:
    if "allowed_updates" in params:
        service.updates.allowed = params.array("allowed_updates")
    if params.flag("drop_pending_updates"):
        service.updates.drop_all()


def _menu_owner(service: Service, params: Params) -> Account | None:
    if "chat_id" not in params:
        return None
    chat = messaging.find_chat(service, params)
    if not isinstance(chat, PrivateChat):
        raise bad_request("invalid chat_id specified")
    return chat.owner


def _readable_chat(service: Service, params: Params) -> Chat:
    chat = messaging.find_chat(service, params)
    if isinstance(chat, Group):
        chat.check_reachable()
    return chat


METHODS: dict[str, Callable[[Service, Params], object]] = {
    "getMe": get_me,
    "getUpdates": get_updates,
    "setWebhook": set_webhook,
    "deleteWebhook": delete_webhook,
    "getWebhookInfo": get_webhook_info,
    "sendMessage": messaging.send_message,
    "sendPhoto": messaging.send_photo,
    "sendSticker": messaging.send_sticker,
    "sendVoice": messaging.send_voice,
    "copyMessage": messaging.copy_message,
    "setMessageReaction": messaging.set_message_reaction,
    "editMessageText": messaging.edit_message_text,
    "editMessageCaption": messaging.edit_message_caption,
    "editMessageReplyMarkup": messaging.edit_message_reply_markup,
    "deleteMessage": messaging.delete_message,
    "deleteMessages": messaging.delete_messages,
    "pinChatMessage": messaging.pin_chat_message,
    "unpinChatMessage": messaging.unpin_chat_message,
    "answerCallbackQuery": answer_callback_query,
    "getChat": get_chat,
    "getChatMember": get_chat_member,
    "getChatAdministrators": get_chat_administrators,
    "setChatMemberTag": set_chat_member_tag,
    "setChatMenuButton": set_chat_menu_button,
    "getChatMenuButton": get_chat_menu_button,
    "setMyCommands": set_my_commands,
    "deleteMyCommands": delete_my_commands,
    "getMyCommands": get_my_commands,
    "setMyDescription": set_my_description,
    "setMyShortDescription": set_my_short_description,
}
