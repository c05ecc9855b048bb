"""Statements: `/say`, its buttons, and their typed forms."""

from game.mechanics.statements import REASONED, Statement, stated_in
from game.views.reasons import reasons
from tgbot.chat.core import menus
from tgbot.chat.core.call import Call
from tgbot.chat.core.changes import Changes
from tgbot.chat.core.outdated import Menu
from tgbot.chat.core.output import Output, language_of
from tgbot.chat.core.own_games import each_own_game
from tgbot.chat.core.pages.buttons import Page
from tgbot.chat.talk import listening
from tgbot.chat.talk.listening import Asked
from tgbot.chat.talk.pages import statements
from tgbot.errors import Refusal
from tgbot.language.language import Languages
from tgbot.platform.delivery.message import Previous
from tgbot.repository.games import LoadedGame
from tgbot.session.talk.heard import Strike, heard_from
from tgbot.session.talk.speech import CLAIMS, MakeClaim, MakeClaims


def _state(call: Call, game: LoadedGame) -> list[Statement]:
    """Makes the statements that follow the command."""
    if not call.text:
        return []
    session, seat = game.session, game.session.seat_of(call.user_id)
    you = listening.addressee(session, call.message) if call.message and not call.in_private else 0
    if all_said := tuple(dict.fromkeys(listening.read(session, call.text, seat, you))):
        game.run(MakeClaims(call.user_id, all_said))
    return [Statement(session.game.round, seat, *said) for said in all_said]


async def _menu(call: Call, game: LoadedGame) -> list[Page]:
    own, record = call.own(game), await game.statements()
    return statements.menu(call.scene(game), call.lang, record, own.seat, may_speak=own.may_speak)


async def say(call: Call) -> None:
    """With a statement after it, makes it. Otherwise shows the choices and the record."""
    if not call.in_private:
        await _say_in_group(call)
        return
    if call.text and len(await call.own_games()) > 1:
        raise Refusal("say_where")

    async def show(game: LoadedGame) -> None:
        if said := _state(call, game):
            call.send(Page(statements.receipt(call.scene(game), call.lang, said)))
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
    """A press for the kind of statement, one for whom it is about, and one for the rest."""
    step = call.value(1) if len(call.values) > 1 else ""
    in_public = step in (*CLAIMS, statements.WHY) and len(call.values) > 2
    async with call.game(call.number(0), in_public=in_public) as game:
        seat = game.session.seat_of(call.user_id)
        if not step:
            menus.send(call, game, Menu.SAY, *await _menu(call, game))
            return
        if step == statements.BACK:
            page = (await _menu(call, game))[-1]
        elif step == statements.WHY:
            page = await _reasons(call, game, seat)
        elif step in (statements.HEARD, statements.STRIKE):
            page = await _heard(call, game, seat)
        elif step in CLAIMS:
            page = await _compose(call, game, seat, step)
        else:
            raise Refusal("unknown_button")
        await menus.turn_to(call, game, Menu.SAY, page)


def _about(call: Call, game: LoadedGame, index: int) -> int:
    if call.number(index) not in game.session.game.seats:
        raise Refusal("unknown_button")
    return call.number(index)


async def _compose(call: Call, game: LoadedGame, seat: int, kind: str) -> Page:
    """The button has the kind and, as far as they are chosen, the seat, the term and the reason."""
    scene, lang, given = call.scene(game), call.lang, len(call.values)
    if given == 2 and kind != "am":
        return statements.whom(scene, lang, seat, kind)
    if given < 4 and kind == "ask":
        return statements.queries(scene, lang, _about(call, game, 2))
    if given < 4 and kind in ("am", "saw"):
        return statements.what(scene, lang, kind, _about(call, game, 2) if kind == "saw" else 0)
    term, reason = [*call.values[3:], "", ""][:2]
    history = await game.history(heard=True) if reason else ()
    game.run(MakeClaim(call.user_id, kind, call.number(2), term, reason, history))
    return statements.made(scene, lang)


async def _reasons(call: Call, game: LoadedGame, seat: int) -> Page:
    """Where the record has none, the statement is made at once."""
    scene, lang = call.scene(game), call.lang
    if len(call.values) == 2:
        return statements.stances(scene, lang, await game.statements(), seat)
    kind = next((kind for kind in REASONED if kind == call.value(2)), None)
    if kind is None:
        raise Refusal("unknown_button")
    about = _about(call, game, 3)
    if true := reasons(await game.history(heard=True), kind, about):
        return statements.why(scene, lang, Statement(scene.game.round, seat, kind, about), true)
    game.run(MakeClaim(call.user_id, kind, about))
    return statements.made(scene, lang)


async def _heard(call: Call, game: LoadedGame, seat: int) -> Page:
    if call.value(1) == statements.STRIKE:
        said = call.value(3), call.number(4), call.value(5)
        game.run(Strike(call.user_id, said, await game.history(heard=True)))
        call.toast(call.lang("say.struck"))
    start = call.number(2) if len(call.values) > 2 else 0
    own = heard_from(seat, await game.history(heard=True))
    return statements.heard(call.scene(game), call.lang, own, start)


async def tell_the_asked(out: Output, changes: Changes) -> None:
    """Of a question that was put on purpose. One that was only heard waits in `/say`."""
    stated = (s for notice in changes.notices for s in stated_in(notice) if s.cue != "puzzled")
    for seat, question in {each.about: each for each in stated if each.says == "ask"}.items():
        if person := out.session.playing.get(seat):
            asked = Asked.of(out.chat.seat(seat))
            asked.round, asked.query = question.round, question.term
            record = await out.game.statements()
            page = statements.asked(out.scene, language_of(person), record, question)
            slot, silent = out.slot(Menu.ASKED), question.seat in out.table.computers
            out.write(person, page, silent=silent, slot=slot, previous=Previous.DELETE)
