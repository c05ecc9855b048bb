"""A player's own view of their games, and taking over somebody else's seat."""

from collections.abc import Awaitable, Callable

from tgbot.chat.core.call import Call
from tgbot.chat.core.pages.buttons import Page
from tgbot.chat.profile import pages as profile_pages
from tgbot.chat.seat.pages import dossier
from tgbot.errors import Refusal
from tgbot.repository.games import LoadedGame
from tgbot.repository.people import is_barred
from tgbot.session.seating.seats import TakeSeat
from tgbot.wording import explain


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


async def show_dossier(call: Call, game: LoadedGame, *, again: bool = False) -> None:
    own = call.own(game)
    player = game.session.table.player(own.seat)
    if not again:
        player.reading_from = player.acted_at
    history = await game.history_of(own.seat)
    missed = await game.history_of(own.seat, player.reading_from)
    pages = dossier.dossier(call.scene(game), call.lang, own, call.person.zone, history, missed)
    if again:
        await call.redraw(pages[0])
        return
    # Only the latest page is closed with its phase, so it takes the place of an earlier one.
    out, phase = call.output(game), game.session.phase
    if phase and player.dossier_in == phase.id:
        out.retire(call.user_id, Page(call.lang("dossier.outdated")), "me")
    player.dossier_in = phase.id if phase else 0
    out.write(call.person, pages[0], slot=out.slot("me"))
    for page in pages[1:]:
        out.write(call.person, page)


async def me(call: Call) -> None:
    await each_own_game(call, lambda game: show_dossier(call, game))


async def emblem(call: Call) -> None:
    """Only ever on request, because a notification would show the picture."""
    async with call.game(call.number(0)) as game:
        picture = explain.picture_of(f"role.{call.own(game).role}")
        call.send(Page(call.lang("private.emblem"), picture=picture))


async def take_seat(call: Call) -> None:
    if not call.standing.is_member:
        raise Refusal("not_a_member")
    async with call.game(call.number(0)) as game:
        barred = await is_barred(game.row.chat_id, call.user_id)
        game.run(TakeSeat(call.person, call.number(1), barred))
        if game.session.table.pace.slow and not call.person.zone:
            question = profile_pages.ask_local_time(call.lang, call.work.now)
            call.output(game).write(call.person, question, silent=True)
        await show_dossier(call, game)
