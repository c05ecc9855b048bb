"""Who is in a game's group, and who its admins are. These ask Telegram: keep them out of a job."""

from contextlib import suppress
from functools import partial

from telegram import Bot, ChatMember, ChatMemberRestricted
from telegram.error import BadRequest, ChatMigrated, Forbidden, TelegramError

from tgbot.platform.retry import retry
from tgbot.platform.store.models import AttendanceRow, MemberRow

_ADMINS = (ChatMember.ADMINISTRATOR, ChatMember.OWNER)


class MembershipUnknown(Exception):
    """Telegram will not say whether a person is in the group, and they have not shown it."""


async def chat_member(bot: Bot, chat_id: int, user_id: int, speed: float) -> ChatMember:
    try:
        return await retry(partial(bot.get_chat_member, chat_id, user_id), speed)
    except ChatMigrated as moved:
        return await chat_member(bot, moved.new_chat_id, user_id, speed)


def is_in_chat(member: ChatMember) -> bool:
    if isinstance(member, ChatMemberRestricted):
        return member.is_member
    return member.status not in (ChatMember.LEFT, ChatMember.BANNED)


def proof_kind(game_id: object) -> str:
    """Of the `MemberRow` that says that a person has pressed a button in this game's group."""
    return f"in {game_id}"


async def is_admin(bot: Bot, chat_id: int, user_id: int, speed: float) -> bool:
    """False too if Telegram does not answer."""
    with suppress(TelegramError):
        try:
            return (await chat_member(bot, chat_id, user_id, speed)).status in _ADMINS
        except BadRequest:  # a group that hides its members still shows its admins
            admins = await retry(partial(bot.get_chat_administrators, chat_id), speed)
            return any(admin.user.id == user_id for admin in admins)
    return False


async def is_member(bot: Bot, chat_id: int, game_id: int, user_id: int, speed: float) -> bool:
    """Raises `MembershipUnknown`."""
    try:
        return is_in_chat(await chat_member(bot, chat_id, user_id, speed))
    except TelegramError as error:
        if isinstance(error, Forbidden) or "not found" in error.message.lower():
            return False
    proofs = MemberRow.filter(chat_id=chat_id, user_id=user_id, kind=proof_kind(game_id))
    if await proofs.exists() or await AttendanceRow.exists(game_id=game_id, user_id=user_id):
        return True
    raise MembershipUnknown
