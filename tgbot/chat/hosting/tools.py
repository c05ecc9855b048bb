"""The host's tools, and the group's view of its game. None of them shows a secret."""

from collections.abc import Callable
from typing import get_args

from tgbot.chat.core.call import Call, Handler
from tgbot.chat.core.pages.buttons import Page
from tgbot.chat.core.reading import read
from tgbot.chat.hosting import pages, undoing
from tgbot.errors import Refusal
from tgbot.language.parsing.names import clean_name
from tgbot.language.parsing.phrases import spelling
from tgbot.language.parsing.times import parse_duration
from tgbot.language.vocabulary import seat_reader
from tgbot.repository.games import LoadedGame
from tgbot.session.core.session import Command, Session
from tgbot.session.hosting import kicking
from tgbot.session.hosting import tools as hosting_tools

# Telegram's first and last names, and the space between them.
_LONGEST_NAME = 129


def _named_person(call: Call, session: Session) -> int:
    """The person on a pressed button. The first release's buttons name only a seat."""
    if call.values[3:]:
        return call.number(3)
    # Seats in a lobby move up as people leave.
    if not session.dealt or call.number(2) not in session.table.people:
        raise Refusal("not_at_table")
    return session.table.people[call.number(2)]


def _extend(call: Call, _session: Session) -> Command:
    return hosting_tools.Extend(call.caller, read(parse_duration, call.text) if call.text else None)


def _kick(call: Call, session: Session) -> Command:
    fate = next((fate for fate in get_args(kicking.Fate) if fate in call.values[4:]), None)
    return kicking.Kick(call.caller, _named_person(call, session), fate)


_TOOLS: dict[str, Callable[[Call, Session], Command]] = {
    "extend": _extend,
    "pause": lambda call, _: hosting_tools.PauseGame(call.caller),
    "resume": lambda call, _: hosting_tools.ResumeGame(call.caller),
    "skip": lambda call, _: hosting_tools.Skip(
        call.caller, call.number(2) if call.pressed else None
    ),
    "cancel": lambda call, _: hosting_tools.Cancel(call.caller),
    "host": lambda call, session: hosting_tools.HandOver(call.caller, _named_person(call, session)),
    "vacate": lambda call, session: kicking.OfferSeat(call.caller, _named_person(call, session)),
    "computer": lambda call, _: kicking.SeatComputer(call.caller, call.number(2)),
    "kick": _kick,
    "readmit": lambda call, _: kicking.Readmit(call.caller, call.number(3)),
}
# The page that each tool with a list of people is picked from.
_LISTS = {"host": "host", "vacate": "replace", "kick": "kick"}


async def _use(call: Call, name: str) -> None:
    if name not in _TOOLS:
        raise Refusal("unknown_button")
    async with call.game(await call.game_id()) as game:
        try:
            tool = _TOOLS[name](call, game.session)
            if isinstance(tool, hosting_tools.Skip):
                tool = hosting_tools.Skip(tool.by, tool.phase_id, await game.history(heard=True))
            granted = await call.request(game, tool)
        except Refusal as refusal:
            if refusal.key == "not_at_table":
                await call.redraw(pages.PAGES[_LISTS[name]](call.scene(game)))
            raise
        if granted:
            call.toast(call.lang("done"))
        if granted and call.pressed and name in (*_LISTS, "skip"):
            call.output(game).take_down("tools")
        if granted and name == "readmit":
            await call.redraw(Page(call.scene(game).langs("readmitted")))


def command(name: str) -> Handler:
    return lambda call: _use(call, name)


async def use_tool(call: Call) -> None:
    if call.value(1) == "undo":
        await undoing.undo_cancel(call, call.number(0))
    else:
        await _use(call, call.value(1))


async def resume(call: Call) -> None:
    """Ends a pause, or brings back a game that has just been called off."""
    if not await call.open_game() and (row := await undoing.cancelled_game(call.chat.id)):
        await undoing.undo_cancel(call, row.id)
    else:
        await _use(call, "resume")


async def kick(call: Call) -> None:
    """`/kick 3`, `/kick Ann`, or in reply to their message. With nobody named, a list."""
    async with call.game(await call.game_id()) as game:
        seat = _typed_seat(call, game)
        if seat is None:
            _show(call, game, pages.PAGES["kick"](call.scene(game)))
        elif game.session.dealt:
            _show(call, game, _fate(call, game, game.session.table.people[seat]))
        else:
            await call.request(game, kicking.Kick(call.caller, game.session.table.people[seat]))


async def replace(call: Call) -> None:
    """`/replace 3`, `/replace Ann`, or in reply to their message. With nobody named, a list."""
    async with call.game(await call.game_id()) as game:
        seat, session = _typed_seat(call, game), game.session
        if seat is None:
            _show(call, game, pages.PAGES["replace"](call.scene(game)))
        elif session.dealt:
            await call.request(game, kicking.OfferSeat(call.caller, session.table.people[seat]))
        else:
            _show(call, game, pages.confirm_kick(call.scene(game), seat))


async def host(call: Call) -> None:
    """The tools. `/host Ann` offers to hand the game to her."""
    async with call.game(await call.game_id()) as game:
        seat, scene = _typed_seat(call, game) if call.text else None, call.scene(game)
        _show(call, game, pages.confirm_host(scene, seat) if seat else pages.PAGES["main"](scene))


def _typed_seat(call: Call, game: LoadedGame) -> int | None:
    table, message = game.session.table, call.message
    if len(call.text) > _LONGEST_NAME:
        raise Refusal("one_person")
    if call.text:
        mentioned = (
            [entity.user.id for entity in message.entities if entity.user] if message else []
        )
        seat = table.seat_of(mentioned[0]) if mentioned else _read_seat(call.text, game)
        if seat not in table.people:
            raise Refusal("no_such_person", word=clean_name(call.text))
        return seat
    # In a forum, every message replies to the one that opened its topic.
    replied = message.reply_to_message if message else None
    if replied and replied.from_user and not replied.forum_topic_created:
        return table.seat_of(replied.from_user.id)
    return None


def _read_seat(text: str, game: LoadedGame) -> int | None:
    names = {seat: player.name for seat, player in enumerate(game.session.table.players, 1)}
    seats = seat_reader(names).read(spelling(text))
    if seats and seats[1:]:
        raise Refusal("one_person")
    return seats[0] if seats else None


def _fate(call: Call, game: LoadedGame, user_id: int) -> Page:
    if not game.session.dealt:
        raise Refusal("not_begun")
    return pages.fate(call.scene(game), kicking.living_seat(game.session, user_id))


def _page(call: Call, game: LoadedGame, name: str) -> Page:
    if name == "fate":
        return _fate(call, game, call.number(3))
    if name not in pages.PAGES:
        raise Refusal("unknown_button")
    return pages.PAGES[name](call.scene(game))


def _show(call: Call, game: LoadedGame, page: Page) -> None:
    call.send_only(page, call.output(game).slot("tools"))


def menu(page: str) -> Handler:
    """A button may name another page."""

    async def show(call: Call) -> None:
        async with call.game(await call.game_id()) as game:
            _show(call, game, _page(call, game, call.value(1) if call.values[1:] else page))

    return show


async def turn_page(call: Call) -> None:
    async with call.game(call.number(0)) as game:
        await call.redraw(_page(call, game, call.value(1)))
