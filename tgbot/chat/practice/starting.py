"""Asking for a practice game, for another one, or for the end of one."""

from contextlib import suppress

import regex
from msgspec.structs import replace

from game import lineups
from game.rules.rulebook import ROLES
from tgbot.chat.core.call import Call
from tgbot.chat.core.pages.buttons import Page
from tgbot.chat.core.reading import read
from tgbot.chat.lobby import joining
from tgbot.chat.practice import pages, posts
from tgbot.errors import Refusal
from tgbot.language.parsing import Unreadable
from tgbot.language.parsing.folding import fold
from tgbot.language.parsing.times import means_off
from tgbot.repository import practice
from tgbot.session.core.table import Table
from tgbot.session.hosting.draft import among
from tgbot.session.practice.dealing import USUAL_SIZE, Wish
from tgbot.session.practice.solitaire import Stop, Watch
from tgbot.wording.typed_lineup import read_lineup

# A number alone or after one word is a size. Among several roles it could be a count.
_SIZE = regex.compile(r"([0-9]+) ?(?:人局?|players?|people|seats?)|(?:^|(?<=^\S+ ))([0-9]+)$")


def _board(name: str, role: str = "") -> Wish:
    if name in ("default", "surprise"):
        return Wish(role, surprise=name == "surprise")
    cards = lineups.BOARDS[among(name, lineups.BOARDS)]
    size = min(lineups.board_sizes(name))
    return Wish(role if role in cards else "", dict(cards), is_board=True, size=size)


def _read_wish(text: str) -> Wish:
    """A size of table, with one role to play, a board and a role in it, or a line-up."""
    sized = _SIZE.search(text := fold(text))
    if sized is None:
        return _read_cards(text)
    size, rest = sized[1] or sized[2], _SIZE.sub(" ", text).strip(" ,")
    if len(size) > 2 or not lineups.MIN_PLAYERS <= int(size) <= lineups.MAX_PLAYERS:
        raise Refusal("practice_size", least=lineups.MIN_PLAYERS, most=lineups.MAX_PLAYERS)
    wish = _read_cards(rest) if rest else Wish()
    return wish if wish.is_board else replace(wish, size=int(size))


def _read_cards(text: str) -> Wish:
    first, _, last = text.rpartition(" ")
    with suppress(Unreadable):
        if (board := read_lineup(first).board) and (role := _read_cards(last).role):
            return _board(board, role)
    typed = read(read_lineup, text)
    if typed.kind != "roles":
        return _board(typed.board or typed.kind)
    (role, count), *others = typed.counts.items()
    if not others and count == (ROLES[role].copies or 1):
        return Wish(role)
    # A line-up that names its Villagers names its size.
    is_whole = any(ROLES[card].plain and not ROLES[card].wolf for card in typed.counts)
    return Wish(lineup=typed.counts, size=lineups.MIN_PLAYERS if is_whole else USUAL_SIZE)


async def _deal(call: Call, wish: Wish, *, instead_of: int | None) -> None:
    """It takes the place of that game, or with None of any. Another one goes on."""
    game_id, is_new = await practice.deal(
        call.games, call.work, call.user_id, wish, instead_of=instead_of
    )
    if not is_new and not (call.pressed and instead_of):
        async with call.game(game_id) as game:
            out = call.output(game)
            out.post(pages.going_on(call.lang, game_id))
            posts.ask_again(out)
    elif not is_new:
        call.toast(call.lang("practice.going_on"))


async def command(call: Call) -> None:
    if not call.text:
        await _deal(call, Wish(), instead_of=0)
    elif not means_off(call.text):
        await _deal(call, _read_wish(call.text), instead_of=None)
    else:
        await stop(call, "no_practice")


async def stop(call: Call, otherwise: str = "group_only") -> None:
    if (row := await call.open_game()) is None:
        raise Refusal(otherwise)
    await call.games.run(call.work, row.id, Stop())


async def leave(call: Call) -> None:
    await (stop if await call.open_game() else joining.leave_room)(call)


async def choose(call: Call) -> None:
    """Each button but the first names the game that it came with, so a second tap deals no more."""
    what, lang = call.value(0), call.lang
    if what == "new":
        await _deal(call, Wish(), instead_of=0)
        return
    game_id = call.number(1)
    table = await practice.table_of(call.user_id, game_id)
    wish = Wish.of(table)
    # A menu is about the game that is open now, whichever card it was opened from.
    latest = row.id if (row := await call.open_game()) else game_id
    match what:
        case "roles":
            call.send_only(pages.roles(lang, latest, _cards(table)), "practice")
        case "all":
            await call.redraw(pages.roles(lang, game_id, None))
        case "boards":
            call.send_only(pages.boards(lang, latest), "practice")
        case "role" | "board":
            named = call.value(2)
            wish = replace(wish, role=named) if what == "role" else _board(named, wish.role)
            call.work.delete_slot(call.user_id, "practice")
            await _deal(call, wish, instead_of=game_id)
        case "again":
            await _deal(call, wish, instead_of=game_id)
        case "stop":
            await call.games.run(call.work, game_id, Stop())
        case "quiet":
            await practice.stop_coaching(call.user_id)
            await call.redraw(Page(lang("practice.no_tips")))
        case _:
            raise Refusal("unknown_button")


def _cards(table: Table) -> list[str]:
    return table.preferences.planned_cards(len(table.players))


async def watch(call: Call) -> None:
    async with call.game(call.number(0)) as game:
        game.run(Watch(bool(call.number(2))))
