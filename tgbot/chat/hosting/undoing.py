"""Bringing back a game that was called off by a slip."""

from tortoise.queryset import QuerySet

from tgbot.chat.core.call import Call
from tgbot.chat.core.pages.shortcuts import new_game_rows
from tgbot.errors import Refusal
from tgbot.language.catalog import catalog
from tgbot.platform.delivery.message import OutgoingMessage, Urgency
from tgbot.platform.delivery.work import Work
from tgbot.platform.store.models import AttendanceRow, GameRow
from tgbot.repository import preferences, saved
from tgbot.repository.games import OPEN, open_game_in
from tgbot.repository.people import lock_group
from tgbot.session.core.pace import HOUR
from tgbot.session.hosting.authority import is_in_charge
from tgbot.session.hosting.tools import Undo, UndoCancel
from tgbot.session.lobby.gathering import GiveWay
from tgbot.session.talk.guesses import Guesses

# The sweep looks no further back for an Undo button that it should have taken down.
_LOOK_BACK = 48 * HOUR


def _cancelled() -> QuerySet[GameRow]:
    return GameRow.filter(status="over", state__contains='"undo_until":')


async def cancelled_game(chat_id: int) -> GameRow | None:
    """The group's game whose Undo button is still up."""
    return await _cancelled().filter(chat_id=chat_id).order_by("-id").first()


async def undo_cancel(call: Call, game_id: int) -> None:
    group = await lock_group(call.chat.id)
    row = await call.work.lock_game(game_id)
    if row is None or row.chat_id != call.chat.id or row.status not in (*OPEN, "over"):
        raise Refusal("no_such_game")
    in_the_way = await open_game_in(call.chat.id)
    table = saved.loads(row.state).table
    if in_the_way and (row.status in OPEN or not is_in_charge(call.caller, table.host_id)):
        raise Refusal("game_exists")
    until = Undo.of(table).undo_until
    if until is None or until < call.work.now:
        await withdraw_undo(call.work, game_id)
        raise Refusal("too_late_to_undo")
    if in_the_way:
        await call.games.run(call.work, in_the_way.id, GiveWay())
    row.status = "running" if row.snapshot else "lobby"
    try:
        async with call.game(game_id) as game:
            game.run(UndoCancel(call.caller))
    except Refusal:
        row.status = "over"
        raise
    await AttendanceRow.filter(game_id=game_id).update(open=True)
    # The settings may have been changed meanwhile, and must show what the game is played by.
    await preferences.save(group, game.session.table.preferences)


async def withdraw_undo(work: Work, game_id: int) -> None:
    row = await work.lock_game(game_id)
    if row is None or row.status in OPEN:
        return
    row.wake_at = None
    await row.save(update_fields=["wake_at"])
    stored = saved.loads(row.state)
    table = stored.table
    if Undo.of(table).undo_until is None:
        return
    Undo.of(table).undo_until, Guesses.of(table).by_user = None, {}
    row.state = saved.dumps(stored)
    await row.save(update_fields=["state"])
    langs, slot = catalog().languages(table.languages), f"{game_id}:undo"
    text, rows = str(langs("closed.cancelled")), new_game_rows(langs)
    work.edit(OutgoingMessage(row.chat_id, text, rows, slot=slot, urgency=Urgency.STATUS))


async def withdraw_expired(work: Work) -> None:
    for row in await _cancelled().filter(updated_at__gt=work.now - _LOOK_BACK).order_by("id"):
        if (Undo.of(saved.loads(row.state).table).undo_until or 0) < work.now:
            await withdraw_undo(work, row.id)
