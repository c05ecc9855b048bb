"""Deadlines, in the leading process.

The index on `GameRow.wake_at` is the queue and APScheduler holds only its earliest entry, so
there is nothing to rebuild after a restart and nothing in memory to lose.
"""

import asyncio
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from apscheduler.schedulers.asyncio import AsyncIOScheduler

from tgbot.clock import Clock
from tgbot.delivery import outbox
from tgbot.delivery.work import Work
from tgbot.runtime.intake import forget_old_updates
from tgbot.runtime.jobs import Abandon, Runner
from tgbot.runtime.metrics import Metrics
from tgbot.runtime.service import Service
from tgbot.runtime.uptime import Assured, Uptime
from tgbot.store.database import Database
from tgbot.store.sql import query
from tgbot.store.tasks import Tasks

_BATCH = 50
_WORKERS = 2  # few, so that a press never queues behind many timers
_SWEEP_EVERY = 3600
_FIRST_SWEEP = 300


class Timers:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        runner: Runner,
        service: Service,
        metrics: Metrics,
        speed: float,
        assured: Assured,
    ) -> None:
        self.uptime = Uptime(database, clock, assured, on_recovery=self.look)
        self._database = database
        self._clock = clock
        self._runner = runner
        self._service = service
        self._metrics = metrics
        self._speed = speed
        self._assured = assured
        self._scheduler = AsyncIOScheduler(timezone=UTC)
        self._passes = Tasks(database)
        self._armed_for: float | None = None
        self._sweep_at = clock.now() + _FIRST_SWEEP
        self._open = False
        self._looking = False
        self._look_again = False

    async def start(self) -> None:
        await self.uptime.start()
        self._scheduler.start()
        self._clock.on_jump.add(self.look)
        self._open = True

    async def stop(self) -> None:
        if self._open:
            self._open = False
            self._clock.on_jump.discard(self.look)
            self._scheduler.shutdown(wait=False)
        await self._passes.cancel()

    def arm(self, when: float) -> None:
        """A deadline that has since moved needs no disarming: looking will find nothing due."""
        if not self._open:
            return
        if when <= self._clock.now():
            self.look()
        elif self._armed_for is None or when < self._armed_for:
            self._armed_for = when
            if (delay := self._clock.real_delay(when)) is not None:
                self._scheduler.add_job(
                    self._ring,
                    id="next-deadline",
                    replace_existing=True,
                    run_date=datetime.now(UTC) + timedelta(seconds=min(delay, _SWEEP_EVERY)),
                    misfire_grace_time=None,
                    max_instances=2,
                )

    def look(self) -> None:
        """Attends to whatever is due, in the background."""
        self._look_again = True
        if self._open and not self._looking:
            self._looking = True
            self._passes.spawn(self._keep_looking())

    async def idle(self) -> None:
        self.look()
        await self._passes.idle()

    async def _ring(self) -> None:
        self.look()

    async def _keep_looking(self) -> None:
        try:
            while self._look_again and self.uptime.reachable:
                self._look_again = False
                if not self.uptime.steady:
                    await self.uptime.beat()
                await self._pass()
        finally:
            self._looking = False

    async def _pass(self) -> None:
        self._armed_for = None
        (state,) = await self._database.patiently(
            lambda: query(
                "SELECT (SELECT min(wake_at) FROM game WHERE wake_at IS NOT NULL) AS wake_at,"
                " EXISTS (SELECT 1 FROM interrupted) AS interrupted"
            )
        )
        wake_at = state["wake_at"]
        if state["interrupted"] or (wake_at is not None and wake_at <= self._clock.now()):
            games = iter(await self._database.patiently(self._needing_attention))

            async def worker() -> None:
                for game_id in games:
                    await self._attend(game_id)

            await asyncio.gather(*(worker() for _ in range(_WORKERS)))
            self._look_again = True
        elif self._sweep_at <= self._clock.now():
            self._sweep_at = self._clock.now() + _SWEEP_EVERY
            await self._runner.run(self._service.sweep, "the sweep", blame=False)
            await self._runner.run(_sweep_own_tables, "the runtime's sweep")
            self._look_again = True
        else:
            self.arm(self._sweep_at if wake_at is None else min(wake_at, self._sweep_at))

    async def _needing_attention(self) -> list[int]:
        """Games that are due or interrupted: the live ones first, then the longest overdue."""
        rows = await query(
            "SELECT id, live, wake_at FROM game WHERE wake_at <= ?"
            " ORDER BY live DESC, wake_at, id LIMIT ?",
            *(self._clock.now(), _BATCH),
        )
        rows += await query(
            "SELECT i.game_id AS id, coalesce(g.live, false) AS live FROM interrupted i"
            " LEFT JOIN game g ON g.id = i.game_id ORDER BY 2 DESC, 1 LIMIT ?",
            _BATCH,
        )
        rows.sort(key=lambda row: not row["live"])
        return list(dict.fromkeys(row["id"] for row in rows))

    async def _attend(self, game_id: int) -> None:
        async def job(work: Work) -> None:
            row = await work.lock_game(game_id)
            if not self.uptime.steady:
                raise Abandon
            lost = await query("DELETE FROM interrupted WHERE game_id = ? RETURNING since", game_id)
            if row is None:
                return
            if lost and row.status in ("lobby", "running"):
                await self._service.resume(work, game_id, lost[0]["since"])
            elif (due := row.wake_at) is not None and due <= work.now:
                self._metrics.lateness.observe(work.now - due)
                await self._service.wake(work, game_id)
                await query(  # a deadline left in place would spin this loop
                    "UPDATE game SET wake_at = ? WHERE id = ? AND wake_at = ?",
                    *(work.now + 1 / self._speed, game_id, due),
                )

        await self._assured()
        with suppress(Abandon):
            if not await self._runner.run(job, f"the timer of game {game_id}", blame=False):
                await self._runner.set_aside(game_id)


async def _sweep_own_tables(work: Work) -> None:
    await forget_old_updates(work.now)
    await outbox.sweep(work.now)
