"""Opening a lobby, and setting its pace and its computer players."""

from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager, suppress
from typing import NamedTuple

from game.model.house_rules import HouseRules
from tgbot.chat.core import limits
from tgbot.chat.core.call import Call
from tgbot.chat.core.no_argument import regardless
from tgbot.chat.core.place import Place
from tgbot.chat.hosting import pages as hosting_pages
from tgbot.chat.hosting import undoing
from tgbot.chat.lobby import joining, starting
from tgbot.errors import Refusal
from tgbot.language.parsing import Unreadable
from tgbot.language.parsing.names import clean_name
from tgbot.language.parsing.times import LocalTime, parse_start
from tgbot.platform.delivery.work import Work
from tgbot.platform.store.models import GameRow, GroupRow
from tgbot.repository import preferences, saved
from tgbot.repository.games import Games, LoadedGame, open_game_in
from tgbot.repository.people import lock_group, preferences_of
from tgbot.session.core.pace import GROUP_PACES, Pace
from tgbot.session.core.people import Caller, Person
from tgbot.session.core.preferences import BOARD_PRESET
from tgbot.session.core.table import OpenWindow, Table
from tgbot.session.hosting.draft import Draft, among
from tgbot.session.lobby import gathering
from tgbot.wording.typed_choices import Choice, read_choices
from tgbot.wording.typed_lineup import TypedLineup, read_lineup


def _pace(name: str) -> Pace:
    return Pace(among(name, GROUP_PACES))


def opener(call: Call) -> Caller:
    """Whoever opens a lobby may set it up, even if they are anonymous and so not its host."""
    return Caller(call.user_id, is_admin=True)


def _read_request(text: str) -> tuple[Sequence[Choice | TypedLineup], LocalTime | int]:
    """Any of a pace, a preset, a board and rules, and a start or a line-up."""
    # "Day after tomorrow" names no pace.
    with suppress(Unreadable):
        return [], parse_start(text)
    choices, rest = read_choices(text)
    with suppress(Unreadable):
        return choices, parse_start(rest) if rest else 0
    with suppress(Unreadable):
        return [*choices, read_lineup(rest)], 0
    raise Refusal("new_game_usage", word=clean_name(rest))


async def new_game(call: Call, pace: Pace = Pace.DAY, *, seated: bool = False) -> None:
    """`/newgame live 狼王守卫 20:00`, in any order, or a button that names a pace."""
    choices, start = _read_request(call.text)
    if isinstance(start, int):
        gathering.require_near(start)
    async with await create(call, _pace(call.value(0)) if call.pressed else pace, choices) as game:
        if seated and call.person.reachable and not call.anonymous:
            with suppress(Refusal):
                await joining.take_place(call, game)
                await joining.greet(call, game)
        if start:
            starting.schedule(call, game, opener(call), start)


async def start_game(call: Call) -> None:
    """`/startgame`, as other bots have it: a live game, with a seat for whoever asks."""
    if await call.open_game():
        await regardless(joining.join_here)(call)
    else:
        await new_game(call, Pace.LIVE, seated=True)


class Venue(NamedTuple):
    """Where a game is played, and what the bot may do there."""

    title: str
    thread_id: int | None
    hears_chat: bool
    can_delete: bool


def venue_of(call: Call) -> Venue:
    title, rights = clean_name(call.chat.title or "", 32), call.standing
    return Venue(title, call.thread_id, rights.hears_chat, rights.can_delete)


async def make_room(games: Games, work: Work, chat_id: int, *, by_schedule: bool = False) -> None:
    """A lobby that nobody came to gives way, and a game that was called off stays so."""
    if row := await open_game_in(chat_id):
        async with games.open(work, row.id) as game:
            game.run(gathering.GiveWay(by_schedule))
    if not by_schedule and (cancelled := await undoing.cancelled_game(chat_id)):
        await undoing.withdraw_undo(work, cancelled.id)


def apply_choices(draft: Draft, choices: Sequence[Choice | TypedLineup]) -> None:
    # A game that is opened by a board's name is played by its rules, unless the group has its own.
    if any(c.kind == "board" for c in choices) and draft.preferences.rules == HouseRules():
        draft.set_preset(BOARD_PRESET)
    for choice in choices:
        choice.apply(draft)


async def open_lobby(
    games: Games,
    work: Work,
    group: GroupRow,
    draft: Draft,
    venue: Venue,
    host: Person | None,
    language: str,
) -> AbstractAsyncContextManager[LoadedGame]:
    """The group must be locked, and have room."""
    group.host_id = host.id if host else None
    await group.save()
    await preferences.save(group, draft.preferences)
    table = Table(
        title=venue.title,
        pace=draft.pace,
        preferences=draft.preferences,
        host_id=group.host_id,
        host_name=host.name if host else "",
        host_language=host.language if host else language,
        hears_chat=venue.hears_chat or draft.pace.tempo.in_room,
        window=OpenWindow(work.now, draft.pace.tempo.lobby / games.config.speed),
    )
    new = saved.Saved(table)
    place = Place.of(new.chat)
    place.thread_id, place.can_delete = venue.thread_id, venue.can_delete
    return games.create(work, group.id, new)


async def create(
    call: Call, pace: Pace, choices: Sequence[Choice | TypedLineup] = (), host: Person | None = None
) -> AbstractAsyncContextManager[LoadedGame]:
    """With no `host` named, it is the caller."""
    host = host or (None if call.anonymous else call.person)
    group = await lock_group(call.chat.id)
    hosted = await GroupRow.filter(host_id=call.user_id).values_list("id", flat=True)
    if await GameRow.filter(chat_id__in=hosted, status="lobby").count() >= limits.OPEN_LOBBIES:
        raise Refusal("too_many_lobbies", limits.OPEN_LOBBIES)

    def drafted() -> Draft:
        draft = Draft(preferences_of(group), pace, 0, call.work.now)
        draft.draw_again()
        apply_choices(draft, choices)
        return draft

    # A bad choice is refused before another lobby gives way, and gives the group its set-up back.
    drafted()
    await make_room(call.games, call.work, call.chat.id)
    await group.refresh_from_db()
    venue, language = venue_of(call), call.person.language
    return await open_lobby(call.games, call.work, group, drafted(), venue, host, language)


async def change_computers(call: Call) -> None:
    async with call.game(call.number(0)) as game:
        change = gathering.AddComputer if call.value(1) == "add" else gathering.RemoveComputer
        game.run(change(call.caller))
        call.toast(call.lang("seated", len(game.session.table.players)))


async def change_pace(call: Call) -> None:
    async with call.game(call.number(0)) as game:
        game.run(gathering.SetPace(call.caller, _pace(call.value(1))))
        await call.redraw(hosting_pages.PAGES["main"](call.scene(game)))
