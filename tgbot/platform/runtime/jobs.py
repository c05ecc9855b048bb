"""Runs jobs: one transaction each, and a few tries for one that fails."""

import logging
from collections.abc import Awaitable, Callable
from typing import NamedTuple, TypeVar

import msgspec

from tgbot.errors import BrokenGame
from tgbot.platform.clock import Clock
from tgbot.platform.delivery.operations import Wakeup
from tgbot.platform.delivery.work import Followup, Job, Work
from tgbot.platform.runtime.metrics import Metrics
from tgbot.platform.runtime.service import Service
from tgbot.platform.store.database import Database
from tgbot.platform.store.leader_lock import notify
from tgbot.platform.store.location import Postgres
from tgbot.platform.store.models import GameRow, InterruptedRow
from tgbot.platform.store.tasks import Tasks

log = logging.getLogger(__name__)
T = TypeVar("T")

TRIES = 3
_ITEMS_PER_NOTIFICATION = 60  # of each kind, to stay within PostgreSQL's 8,000 bytes


class Timer(NamedTuple):
    """When a game next needs attention: a deadline, a reminder or a computer player's move."""

    game_id: int
    wake_at: float | None
    live: bool


class Commit(NamedTuple):
    """What the leader has to know of a committed job."""

    wakeups: list[Wakeup]
    timers: list[Timer]  # one for each game that it locked


class Rollback(Exception):
    """Raised by a job to undo itself. It is not a fault."""


class JobRunner:
    def __init__(
        self, database: Database, clock: Clock, service: Service, metrics: Metrics
    ) -> None:
        self.leader: Callable[[Commit], None] | None = None  # set while this process leads
        self.followups = Tasks(database)
        self._database = database
        self._clock = clock
        self._service = service
        self._metrics = metrics

    async def transact(self, job: Callable[[Work], Awaitable[T]], /, *, batched: bool = False) -> T:
        """Commits the job and returns its result, or rolls it back and raises its error."""

        async def body() -> tuple[Work, T]:
            work = Work(self._clock.now())
            result = await job(work)
            await work.flush()
            if not self.leader and isinstance(self._database.location, Postgres):
                await _notify(_commit(work))
            return work, result

        work, result = await self._database.transact(body, batched=batched)
        if self.leader:
            self.leader(_commit(work))
        for followup in work.followups:
            self.followups.spawn(self._follow_up(followup))
        return result

    async def run(
        self, job: Job, name: str, *, blame: bool = True, batched: bool = False
    ) -> Work | None:
        """The committed work, or None if the job kept failing and was dropped.

        With `blame`, a game that the job found broken is set aside. No other failure harms one.
        """

        async def returning_work(work: Work) -> Work:
            await job(work)
            return work

        for tried in range(1, TRIES + 1):
            try:
                return await self.transact(returning_work, batched=batched)
            except Rollback:
                raise
            except Exception as error:
                if tried == TRIES:
                    log.exception("Gave up on %s", name)
                    self._metrics.failures.inc()
                    if blame and isinstance(error, BrokenGame):
                        await self.set_aside(error.game_id)
        return None

    async def set_aside(self, game_id: int) -> None:
        async def stop(work: Work) -> None:
            open_game = GameRow.filter(id=game_id, status__in=("lobby", "running"))
            await open_game.update(status="aside", updated_at=work.now)
            await GameRow.filter(id=game_id).update(wake_at=None)
            await InterruptedRow.filter(game_id=game_id).delete()

        async def tell_and_stop(work: Work) -> None:
            await self._service.set_aside(work, game_id)
            await stop(work)
            work.games.pop(game_id, None)  # its timer is gone

        log.error("Setting game %d aside", game_id)
        if not await self.run(tell_and_stop, f"the notice for game {game_id}", blame=False):
            await self.run(stop, f"stopping game {game_id}", blame=False)

    async def chat_moved(self, old: int, new: int) -> None:
        async def move(work: Work) -> None:
            await self._service.chat_moved(work, old, new)
            await work.move_chat(old, new)

        name = f"the move of chat {old}"
        if not await self.run(move, name):
            await self.run(lambda work: work.move_chat(old, new), name)

    async def chat_lost(self, chat_id: int) -> None:
        await self.run(lambda work: self._service.chat_lost(work, chat_id), f"lost chat {chat_id}")

    async def chat_restored(self, chat_id: int) -> None:
        name = f"the return of chat {chat_id}"
        await self.run(lambda work: self._service.chat_restored(work, chat_id), name)

    def receive(self, notification: str) -> None:
        """Takes a follower's commit."""
        if self.leader:
            self.leader(msgspec.json.decode(notification, type=Commit))

    async def _follow_up(self, followup: Followup) -> None:
        await followup(self.transact)


def _commit(work: Work) -> Commit:
    timers = [Timer(row.id, row.wake_at, row.live) for row in work.games.values()]
    return Commit(work.wakeups, timers)


async def _notify(commit: Commit) -> None:
    for start in range(0, max(len(commit.wakeups), len(commit.timers)), _ITEMS_PER_NOTIFICATION):
        chunk = slice(start, start + _ITEMS_PER_NOTIFICATION)
        part = Commit(commit.wakeups[chunk], commit.timers[chunk])
        await notify(msgspec.json.encode(part).decode())
