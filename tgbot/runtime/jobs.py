"""Runs jobs: one transaction each, a few tries, and blame for a game that keeps failing."""

import logging
from collections.abc import Callable
from typing import NamedTuple

import msgspec

from tgbot.clock import Clock
from tgbot.delivery.errands import Demand
from tgbot.delivery.work import Job, Work
from tgbot.runtime.metrics import Metrics
from tgbot.runtime.service import Service
from tgbot.store.database import Database
from tgbot.store.location import Postgres
from tgbot.store.models import GameRow, InterruptedRow
from tgbot.store.sql import query

log = logging.getLogger(__name__)

CHANNEL = "werewolf"
TRIES = 3
_DEMANDS_PER_NOTICE = 100  # a PostgreSQL notification holds 8,000 bytes


class News(NamedTuple):
    """What the leader has to know of a commit."""

    demands: list[Demand]
    wake_at: float | None


class Abandon(Exception):
    """Raised by a job to roll itself back. It is not a fault."""


class Runner:
    def __init__(
        self, database: Database, clock: Clock, service: Service, metrics: Metrics
    ) -> None:
        self.leader: Callable[[News], None] | None = None  # set while this process leads
        self._database = database
        self._clock = clock
        self._service = service
        self._metrics = metrics

    async def run(self, job: Job, name: str, *, blame: bool = True) -> Work | None:
        """The committed work, or None if the job kept failing and was dropped."""
        latest = Work(0.0)

        async def body() -> Work:
            nonlocal latest
            latest = work = Work(self._clock.now())
            await job(work)
            await work.flush()
            if not self.leader and isinstance(self._database.location, Postgres):
                await _notify(_news(work))
            return work

        for tried in range(1, TRIES + 1):
            try:
                work = await self._database.transact(body)
            except Abandon:
                raise
            except Exception:
                if tried == TRIES:
                    log.exception("Gave up on %s", name)
            else:
                if self.leader:
                    self.leader(_news(work))
                return work
        self._metrics.failures.inc()
        if blame and latest.games:
            await self.set_aside(next(reversed(latest.games)))
        return None

    async def set_aside(self, game_id: int) -> None:
        async def stop(_: Work) -> None:
            open_game = GameRow.filter(id=game_id, status__in=("lobby", "running"))
            await open_game.update(status="aside")
            await GameRow.filter(id=game_id).update(wake_at=None)
            await InterruptedRow.filter(game_id=game_id).delete()

        async def tell_and_stop(work: Work) -> None:
            await self._service.set_aside(work, game_id)
            await stop(work)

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


def _news(work: Work) -> News:
    times = [row.wake_at for row in work.games.values() if row.wake_at is not None]
    return News(work.demands, min(times, default=None))


async def _notify(news: News) -> None:
    if news.demands or news.wake_at is not None:
        for start in range(0, len(news.demands) or 1, _DEMANDS_PER_NOTICE):
            part = News(news.demands[start : start + _DEMANDS_PER_NOTICE], news.wake_at)
            await query("SELECT pg_notify(?, ?)", CHANNEL, msgspec.json.encode(part).decode())
