"""A player's own view of their games."""

from tgbot.chat.catchup.gathering import missed_by
from tgbot.chat.core.call import Call
from tgbot.chat.core.changes import Changes
from tgbot.chat.core.output import Output, language_of
from tgbot.chat.core.own_games import each_own_game, last_game
from tgbot.chat.core.pages.buttons import Page
from tgbot.chat.core.pages.paging import veiled
from tgbot.chat.questions.answers import give
from tgbot.chat.seat.pages import dossier
from tgbot.repository.games import LoadedGame
from tgbot.session.core.parts import Part
from tgbot.session.seating.visits import missed_from
from tgbot.session.views import own_clock
from tgbot.wording import explain


class Dossier(Part):
    """A player's latest."""

    key = "dossier"

    # The phase whose questions it shows.
    phase: int = 0


def close(out: Output, changes: Changes) -> None:
    for seat, person in out.session.playing.items() if changes.closed else ():
        if changes.closed and Dossier.of(out.chat.seat(seat)).phase == changes.closed.phase.id:
            page = dossier.closed_dossier(out.scene, language_of(person), out.own(seat, ahead=True))
            out.rewrite(person, page, "me")


async def show_dossier(call: Call, game: LoadedGame, *, again: bool = False) -> None:
    own = call.own(game)
    shown = Dossier.of(game.chat.seat(own.seat))
    history = await game.history_of(own.seat)
    missed = await missed_by(game, own.seat, missed_from(game.session, own.seat))
    clock = own_clock(game.session, own.seat)
    pages = dossier.dossier(call.scene(game), call.lang, own, clock, history, missed)
    if game.session.table.tempo.in_room:
        pages = [page._replace(html=veiled(page.html)) for page in pages]
    if again:
        await call.redraw(pages[0])
        return
    # Only the latest page is closed with its phase, so it takes the place of an earlier one.
    out, phase = call.output(game), game.session.phase
    if phase and shown.phase == phase.id:
        out.retire(call.user_id, Page(call.lang("dossier.outdated")), "me")
    shown.phase = phase.id if phase else 0
    out.write(call.person, pages[0], slot=out.slot("me"))
    for page in pages[1:]:
        out.write(call.person, page)


async def me(call: Call) -> None:
    last = await last_game(call)
    if last and last.session.table.seat_played_by(call.user_id):
        own = call.own(last, ahead=False)
        history = await last.history_of(own.seat)
        call.send(*dossier.of_finished_game(call.scene(last), call.lang, own, history))
        # They may be in a lobby meanwhile.
        if call.values or not await call.own_games():
            return
    await each_own_game(call, lambda game: show_dossier(call, game))


async def emblem(call: Call) -> None:
    """Only ever on request, because a notification would show the picture."""
    async with call.game(call.number(0)) as game:
        picture = explain.picture_of(f"role.{call.own(game).role}")
        call.send(Page(call.lang("private.emblem"), picture=picture))


async def answer_in_dossier(call: Call) -> None:
    async with call.game(call.number(0)) as game:
        phase = game.session.phase
        give(call, game)
        if phase is game.session.phase:
            await show_dossier(call, game, again=True)
