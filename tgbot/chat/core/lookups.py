"""What must be asked of Telegram before a transaction, in which the network is out of bounds.

A look-up that gets no answer leaves its fact unproven, so that whatever needs no proof goes on.
"""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

from telegram import Bot, Chat, ChatMember, ChatMemberAdministrator
from telegram.error import TelegramError
from telegram.ext import ApplicationHandlerStop

from tgbot.chat.core.call import Standing
from tgbot.chat.core.pages.buttons import read_number
from tgbot.platform.store.models import GameRow
from tgbot.platform.store.talk import is_playing
from tgbot.repository.membership import chat_member, is_admin, is_member


@dataclass(frozen=True)
class Asker:
    bot: Bot
    chat: Chat
    user_id: int
    values: list[str]
    speed: float


Lookup = Callable[[Asker, Standing], Awaitable[None]]


async def own_status(bot: Bot, chat_id: int, speed: float) -> ChatMember | None:
    with suppress(TelegramError):
        return await chat_member(bot, chat_id, bot.id, speed)
    return None


def note_rights(bot: Bot, member: ChatMember | None, standing: Standing) -> None:
    admin = member if isinstance(member, ChatMemberAdministrator) else None
    standing.hears_chat = bool(admin or bot.bot.can_read_all_group_messages)
    standing.can_delete = bool(admin and admin.can_delete_messages)


async def rank(asker: Asker, standing: Standing) -> None:
    """Whether the sender is one of this group's admins."""
    if asker.chat.type != Chat.PRIVATE and not standing.is_admin:
        standing.is_admin = await is_admin(asker.bot, asker.chat.id, asker.user_id, asker.speed)


async def rights(asker: Asker, standing: Standing) -> None:
    """What the bot may do in this group."""
    if asker.chat.type != Chat.PRIVATE:
        note_rights(asker.bot, await own_status(asker.bot, asker.chat.id, asker.speed), standing)


async def in_group(asker: Asker, standing: Standing) -> None:
    """Whether the sender is in the group of the game that a deep link names."""
    game_id, user_id = read_number(asker.values[0]) if asker.values else None, asker.user_id
    row = await GameRow.filter(id=game_id).only("id", "chat_id").first() if game_id else None
    if row:
        standing.is_member = await is_member(asker.bot, row.chat_id, row.id, user_id, asker.speed)


async def playing(asker: Asker, _standing: Standing) -> None:
    """Spares a transaction for the talk of people who are in no game."""
    if not await is_playing(asker.user_id):
        raise ApplicationHandlerStop
