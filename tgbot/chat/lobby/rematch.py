"""Playing again: a lobby like the last game's."""

from contextlib import suppress

from tgbot.chat.core.call import Call
from tgbot.chat.lobby import joining, opening
from tgbot.errors import Refusal
from tgbot.platform.store.models import GameRow, PersonRow
from tgbot.repository import people, saved
from tgbot.repository.games import LoadedGame
from tgbot.session.core.table import Table
from tgbot.session.hosting.authority import await_host
from tgbot.session.lobby import gathering
from tgbot.wording.refusals import refusal_text


async def rematch(call: Call) -> None:
    """The first press opens a lobby like the last one, under its host. Any press takes a seat."""
    previous = await GameRow.get_or_none(id=call.number(0), chat_id=call.chat.id, status="over")
    if previous is None:
        raise Refusal("no_such_game")
    if existing := await _game_to_join(call):
        async with call.game(existing.id) as game:
            if game.session.dealt:
                raise Refusal("game_exists")
            await _take_seat(call, game)
    else:
        await _open_like(call, saved.loads(previous.state).table)


async def _game_to_join(call: Call) -> GameRow | None:
    """A lobby that waits for next week is no rematch, and steps aside if it may."""
    existing = await call.open_game()
    if existing and saved.loads(existing.state).table.window.scheduled:
        await people.lock_group(call.chat.id)
        with suppress(Refusal):
            await opening.make_room(call.games, call.work, call.chat.id)
            return None
    return existing


async def _open_like(call: Call, old: Table) -> None:
    row = await PersonRow.get_or_none(id=old.host_id) if old.host_id else None
    host = people.person_of(row) if row else None
    async with await opening.create(call, old.pace, host=host) as game:
        table = game.session.table
        if table.host_id != call.user_id:
            await_host(game.session)
        if old.tempo.in_room:
            await _seat_as_before(game, old)
        if table.seat_of(call.user_id):
            call.toast(call.lang("joined.toast"))
        else:
            await _take_seat(call, game)
        for _ in range(sum(player.is_computer for player in old.players)):
            game.run(gathering.AddComputer(opening.opener(call)))


async def _take_seat(call: Call, game: LoadedGame) -> None:
    """A refusal is only told: the lobby stays open for the others."""
    try:
        if not call.person.reachable:
            raise Refusal("use_join")
        await joining.take_place(call, game)
    except Refusal as refusal:
        call.toast(refusal_text(call.lang, refusal), alert=True)
        return
    call.toast(call.lang("joined.toast"))
    if joining.needs_zone(call, game):
        await joining.greet(call, game)


async def _seat_as_before(game: LoadedGame, old: Table) -> None:
    """Nobody in a room has changed chairs, and those who scanned the code cannot see the button."""
    known = await people.load(old.people.values())
    for user_id in old.people.values():
        if old.seat_played_by(user_id) and user_id in known and known[user_id].reachable:
            with suppress(Refusal):
                barred = await people.is_barred(game.row.chat_id, user_id)
                game.run(gathering.Join(known[user_id], barred))
