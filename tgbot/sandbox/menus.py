"""The bot's command menus, by scope and language."""

import re

from tgbot.sandbox.chats import Account, Chat, Group
from tgbot.sandbox.errors import Json, bad_request

MAX_COMMANDS = 100

_SCOPE_FIELDS = {
    "default": (),
    "all_private_chats": (),
    "all_group_chats": (),
    "all_chat_administrators": (),
    "chat": ("chat_id",),
    "chat_administrators": ("chat_id",),
    "chat_member": ("chat_id", "user_id"),
}


def checked_language(code: str) -> str:
    if not re.fullmatch(r"([a-z]{2})?", code):
        raise bad_request("invalid language code specified")
    return code


class Menus:
    def __init__(self) -> None:
        self._menus: dict[tuple[str, str], list[Json]] = {}

    def set(self, scope: Json, language: str, commands: list[Json]) -> None:
        if len(commands) > MAX_COMMANDS:
            raise bad_request("BOT_COMMANDS_TOO_MUCH")
        for command in commands:
            name = command.get("command", "") if isinstance(command, dict) else ""
            if not re.fullmatch(r"[a-z0-9_]{1,32}", str(name)):
                raise bad_request("BOT_COMMAND_INVALID")
            if not 1 <= len(str(command.get("description", ""))) <= 256:
                raise bad_request("BOT_COMMAND_DESCRIPTION_INVALID")
        self._menus[_scope_key(scope), checked_language(language)] = commands

    def get(self, scope: Json, language: str) -> list[Json]:
        return self._menus.get((_scope_key(scope), checked_language(language)), [])

    def shown_to(self, user: Account, chat: Chat) -> list[Json]:
        """The menu of the narrowest scope that has one, in the user's language if possible."""
        if not isinstance(chat, Group):
            scopes = [f"chat {chat.id}", "all_private_chats"]
        else:
            scopes = [
                f"chat_member {chat.id} {user.id}",
                f"chat_administrators {chat.id}",
                f"chat {chat.id}",
                "all_chat_administrators",
                "all_group_chats",
            ]
            if user.id not in chat.admin_ids:
                scopes = [scope for scope in scopes if "administrators" not in scope]
        for scope in (*scopes, "default"):
            for language in ((user.language_code or "")[:2], ""):
                if menu := self._menus.get((scope, language)):
                    return menu
        return []


def _scope_key(scope: Json) -> str:
    kind = str(scope.get("type", "default"))
    if kind not in _SCOPE_FIELDS or not all(name in scope for name in _SCOPE_FIELDS[kind]):
        raise bad_request("can't parse BotCommandScope: Unsupported type specified")
    return " ".join([kind, *(str(scope[name]) for name in _SCOPE_FIELDS[kind])])
