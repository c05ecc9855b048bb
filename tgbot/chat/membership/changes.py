"""Comings and goings: of the bot, of players, and of a group that becomes a supergroup.

An upgrade is told by up to four updates in any order: two messages about the move, the bot's
joining the new chat, and its promotion there. So each asks Telegram what the bot may do now.
"""

from functools import partial

from msgspec.structs import replace
from telegram import Chat, ChatMember, ChatMemberRestricted, Update

from tgbot.chat.core.call import Call, Standing
from tgbot.chat.core.context import Context
from tgbot.chat.core.lookups import note_rights, own_status
from tgbot.chat.core.place import Place
from tgbot.chat.core.route import call_job
from tgbot.chat.guide.pages import guide
from tgbot.platform.delivery.message import OutgoingMessage
from tgbot.platform.delivery.work import Work
from tgbot.platform.store.models import (
    GameRow,
    GroupRow,
    MemberRow,
    OutcomeRow,
    PersonRow,
    ResultRow,
    ScheduleRow,
    SeasonRow,
    StandingRow,
)
from tgbot.repository.games import OPEN, Games
from tgbot.repository.membership import is_in_chat
from tgbot.repository.people import open_games_of
from tgbot.session.core.session import Command
from tgbot.session.hosting.access import GroupMoved, HearingChanged, LetIn, LockedOut
from tgbot.session.seating.seats import BlockedBot, LeftGroup

# Seconds for which a supergroup's welcome waits, in case the join was part of an upgrade.
_WELCOME_DELAY = 3
_UPGRADE_LASTS = 600


async def on_own_status(update: Update, context: Context) -> None:
    change, games = update.my_chat_member, context.games
    assert change is not None
    chat, member = change.chat, change.new_chat_member
    if chat.type == Chat.CHANNEL:
        return
    if chat.type == Chat.PRIVATE:
        blocking = partial(_blocked, games, chat.id)
        context.commit(call_job(games, update, _unblocked) if _may_write(member) else blocking)
        return
    member = await own_status(context.bot, chat.id, games.config.speed) or member
    if not _may_write(member):
        is_gone = member.status in (member.LEFT, member.BANNED)
        context.commit(lambda work: (_removed if is_gone else lock_out)(games, work, chat.id))
        return
    standing = Standing()
    note_rights(context.bot, member, standing)
    handler = partial(_admitted, newly=not is_in_chat(change.old_chat_member))
    context.commit(call_job(games, update, handler, standing))


async def on_member_status(update: Update, context: Context) -> None:
    """Large groups send no message when somebody leaves, but an admin bot hears it this way."""
    change = update.chat_member
    assert change is not None
    if not is_in_chat(change.new_chat_member):
        user_id = change.new_chat_member.user.id
        context.commit(partial(_left_group, context.games, change.chat.id, user_id))


async def on_leaving(update: Update, context: Context) -> None:
    message = update.effective_message
    assert message and message.left_chat_member
    user_id = message.left_chat_member.id
    context.commit(partial(_left_group, context.games, message.chat.id, user_id))


async def on_upgrade(update: Update, context: Context) -> None:
    message, games = update.effective_message, context.games
    assert message is not None
    old = message.migrate_from_chat_id or message.chat.id
    new = message.migrate_to_chat_id or message.chat.id
    member, standing = await own_status(context.bot, new, games.config.speed), Standing()
    note_rights(context.bot, member, standing)

    async def move(work: Work) -> None:
        await moved(games, work, old, new)
        if member:
            await _tell(games, work, new, rights=standing)

    context.commit(move)


def _may_write(member: ChatMember) -> bool:
    muted = isinstance(member, ChatMemberRestricted) and not member.can_send_messages
    return is_in_chat(member) and not muted


async def _open_games(work: Work, chat_id: int) -> list[GameRow]:
    found = await GameRow.filter(chat_id=chat_id, status__in=OPEN).only("id")
    locked = [await work.lock_game(row.id) for row in found]
    return [row for row in locked if row and row.status in OPEN]


