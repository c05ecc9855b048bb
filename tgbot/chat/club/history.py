"""`/history`: a group's past games, or in private a person's own, with their recaps and votes."""

from dataclasses import replace
from functools import partial

import msgspec
from tortoise.expressions import Subquery

from tgbot.chat.club.dates import zone_of
from tgbot.chat.club.pages import history as pages
from tgbot.chat.core.call import Call
from tgbot.chat.core.pages.buttons import Action, Page
from tgbot.chat.core.pages.buttons import press as button
from tgbot.chat.ending import pages as ending
from tgbot.chat.voting import votes
from tgbot.errors import Refusal
from tgbot.platform.delivery.work import Job
from tgbot.platform.store.models import AttendanceRow, GameRow, OutcomeRow, ResultRow
from tgbot.records import keeping, lookup
from tgbot.repository.games import Games, LoadedGame
from tgbot.wording import club


async def _page(call: Call, before: int) -> Page:
    """In the asker's language alone: a line-up in two would fill the screen."""
    find = lookup.games_of if call.in_private else lookup.games_in
    games = await find(call.chat.id, pages.GAMES_A_PAGE + 1, before)
    return pages.listed(call.lang, games, await zone_of(call), is_first=not before)


async def show(call: Call) -> None:
    call.send_only(await _page(call, 0), "history")


async def _finished(call: Call, game_id: int) -> LoadedGame:
    row, theirs = (
        await GameRow.get_or_none(id=game_id),
        {"game_id": game_id, "user_id": call.user_id},
    )
    if call.in_private:
        may_see = (
            await ResultRow.filter(**theirs).exists()
            or await AttendanceRow.filter(**theirs).exists()
        )
    else:
        may_see = row is not None and row.chat_id == call.chat.id
    game = await call.games.load(call.work, row) if row and row.snapshot and may_see else None
    if game is None or game.session.game.outcome is None:
        raise Refusal("no_such_game")
    return game


async def _tell_again(call: Call, game: LoadedGame) -> None:
    scene, chronicle = call.scene(game), await keeping.chronicle_of(game)
    scene = replace(scene, table=msgspec.structs.replace(scene.table, languages=(call.lang.code,)))
    history, titles = chronicle.notices, keeping.titles(game.session.table, chronicle)
    when = call.lang(
        "history.game", date=club.day(call.lang, game.row.updated_at, await zone_of(call))
    )
    to_votes = [[button(call.lang.label("button.votes"), Action.HISTORY, "votes", scene.id)]]
    result = ending.result(scene, chronicle.outcome, history, [], heading=when)
    for number, page in enumerate([*result, *ending.recap(scene, history, titles, {}, to_votes)]):
        call.send_only(page, f"retold {scene.id} {call.lang.code} {number}")


async def press(call: Call) -> None:
    what, game_id = call.value(0), call.number(1)
    if what == "list":
        await call.redraw(await _page(call, game_id))
    elif what == "votes":
        await votes.show(call, await _finished(call, game_id))
    else:
        await _tell_again(call, await _finished(call, game_id))


async def games_to_date(games: Games) -> list[Job]:
    """Those that an earlier release finished, and that are still stored."""
    undated = Subquery(OutcomeRow.filter(ended_at=None).values("game_id"))
    rows = await GameRow.filter(id__in=undated).order_by("-id").only("id").limit(200)
    return [partial(keeping.date_old_game, games, game_id=row.id) for row in rows]
