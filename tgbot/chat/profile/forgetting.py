"""Erasing a person on request, and what is kept only for a while."""

from contextlib import suppress

import msgspec
from msgspec.structs import replace
from tortoise.expressions import Subquery

from tgbot.chat.core.call import Call
from tgbot.chat.core.pages.buttons import Action, Page, press
from tgbot.chat.hosting import undoing
from tgbot.chat.membership.tags import Tags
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
    OutcomeRow,
    ResultRow,
    ScheduleRow,
    SeasonRow,
    SeenRow,
    StandingRow,
)
from tgbot.repository import journal, saved
from tgbot.repository.games import OPEN
from tgbot.session.core.table import Player
from tgbot.session.forgetting import Forget, ForgetInHistory
from tgbot.session.hosting.tools import Undo

DAYS_KEPT = 30
_SWEEP_BATCH = 500


async def ask(call: Call) -> None:
    erase = press(call.lang.label("button.forget"), Action.FORGET, style="danger")
    call.send(Page(call.lang("forget.ask"), [[erase]]))


async def forget(call: Call) -> None:
    user_id = call.user_id
    for practice in await GameRow.filter(chat_id=user_id).only("id"):
        await call.work.lock_game(practice.id)
        await _erase_game(call.work, practice.id)
    attended = {row.game_id for row in await AttendanceRow.filter(user_id=user_id)}
    # An onlooker's guess, or a request about a former player, is in no index.
    mentioning = await GameRow.filter(state__contains=str(user_id)).only("id")
    for game_id in sorted(attended | {row.id for row in mentioning}):
        if row := await call.work.lock_game(game_id):
            await _forget_in(call, row, attended=game_id in attended)
    if name := person_name(call.person.name):
        await SeenRow.filter(toast__contains=name).update(toast="")
    for model in (AchievementRow, AttendanceRow, MemberRow, NoteRow, ResultRow, StandingRow):
        await model.filter(user_id=user_id).delete()
    for hosted in (GroupRow, ScheduleRow):
        await hosted.filter(host_id=user_id).update(host_id=None)
    await SeasonRow.filter(champion_id=user_id).update(champion_id=None)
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
        game = await call.games.load(work, row)
        table = game.session.table
        may_go_on = row.status == "aside" or (Undo.of(table).undo_until or 0) >= work.now
        if tagged := Tags.of(game.chat).by_user.pop(call.user_id, None):
            work.tag(row.chat_id, call.user_id, tagged.old_tag)
        if game.session.dealt and game.session.game.outcome:
            game.chat = saved.ChatMemory()
            await call.games.amend(game, ForgetInHistory(call.user_id))
            return
        if may_go_on or not attended:
            await call.games.amend(game, command)
            return
    if attended:
        await _blank_game(work, row)


async def _blank_game(work: Work, row: GameRow) -> None:
    """Keeps only what Rematch and "Tell me next time" need: the group, the pace, the computers."""
    try:
        old = saved.loads(row.state).table
    except (msgspec.DecodeError, ValueError):
        await _erase_game(work, row.id)
        return
    computers = [Player(None, player.name) for player in old.players if player.is_computer]
    nobody = {"host_id": None, "host_name": "", "host_language": ""}
    blank = replace(old, **nobody, players=computers, parts={}, window_parts={})
    row.status, row.state, row.snapshot = "over", saved.dumps(saved.Saved(blank)), None
    row.revision += 1
    await row.save(update_fields=["status", "state", "snapshot", "revision"])
    await _erase_play(work, row.id)
    await OutcomeRow.filter(game_id=row.id).update(lineup="")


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
    cutoff, played_out = work.now - DAYS_KEPT * 86400, Subquery(OutcomeRow.all().values("game_id"))
    old = GameRow.filter(status__not_in=OPEN, updated_at__lt=cutoff, id__not_in=played_out)
    for row in await old.only("id").limit(_SWEEP_BATCH):
        await _erase_game(work, row.id)
    for outcome in await OutcomeRow.filter(tidied=False, ended_at__lt=cutoff).limit(_SWEEP_BATCH):
        await _tidy(work, outcome.game_id)


async def _tidy(work: Work, game_id: int) -> None:
    """A game of a group's history loses its notes, and what was heard in its talk."""
    heard = [e.number for e in await journal.stored(game_id) if all(n.line for n in e.notices)]
    await JournalRow.filter(game_id=game_id, number__in=heard).delete()
    await NoteRow.filter(game_id=game_id).delete()
    await work.forget_game(game_id)
    await OutcomeRow.filter(game_id=game_id).update(tidied=True)
