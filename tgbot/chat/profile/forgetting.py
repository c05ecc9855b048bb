"""Erasing a person on request, and games once they are old."""

from contextlib import suppress

import msgspec

from tgbot.chat.core.call import Call
from tgbot.chat.core.pages.buttons import Action, Page, press
from tgbot.chat.hosting import undoing
from tgbot.errors import BrokenGame
from tgbot.language.parsing.names import person_name
from tgbot.platform.delivery.work import Work
from tgbot.platform.store import sequences
from tgbot.platform.store.models import (
    AchievementRow,
    AttendanceRow,
    GameRow,
    GroupRow,
    JournalRow,
    MemberRow,
    NoteRow,
    ResultRow,
    SeenRow,
)
from tgbot.repository.games import OPEN
from tgbot.session.core import table as core_table
from tgbot.session.core.table import Player
from tgbot.session.seating.seats import Forget

DAYS_KEPT = 30
_SWEEP_BATCH = 500


async def ask(call: Call) -> None:
    erase = press(call.lang.label("button.forget"), Action.FORGET, style="danger")
    call.send(Page(call.lang("forget.ask"), [[erase]]))


async def forget(call: Call) -> None:
    user_id = call.user_id
    attended = {row.game_id for row in await AttendanceRow.filter(user_id=user_id)}
    # An onlooker's guess, or a request about a former player, is in no index.
    mentioning = await GameRow.filter(state__contains=str(user_id)).only("id")
    for game_id in sorted(attended | {row.id for row in mentioning}):
        if row := await call.work.lock_game(game_id):
            await _forget_in(call, row, attended=game_id in attended)
    if name := person_name(call.person.name):
        await SeenRow.filter(toast__contains=name).update(toast="")
    for model in (AchievementRow, AttendanceRow, MemberRow, NoteRow, ResultRow):
        await model.filter(user_id=user_id).delete()
    await GroupRow.filter(host_id=user_id).update(host_id=None)
    await call.work.forget_chat(user_id)
    await call.person_row.delete()
    await sequences.forget_person_id(user_id)
    call.send(Page(call.lang("forget.done")))


async def _forget_in(call: Call, row: GameRow, *, attended: bool) -> None:
    work, command = call.work, Forget(call.user_id)
    if row.status in OPEN:
        await call.games.run(work, row.id, command)
        return
    # What cannot be read or changed is blanked.
    with suppress(BrokenGame):
        table = (await call.games.load(work, row)).session.table
        may_go_on = row.status == "aside" or (table.undo_until or 0) >= work.now
        if tagged := table.tags.get(call.user_id):
            work.tag(row.chat_id, call.user_id, tagged.old_tag)
        if may_go_on or not attended:
            await call.games.amend(work, row, command)
            return
    if attended:
        await _blank_game(work, row)


async def _blank_game(work: Work, row: GameRow) -> None:
    """Keeps only what Rematch and "Tell me next time" need: the group, the pace, the computers."""
    try:
        old = core_table.loads(row.state)
    except (msgspec.DecodeError, ValueError):
        await _erase_game(work, row.id)
        return
    blank = core_table.Table(
        version=core_table.VERSION,
        title=old.title,
        thread_id=old.thread_id,
        pace=old.pace,
        preferences=old.preferences,
        host_id=None,
        host_name="",
        host_language="",
        hears_chat=old.hears_chat,
        can_delete=old.can_delete,
        players=[Player(None, player.name) for player in old.players if player.is_computer],
        opened=old.opened,
        length=0,
    )
    row.status, row.state, row.snapshot = "over", core_table.dumps(blank), None
    row.revision += 1
    await row.save(update_fields=["status", "state", "snapshot", "revision"])
    await _erase_play(work, row.id)


async def _erase_play(work: Work, game_id: int) -> None:
    """Its results stay with the players."""
    for model in (JournalRow, AttendanceRow, NoteRow):
        await model.filter(game_id=game_id).delete()
    await work.forget_game(game_id)


async def _erase_game(work: Work, game_id: int) -> None:
    await GameRow.filter(id=game_id).delete()
    await _erase_play(work, game_id)


async def expire_old_games(work: Work) -> None:
    await undoing.withdraw_expired(work)
    old = GameRow.filter(status__not_in=OPEN, updated_at__lt=work.now - DAYS_KEPT * 86400)
    for row in await old.only("id").limit(_SWEEP_BATCH):
        await _erase_game(work, row.id)
