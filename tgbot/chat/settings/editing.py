"""Changing the preferences of the group that a call came from."""

from contextlib import AbstractAsyncContextManager

from tgbot.chat.core.call import Call
from tgbot.repository import preferences
from tgbot.session.hosting.draft import Draft


def editing(
    call: Call, request: str = "", *, for_anyone: bool = False
) -> AbstractAsyncContextManager[Draft]:
    return preferences.editing(
        call.games, call.work, call.chat.id, call.caller, request, for_anyone=for_anyone
    )
