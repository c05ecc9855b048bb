"""`werewolf games`: list, show, resume and end games from outside the bot."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from tgbot.app import FEATURES
from tgbot.chat.core.feature import presenter
from tgbot.chat.core.place import Place
from tgbot.chat.ending.unreadable import tell_of_closing
from tgbot.chat.membership.tags import restore_tags
from tgbot.cli import describe
from tgbot.errors import BrokenGame, StartupError
from tgbot.language.catalog import catalog
from tgbot.platform.clock import Clock
from tgbot.platform.delivery.message import OutgoingMessage
from tgbot.platform.delivery.work import Work
from tgbot.platform.settings import Settings
from tgbot.platform.store.database import Database
from tgbot.platform.store.inspection import Schema, schema_of
from tgbot.platform.store.models import AttendanceRow, GameRow, InterruptedRow
from tgbot.repository.games import OPEN, Games, open_game_in
from tgbot.repository.people import lock_group
from tgbot.session.core.config import Config
from tgbot.session.hosting.tools import CallOff

T = TypeVar("T")

_TIMEOUT = 30


async def list_games(settings: Settings, *, finished_too: bool) -> str:
    async def read() -> list[GameRow]:
        rows = GameRow.all() if finished_too else GameRow.exclude(status="over")
        return await rows.order_by("id")

    return describe.listing(await _transact(settings, read))


async def show(settings: Settings, game_id: int) -> str:
    async def read() -> GameRow:
        return _found(await GameRow.get_or_none(id=game_id), game_id)

    return describe.details(await _transact(settings, read))


async def resume(settings: Settings, clock: Clock, game_id: int) -> str:
    """The running bot finds the game within seconds, and gives its window the lost time back."""

    async def reopen() -> None:
        work = Work(clock.now())
        await lock_group(_found(await GameRow.get_or_none(id=game_id), game_id).chat_id)
        row = _found(await work.lock_game(game_id), game_id)
        if row.status != "aside":
            raise StartupError(f"Game {game_id} is not set aside: its status is {row.status}.")
        if newer := await open_game_in(row.chat_id):
            raise StartupError(
                f"Its group is in game {newer.id} now. Wait for that one to finish, or end it."
            )
        try:
            game = await Games(Config(settings.bot_speed), []).load(work, row)
        except BrokenGame:
            raise StartupError(
                f"Game {game_id} cannot be read: it is damaged, or from a newer release."
            ) from None
        await InterruptedRow.update_or_create({"since": row.updated_at}, game_id=game_id)
        row.status, row.wake_at = "running" if row.snapshot else "lobby", work.now
        await row.save(update_fields=("status", "wake_at"))
        await AttendanceRow.filter(game_id=game_id).update(open=True)
        text = str(catalog().languages(game.session.table.languages)("restored", game=game_id))
        thread_id = Place.of(game.chat).thread_id
        work.send(OutgoingMessage(row.chat_id, text, thread_id=thread_id, game_id=game_id))
        await work.flush()

    await _transact(settings, reopen)
    return f"Game {game_id} goes on. The bot will tell its group."


async def end(settings: Settings, clock: Clock, game_id: int) -> str:
    """The notice waits in the outbox, where a running bot finds it within seconds."""
    # A closing post has no link to the bot, so its name is not needed.
    games = Games(Config(settings.bot_speed), [presenter("", FEATURES), restore_tags])

    async def call_off(work: Work, row: GameRow) -> bool:
        if row.status not in OPEN:
            return await _close_unread(work, row)
        await games.run(work, row.id, CallOff())
        return True

    async def by(way: Callable[[Work, GameRow], Awaitable[bool]]) -> bool:
        work = Work(clock.now())
        row = _found(await work.lock_game(game_id), game_id)
        if row.status == "over":
            raise StartupError(f"Game {game_id} is over already.")
        told = await way(work, row)
        await work.flush()
        return told

    try:
        told = await _transact(settings, lambda: by(call_off))
    except StartupError:
        raise
    except Exception:
        # A damaged game can fail in any way, and it is the kind that most needs ending.
        told = await _transact(settings, lambda: by(_close_unread))
    sequel = "The bot will tell its group." if told else "Its group is in a newer game."
    return f"Game {game_id} is called off. {sequel}"


async def _close_unread(work: Work, row: GameRow) -> bool:
    """Returns whether the group is told. In the middle of a newer game the notice would mislead."""
    row.status, row.wake_at, row.updated_at = "over", None, work.now
    await row.save(update_fields=("status", "wake_at", "updated_at"))
    await AttendanceRow.filter(game_id=row.id).update(open=False)
    if await GameRow.exists(chat_id=row.chat_id, status__in=OPEN):
        return False
    await tell_of_closing(work, row, "closed.cancelled")
    return True


def _found(row: GameRow | None, game_id: int) -> GameRow:
    if row is None:
        raise StartupError(f"There is no game {game_id}. See `werewolf games list --all`.")
    return row


async def _transact(settings: Settings, body: Callable[[], Awaitable[T]]) -> T:
    database = Database(settings.database_url, exclusive=False)
    # Compiling the catalogs inside the transaction would hold up a running bot.
    catalog()
    # Opening would upgrade the tables, perhaps under a bot of the older release.
    if (schema := await schema_of(database.location)) is not Schema.CURRENT:
        raise StartupError(f"{database.location} {schema.value}.")
    async with database:
        try:
            return await asyncio.wait_for(database.transact(body), _TIMEOUT)
        except TimeoutError:
            raise StartupError(f"{database.location} is not taking work.") from None
