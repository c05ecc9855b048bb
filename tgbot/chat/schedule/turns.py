"""A schedule's turn: its lobby opens ahead of the start, or as soon after as the group is free."""

from functools import partial

from msgspec.structs import replace

from tgbot.chat.core.changes import Changes
from tgbot.chat.core.feature import Wiring
from tgbot.chat.core.output import Output
from tgbot.chat.core.pages.buttons import Page
from tgbot.chat.core.place import Place
from tgbot.chat.lobby import opening
from tgbot.chat.schedule import rows
from tgbot.errors import Refusal
from tgbot.language.catalog import catalog
from tgbot.platform.delivery.message import OutgoingMessage
from tgbot.platform.delivery.work import Job, Work
from tgbot.platform.store.models import GroupRow, MemberRow, ScheduleRow
from tgbot.repository import people, preferences, waiting
from tgbot.repository.games import Games, LoadedGame, open_game_in
from tgbot.session.core.events import CalledOff, Finished, of_kind
from tgbot.session.core.pace import MINUTE, Pace
from tgbot.session.core.parts import Part
from tgbot.session.core.people import Caller
from tgbot.session.hosting.draft import Draft
from tgbot.session.lobby import gathering

MOST_EMPTY = 3
# A lobby with less time than this would be no use.
_LEAST_NOTICE = 2 * MINUTE
_TRY_AGAIN = 5 * MINUTE
_BOT = Caller(0, is_admin=True)


class Scheduled(Part):
    key = "scheduled"

    # The id of the schedule that opened this lobby.
    by: int = 0
    # The group's own set-up, if the schedule's has taken its place for this game.
    usual: str = ""


async def due(wiring: Wiring, now: float) -> list[Job]:
    waiting = await ScheduleRow.filter(opens_at__lte=now).order_by("starts_at").limit(200)
    return [partial(_take_turn, wiring.games, row.chat_id, row.id) for row in waiting]


async def _take_turn(games: Games, chat_id: int, schedule_id: int, work: Work) -> None:
    group = await people.lock_group(chat_id)
    row = await ScheduleRow.get_or_none(id=schedule_id, chat_id=chat_id, opens_at__lte=work.now)
    if row is None:
        return
    last_chance = row.starts_at - _LEAST_NOTICE
    if work.now >= last_chance:
        _tell(work, group, row, "schedule.skipped")
    elif await _finds_room(games, work, chat_id):
        await group.refresh_from_db()
        await _open(games, work, group, row)
    else:
        row.opens_at = min(work.now + _TRY_AGAIN, last_chance)
        await row.save(update_fields=["opens_at"])
        return
    if row.weekdays:
        rows.advance(row, max(row.starts_at, work.now))
        await row.save(update_fields=["starts_at", "opens_at"])
    else:
        await rows.delete(row)


async def _finds_room(games: Games, work: Work, chat_id: int) -> bool:
    try:
        await opening.make_room(games, work, chat_id, by_schedule=True)
    except Refusal:
        return False
    return True


def _tell(work: Work, group: GroupRow, row: ScheduleRow, key: str) -> None:
    html = str(catalog().languages(people.languages_of(group))(key))
    work.send(OutgoingMessage(row.chat_id, html, thread_id=row.thread_id, silent=True))


async def _open(games: Games, work: Work, group: GroupRow, row: ScheduleRow) -> None:
    for follower in await MemberRow.filter(**rows.followers(row)):
        await waiting.add(row.chat_id, follower.user_id, waiting.NEXT_GAME)
    usual = people.preferences_of(group)
    own = replace(rows.set_up(row.setup, usual), zone=usual.zone or row.zone or None)
    draft = Draft(own, Pace(row.pace), 0, work.now)
    if draft.preferences.surprise is not None:
        draft.set_surprise()
    venue = opening.Venue(row.title, row.thread_id, row.hears_chat, row.can_delete)
    host = (await people.load(filter(None, [row.host_id]))).get(row.host_id or 0)
    language = people.languages_of(group)[0]
    async with await opening.open_lobby(games, work, group, draft, venue, host, language) as game:
        scheduled = Scheduled.of(game.chat)
        scheduled.by = row.id if row.weekdays else 0
        scheduled.usual = rows.setup_of(usual) if row.setup else ""
        if draft.pace.tempo.has_clock:
            game.run(gathering.ScheduleStart(_BOT, row.starts_at))


async def open_lobby_of(games: Games, work: Work, row: ScheduleRow) -> LoadedGame | None:
    stored = await open_game_in(row.chat_id)
    game = await games.load(work, stored) if stored and stored.status == "lobby" else None
    return game if game and Scheduled.of(game.chat).by == row.id else None


async def move_lobby(games: Games, work: Work, row: ScheduleRow) -> None:
    """A lobby that a schedule has opened follows it to a new time, with those who have joined."""
    lobby = await open_lobby_of(games, work, row)
    if lobby and lobby.session.table.tempo.has_clock:
        await games.run(work, lobby.row.id, gathering.ScheduleStart(_BOT, row.starts_at))
        rows.advance(row, row.starts_at)
        await row.save(update_fields=["starts_at", "opens_at"])


async def after_lobby(out: Output, changes: Changes) -> None:
    why = [each.why for each in of_kind(changes.events, CalledOff)]
    if not why and not any(isinstance(event, Finished) for event in changes.events):
        return
    if usual := Scheduled.of(out.chat).usual:
        group = await people.lock_group(out.game.row.chat_id)
        await preferences.save(group, rows.set_up(usual, people.preferences_of(group)))
    if gathering.PUT_OFF in why:
        await _put_off(out)
    elif "cancelled" not in why:
        await _count_lobby(out)


async def _count_lobby(out: Output) -> None:
    """A schedule that nobody comes to stops itself."""
    by = Scheduled.of(out.chat).by
    if by and (row := await ScheduleRow.get_or_none(id=by)):
        row.empty_lobbies = 0 if out.table.people else row.empty_lobbies + 1
        await row.save(update_fields=["empty_lobbies"])
        if row.empty_lobbies >= MOST_EMPTY:
            await rows.delete(row)
            out.post(Page(out.scene.langs("schedule.lapsed", MOST_EMPTY)), silent=True)


async def _put_off(out: Output) -> None:
    """A lobby that has stepped aside comes back ahead of its start, and tells those it had."""
    table, place = out.table, Place.of(out.chat)
    row = ScheduleRow(chat_id=out.game.row.chat_id, weekdays="", minutes=0, zone="")
    row.pace, row.setup, row.host_id = (
        table.pace.value,
        rows.setup_of(table.preferences),
        table.host_id,
    )
    row.title, row.thread_id = table.title, place.thread_id
    row.hears_chat, row.can_delete = table.hears_chat, place.can_delete
    rows.aim_at(row, table.deadline)
    await row.save()
    for user_id in table.people.values():
        await MemberRow.create(None, **rows.followers(row), user_id=user_id)