async def _tell(
    games: Games, work: Work, chat_id: int, *commands: Command, rights: Standing | None = None
) -> bool:
    """Runs them on the group's open game. False if it has none."""
    if rights:
        schedules = ScheduleRow.filter(chat_id=chat_id)
        await schedules.update(hears_chat=rights.hears_chat, can_delete=rights.can_delete)
    rows = await _open_games(work, chat_id)
    for row in rows:
        async with games.open(work, row.id) as game:
            if rights:
                Place.of(game.chat).can_delete = rights.can_delete
                game.run(HearingChanged(rights.hears_chat))
            for command in commands:
                if game.session.is_open:
                    game.run(command)
    return bool(rows)


async def lock_out(games: Games, work: Work, chat_id: int) -> None:
    """The bot cannot write to a chat any more. A group's game waits for it to be let back in."""
    await PersonRow.filter(id=chat_id).update(reachable=False)
    await _tell(games, work, chat_id, LockedOut())


async def _removed(games: Games, work: Work, chat_id: int) -> None:
    await ScheduleRow.filter(chat_id=chat_id).delete()
    await lock_out(games, work, chat_id)


async def let_in(games: Games, work: Work, chat_id: int) -> None:
    await _tell(games, work, chat_id, LetIn())


async def _admitted(call: Call, *, newly: bool) -> None:
    """The bot is in a group, with the rights in `call.standing`."""
    work, chat = call.work, call.chat
    if await _tell(call.games, work, chat.id, LetIn(), rights=call.standing) or not newly:
        return
    if await GroupRow.exists(id=chat.id, upgraded_at__gt=work.now - _UPGRADE_LASTS):
        return
    page = guide.welcome(await call.langs())
    welcome = OutgoingMessage(
        chat.id, str(page.html), page.buttons, picture=page.picture, silent=True
    )
    if chat.type == Chat.SUPERGROUP:
        welcome = replace(welcome, not_before=work.now + _WELCOME_DELAY / call.games.config.speed)
    work.send(welcome)


async def _blocked(games: Games, user_id: int, work: Work) -> None:
    await PersonRow.filter(id=user_id).update(reachable=False)
    for game_id in await open_games_of(user_id):
        await games.run(work, game_id, BlockedBot(user_id))


async def _unblocked(call: Call) -> None:
    """Opening each of their games is enough: it shows that they are back."""
    for game_id in await call.lock_own_games():
        async with call.game(game_id):
            pass


async def _left_group(games: Games, chat_id: int, user_id: int, work: Work) -> None:
    await MemberRow.filter(chat_id=chat_id, user_id=user_id).exclude(kind="barred").delete()
    await ScheduleRow.filter(chat_id=chat_id, host_id=user_id).update(host_id=None)
    await _tell(games, work, chat_id, LeftGroup(user_id))


async def moved(games: Games, work: Work, old: int, new: int) -> None:
    """Telegram tells of a move several times, and again whenever an old button is answered."""
    group = await GroupRow.select_for_update().get_or_none(id=old)
    arrived = await GroupRow.exists(id=new, upgraded_at__isnull=False)
    if arrived or await GameRow.exists(chat_id=new):
        await MemberRow.filter(chat_id=old).delete()
    else:
        await work.forget_chat(new)  # a welcome, if the join came first
        await MemberRow.filter(chat_id=new).delete()
        columns = await GroupRow.get(id=old).values() if group else {}
        columns.pop("id", None)
        await GroupRow.update_or_create(columns | {"upgraded_at": work.now}, id=new)
    await GroupRow.filter(id=old).delete()
    rows = await _open_games(work, old)
    for model in (GameRow, MemberRow, OutcomeRow, ResultRow, ScheduleRow):
        await model.filter(chat_id=old).update(chat_id=new)
    if not await SeasonRow.exists(chat_id=new):
        for seasonal in (SeasonRow, StandingRow):
            await seasonal.filter(chat_id=old).update(chat_id=new)
    await work.move_chat(old, new)
    for row in rows:
        row.chat_id = new
        await games.run(work, row.id, GroupMoved())
