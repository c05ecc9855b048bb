"""Locking a game, running commands on it, and saving it with all that they caused."""

from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager

from game import snapshot
from game.mechanics.statements import Statement, public_record
from game.model.notices import Notice
from tgbot.errors import BrokenGame, Refusal
from tgbot.platform.delivery.work import Work
from tgbot.platform.store import sql
from tgbot.platform.store.models import AttendanceRow, GameRow, GroupRow
from tgbot.repository import journal, people, saved
from tgbot.repository.saved import ChatMemory, Saved
from tgbot.session import timers
from tgbot.session.computers.players import are_thinking
from tgbot.session.core.config import Config
from tgbot.session.core.events import Dealt, Event, LobbyOpened, SeatTaken, of_kind
from tgbot.session.core.session import Command, JournalEntry, Session
from tgbot.session.core.table import Table
from tgbot.session.execution import execute
from tgbot.session.views import TableView, table_view

OPEN = ("lobby", "running")
_SAVED = ("state", "snapshot", "status", "live", "wake_at", "updated_at", "revision")


class LoadedGame:
    """A session with its row, and the events of this transaction so far."""

    def __init__(self, work: Work, row: GameRow, session: Session, chat: ChatMemory) -> None:
        self.work = work
        self.row = row
        self.session = session
        self.chat = chat
        self.events: list[Event] = []
        seats = session.dealt.seats if session.dealt else {}
        self.had_plans = {number for number, seat in seats.items() if seat.plan}
        self._stored: list[JournalEntry] | None = None
        self._view: TableView | None = None

    def view(self) -> TableView:
        """The table as anybody may see it, since the latest command."""
        self._view = self._view or table_view(self.session)
        return self._view

    def run(self, command: Command) -> list[Event]:
        self._view = None
        try:
            events = execute(self.session, command)
        except Refusal:
            raise
        except Exception as error:
            raise BrokenGame(self.row.id) from error
        self.note(events)
        return events

    def note(self, events: Sequence[Event]) -> None:
        self.events += events
        for taken in of_kind(events, SeatTaken):
            self.chat.seats.pop(taken.seat, None)

    async def history(self, since: int = 0, *, heard: bool = False) -> list[Notice]:
        """Every notice from this journal entry on, secrets included. What was heard is left out
        unless it is asked for, since the bot does not tell it as news.
        """
        if self._stored is None:
            self._stored = await journal.stored(self.row.id)
        notices = journal.notices(self._stored + self.session.journal, since)
        return [notice for notice in notices if heard or not notice.line]

    async def statements(self, since: int = 0) -> list[Statement]:
        return public_record(await self.history(since, heard=True))

    async def history_of(self, seat: int | None, since: int = 0) -> list[Notice]:
        """The notices that reach a seat or, with none, the public ones."""
        notices = await self.history(since)
        return [n for n in notices if (n.reaches(seat) if seat else n.public)]


Listener = Callable[[LoadedGame], Awaitable[None]]
"""Acts on a game's events, in their transaction and before the game is saved."""


