"""Statements: `/say`, its buttons, and their typed forms."""

from tgbot.chat.core import menus
from tgbot.chat.core.call import Call
from tgbot.chat.core.outdated import Menu
from tgbot.chat.core.own_games import each_own_game
from tgbot.chat.core.pages.buttons import Page
from tgbot.chat.talk import listening
from tgbot.chat.talk.pages import statements
from tgbot.errors import Refusal
from tgbot.language.language import Languages
from tgbot.repository.games import LoadedGame
from tgbot.session.talk.speech import CLAIMS, MakeClaim


def _state(call: Call, game: LoadedGame) -> bool:
    """Makes the statements that follow the command. False if there are none."""
    seat = game.session.seat_of(call.user_id) if call.text else 0
    all_said = listening.read(game.session, call.text, seat) if seat else ()
    for said in all_said:
        game.run(MakeClaim(call.user_id, *said))
    return bool(all_said)


async def _menu(call: Call, game: LoadedGame) -> list[Page]:
    may_speak, scene = call.own(game).may_speak, call.scene(game)
    record = await game.statements()
    return statements.menu(scene, call.lang, record, may_speak=may_speak)


async def say(call: Call) -> None:
    """With a statement after it, makes it. Otherwise shows the choices and the record."""
    if not call.in_private:
        await _say_in_group(call)
        return
    if call.text and len(await call.own_games()) > 1:
        raise Refusal("say_where")

    async def show(game: LoadedGame) -> None:
        if _state(call, game):
            call.send(Page(call.lang("claim.made")))
        else:
            unread = [Page(call.lang("say.unread"))] if call.text else []
            menus.send(call, game, Menu.SAY, *unread, *await _menu(call, game))

    await each_own_game(call, show)


async def _say_in_group(call: Call) -> None:
    async with call.game(await call.game_id()) as game:
        scene = call.scene(game)
        if not scene.dealt:
            raise Refusal("not_begun")
        if not _state(call, game):
            record = await game.statements()
            if call.text:
                await call.reply(lambda lang: lang("say.unread"))
            call.send(*statements.in_group(scene, Languages(call.lang), record))


async def claim(call: Call) -> None:
    """A press for the kind of statement, one for whom it is about, and one for the role."""
    async with call.game(call.number(0), in_public=len(call.values) > 2) as game:
        scene, lang, seat = call.scene(game), call.lang, game.session.seat_of(call.user_id)
        if len(call.values) == 1:
            menus.send(call, game, Menu.SAY, *await _menu(call, game))
            return
        kind = call.value(1)
        if kind == statements.BACK:
            page = (await _menu(call, game))[-1]
        elif kind not in CLAIMS:
            raise Refusal("unknown_button")
        elif len(call.values) == 2 and kind != "am":
            page = statements.whom(scene, lang, seat, kind)
        elif len(call.values) < 4 and kind in ("am", "saw"):
            about = call.number(2) if kind == "saw" else 0
            if about not in (0, *scene.game.seats):
                raise Refusal("unknown_button")
            page = statements.what(scene, lang, kind, about)
        else:
            game.run(MakeClaim(call.user_id, kind, call.number(2), *call.values[3:4]))
            page = statements.made(scene, lang)
        await menus.turn_to(call, game, Menu.SAY, page)
