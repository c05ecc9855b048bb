"""A private command is for every game that its sender is in."""

from collections.abc import Awaitable, Callable

from tgbot.chat.core.call import Call
from tgbot.chat.core.pages.buttons import Page
from tgbot.errors import Refusal
from tgbot.repository.games import LoadedGame


async def each_own_game(call: Call, show: Callable[[LoadedGame], Awaitable[None]]) -> None:
    """For the game that a button or link names, or else for every game that the caller is in."""
    if call.values:
        if not call.pressed and call.number(0) not in await call.own_games():
            raise Refusal("not_playing")
        async with call.game(call.number(0)) as game:
            await show(game)
        return
    found = False
    for game_id in await call.own_games():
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