class Games:
    def __init__(self, config: Config, listeners: Sequence[Listener]) -> None:
        self.config = config
        self._listeners = list(listeners)

    def listen(self, listener: Listener) -> None:
        self._listeners.append(listener)

    async def load(self, work: Work, row: GameRow) -> LoadedGame:
        """For reading: it takes no lock and saves nothing."""
        try:
            stored = saved.loads(row.state)
            dealt = snapshot.loads(row.snapshot) if row.snapshot else None
        except Exception as error:
            raise BrokenGame(row.id) from error
        table = stored.table
        seated = await people.load(table.people.values())
        session = Session(row.id, self.config, table, dealt, seated, work.now, row.status in OPEN)
        return LoadedGame(work, row, session, stored.chat)

    @asynccontextmanager
    async def open(
        self, work: Work, game_id: int, *, chat_id: int | None = None
    ) -> AsyncIterator[LoadedGame]:
        """Locks a lobby or a running game, which with `chat_id` must be that group's.

        Leaving the block tells the listeners and saves. If the block raises, neither happens.
        """
        row = await work.lock_game(game_id)
        if row is None or chat_id not in (None, row.chat_id):
            raise Refusal("no_such_game")
        if row.status not in OPEN:
            raise Refusal("game_over")
        game = await self.load(work, row)
        attending = _named(game.session.table)
        yield game
        for listener in self._listeners if game.events else ():
            await listener(game)
        await _save(game, attending)

    @asynccontextmanager
    async def create(self, work: Work, chat_id: int, new: Saved) -> AsyncIterator[LoadedGame]:
        row = await GameRow.create(
            chat_id=chat_id, status="lobby", updated_at=work.now, state=saved.dumps(new)
        )
        await _attend(row.id, _named(new.table))
        async with self.open(work, row.id) as game:
            game.events.append(LobbyOpened())
            yield game

    async def run(self, work: Work, game_id: int, command: Command) -> None:
        """For news that nobody waits to hear refused: a game that is over ignores it."""
        if await is_open(work, game_id):
            async with self.open(work, game_id) as game:
                game.run(command)

    async def amend(self, game: LoadedGame, command: Command) -> None:
        """Changes a locked game that has stopped but may go on. It stays so, and nobody is told."""
        attending = _named(game.session.table)
        try:
            command.run(game.session)
        except Exception as error:
            raise BrokenGame(game.row.id) from error
        game.note(game.session.events)
        await _write(game, attending)

    async def wake(self, work: Work, game_id: int) -> None:
        if not await is_open(work, game_id):
            return
        async with self.open(work, game_id) as game:
            session = game.session
            if timers.needs_delivery(session):
                delivered = await work.delivered_at(game_id)
                if delivered is not None:
                    game.run(timers.Delivered(delivered))
            thinks = are_thinking(session.table)
            game.run(timers.Wake(await game.history(heard=True) if thinks else ()))


async def is_open(work: Work, game_id: int) -> bool:
    """Locks the game, so that the answer holds."""
    row = await work.lock_game(game_id)
    return row is not None and row.status in OPEN


async def open_game_in(chat_id: int) -> GameRow | None:
    """A group's lobby or running game, not locked."""
    return await GameRow.filter(chat_id=chat_id, status__in=OPEN).first()


def _named(table: Table) -> set[int]:
    return {user for user in (table.host_id, *table.people.values()) if user}


async def _attend(game_id: int, user_ids: set[int]) -> None:
    if user_ids:
        rows = [AttendanceRow(game_id=game_id, user_id=user) for user in user_ids]
        await AttendanceRow.bulk_create(rows)


async def _save(game: LoadedGame, attending: set[int]) -> None:
    row, session, table = game.row, game.session, game.session.table
    row.status = "over" if not session.is_open else "running" if session.dealt else "lobby"
    row.live = table.tempo.watched and not table.tempo.alone
    row.wake_at = timers.next_wake(session)
    row.updated_at = session.now
    await _write(game, attending)
    if of_kind(game.events, Dealt):
        spoken = " ".join(table.languages)
        await GroupRow.filter(id=row.chat_id).update(spoken=spoken, host_id=table.host_id)


async def _write(game: LoadedGame, attending: set[int]) -> None:
    row, session, table = game.row, game.session, game.session.table
    row.state = saved.dumps(Saved(table, game.chat))
    row.snapshot = snapshot.dumps(session.dealt) if session.dealt else None
    row.revision += 1
    await sql.save(row, *_SAVED)
    await journal.append(row.id, session.now, session.journal)
    named = _named(table)
    await _attend(row.id, named - attending)
    if went := attending - named:
        await AttendanceRow.filter(game_id=row.id, user_id__in=went).delete()
    if not session.is_open:
        await AttendanceRow.filter(game_id=row.id).update(open=False)
