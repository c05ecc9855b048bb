"""Taking a seat in a lobby and giving it up, and waiting for one."""

from dataclasses import replace

from telegram import Chat

from tgbot.chat.catchup.telling import welcome_back
from tgbot.chat.core.call import Call, Standing
from tgbot.chat.core.pages.buttons import Page
from tgbot.chat.core.pages.shortcuts import new_game_rows
from tgbot.chat.guide import explaining
from tgbot.chat.hosting.posts import offer_in_private, withdraw_offer
from tgbot.chat.lobby import joining
from tgbot.chat.lobby.post import show_again
from tgbot.chat.profile import pages as profile_pages
from tgbot.chat.round.status import show_status
from tgbot.chat.seat.me import show_dossier
from tgbot.errors import Refusal
from tgbot.language.language import paragraphs
from tgbot.platform.store.models import GameRow, MemberRow
from tgbot.repository import saved, waiting
from tgbot.repository.games import LoadedGame
from tgbot.repository.membership import proof_kind
from tgbot.repository.people import is_barred
from tgbot.session.lobby import gathering
from tgbot.session.seating import seats
from tgbot.session.seating.seats import TakeSeat, require_welcome
from tgbot.session.timing import fairness
from tgbot.session.timing.reminders import WokeUp


async def take_place(call: Call, game: LoadedGame) -> None:
    game.run(gathering.Join(call.person, await is_barred(game.row.chat_id, call.user_id)))


def needs_zone(call: Call, game: LoadedGame) -> bool:
    return game.session.table.tempo.minds_sleep and not call.person.zone


async def greet(call: Call, game: LoadedGame) -> None:
    """In private. A slow game has to know when they sleep, so it asks their time with one tap."""
    table, person = game.session.table, call.person
    out, joined = call.output(game), call.lang("joined", title=table.title)
    introduction = await explaining.introduction(call)
    if not needs_zone(call, game):
        out.write(person, Page(paragraphs(introduction, joined)))
        return
    # The answer takes the question's place, so what is to be kept needs a message of its own.
    if introduction:
        out.write(person, Page(introduction))
    out.write(person, profile_pages.ask_local_time(call.lang, call.work.now, joined))


async def join(call: Call) -> None:
    """By the lobby's link."""
    if not call.standing.is_member:
        raise Refusal("not_a_member")
    async with call.game(call.number(0)) as game:
        if game.session.dealt:
            await _wait_for_seat(call, game)
        else:
            await take_place(call, game)
            await greet(call, game)


async def join_here(call: Call) -> None:
    """`/join` in the group. Somebody whom the bot cannot write to yet gets the lobby's link."""
    row = await call.open_game()
    if row is None or call.anonymous:
        await status(call)
        return
    async with call.game(row.id) as game:
        if game.session.dealt:
            await _wait_for_seat(call, game)
        elif call.person.reachable and not game.session.table.seat_of(call.user_id):
            await take_place(call, game)
            await greet(call, game)
            if call.message:
                call.work.react(call.chat.id, call.message.message_id, "👍")
        else:
            show_again(call.output(game))


async def _wait_for_seat(call: Call, game: LoadedGame) -> None:
    session, chat_id = game.session, game.row.chat_id
    if session.table.seat_played_by(call.user_id):
        raise Refusal("already_joined")
    if (own := session.table.seat_of(call.user_id)) and own in seats.on_offer(session):
        game.run(seats.TakeSeat(call.person, own))
        await welcome_back(call.output(game), WokeUp(own, own in fairness.awaited(session)))
        return
    if seats.knows_secrets(session, call.user_id):
        raise Refusal("knows_secrets")
    require_welcome(session, call.user_id)
    if await is_barred(chat_id, call.user_id):
        raise Refusal("barred")
    await waiting.add(chat_id, call.user_id, waiting.SEAT)
    key = "standby.noted" if call.person.reachable else "standby.start_me"
    await call.reply(lambda lang: lang(key, bot=call.bot))
    for seat in seats.on_offer(session) if call.person.reachable else ():
        offer_in_private(call.output(game), call.person, seat)


async def leave(call: Call) -> None:
    await _leave(call, await call.game_id())


async def leave_room(call: Call) -> None:
    """In private, since whoever scanned a table's code need not be in its group."""
    for row in await GameRow.filter(id__in=await call.own_games()).order_by("-id"):
        table = saved.loads(row.state).table
        if table.tempo.in_room and table.seat_played_by(call.user_id):
            return await _leave(call, row.id)
    raise Refusal("group_only")


async def _leave(call: Call, game_id: int) -> None:
    async with call.game(game_id) as game:
        session = game.session
        seat = session.table.seat_played_by(call.user_id)
        if not seat and await waiting.remove(game.row.chat_id, call.user_id, waiting.SEAT):
            for offered in seats.on_offer(session):
                withdraw_offer(call.output(game), call.person, offered)
            await call.reply(lambda lang: lang("standby.left"))
            return
        if seat and call.pressed:
            gathering.require_lobby(session)
        game.run(seats.Leave(call.user_id))
        is_news = not session.is_open or (session.dealt and seat in session.game.living)
        if call.in_private or not is_news:
            await call.reply(lambda lang: lang("left", name=call.person.name))


async def next_game(call: Call) -> None:
    """Asks for one private message when the group's next lobby opens."""
    chat_id = call.chat.id
    if call.in_private:
        row = await GameRow.get_or_none(id=call.number(0))
        if row is None or not call.standing.is_member:
            raise Refusal("not_a_member")
        chat_id = row.chat_id
    if call.anonymous:
        raise Refusal("anonymous")
    await waiting.add(chat_id, call.user_id, waiting.NEXT_GAME)
    key = "next_game.noted" if call.person.reachable else "next_game.start_me"
    await call.reply(lambda lang: lang(key, bot=call.bot))


async def take_seat(call: Call) -> None:
    if not call.standing.is_member:
        raise Refusal("not_a_member")
    async with call.game(call.number(0)) as game:
        barred = await is_barred(game.row.chat_id, call.user_id)
        game.run(TakeSeat(call.person, call.number(1), barred))
        if needs_zone(call, game):
            question = profile_pages.ask_local_time(call.lang, call.work.now)
            call.output(game).write(call.person, question, silent=True)
        await show_dossier(call, game)


async def prove(call: Call) -> None:
    """Counts for this game alone, since such a group does not say when somebody leaves."""
    row = await GameRow.get_or_none(id=call.number(0), chat_id=call.chat.id)
    if row is None:
        raise Refusal("no_such_game")
    member = {"chat_id": row.chat_id, "user_id": call.user_id}
    await MemberRow.filter(**member, kind__startswith=proof_kind("")).delete()
    await MemberRow.create(None, **member, kind=proof_kind(row.id))
    if row.status == "lobby" and call.person.reachable:
        private = Chat(call.user_id, Chat.PRIVATE)
        standing = Standing(is_member=True)
        await joining.join(
            replace(call, chat=private, message=None, pressed=False, standing=standing)
        )
        call.toast(call.lang("joined.toast"))
    else:
        call.toast(call.lang("proof.noted"), alert=True)


async def status(call: Call) -> None:
    row = await call.open_game()
    if row is None:
        langs = await call.langs()
        call.send(Page(langs("refusal.no_game"), new_game_rows(langs)))
        return
    async with call.game(row.id) as game:
        if game.session.dealt:
            show_status(call, game)
        else:
            show_again(call.output(game))
