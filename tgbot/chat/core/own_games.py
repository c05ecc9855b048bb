"""A private command is for every game that its sender is in."""

from collections.abc import Awaitable, Callable

from tortoise.expressions import Subquery

from tgbot.chat.core.call import Call
from tgbot.chat.core.pages.buttons import Page
from tgbot.errors import Refusal
from tgbot.platform.store.models import AttendanceRow, GameRow
from tgbot.repository.games import LoadedGame

# Games that were called off are passed over, up to so many.
_LOOK_BACK = 5


async def each_own_game(call: Call, show: Callable[[LoadedGame], Awaitable[None]]) -> None:
    """For the game that a button or link names, or else for every game that the caller is in."""
    if call.values:
        if not call.pressed and call.number(0) not in await call.own_games():
            raise Refusal("not_playing")
        async with call.game(call.number(0)) as game:
            await show(game)
        return
    found = False
    for game_id in await call.lock_own_games():
        async with call.game(game_id) as game:
            table = game.session.table
            if table.seat_played_by(call.user_id) is None:
                continue
            found = True
            if game.session.dealt:
                await show(game)
            else:
                call.send(Page(call.lang("dossier.lobby", title=table.title)))
    if not found:
        raise Refusal("in_no_game")


async def last_game(call: Call) -> LoadedGame | None:
    """The group's or the caller's latest that was played out, unless another is running.

    A link or a button may name an earlier one of theirs.
    """
    dealt = GameRow.filter(snapshot__isnull=False).order_by("-id")
    if call.in_private:
        attended = AttendanceRow.filter(user_id=call.user_id)
        attended = attended.filter(game_id=call.number(0)) if call.values else attended
        dealt = dealt.filter(id__in=Subquery(attended.values("game_id")))
    else:
        dealt = dealt.filter(chat_id=call.chat.id)
    if await dealt.filter(status="running").exists():
        return None
    for row in await dealt.filter(status="over").limit(_LOOK_BACK):
        if (game := await call.games.load(call.work, row)).session.game.outcome:
            return game
    return None
