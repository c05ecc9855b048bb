"""The games' deadlines and reminders, in the leading process.

`GameRow.wake_at` is the truth. A game gets a scheduler job when its time comes near, so memory
does not grow with the games, and a restart has nothing to rebuild.
"""

import asyncio
import heapq
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from tortoise.expressions import Subquery
from tortoise.queryset import QuerySet

from tgbot.platform.delivery.work import Work
from tgbot.platform.runtime.components import Components
from tgbot.platform.runtime.jobs import Rollback, Timer
from tgbot.platform.runtime.scheduler import Scheduler
from tgbot.platform.runtime.uptime import Uptime
from tgbot.platform.store.models import GameRow, InterruptedRow
from tgbot.platform.store.tasks import Tasks

_NEAR = 30
_WORKERS = 2  # few, so that a press never queues behind many timers


class Timers:
    def __init__(
        self,
        components: Components,
        scheduler: Scheduler,
        uptime: Uptime,
        confirm_lead: Callable[[], Awaitable[None]],
    ) -> None:
        self._components = components
        self._scheduler = scheduler
        self._uptime = uptime
        self._confirm_lead = confirm_lead
        self._tasks = Tasks(components.database)
        self._loading = asyncio.Lock()
        # Games whose jobs have fired: the live ones first, then the longest overdue.
        self._queue: list[tuple[bool, float, int]] = []
        self._queued: set[int] = set()
        self._workers = 0
        self._downtimes_loaded = -1
        self._open = False

    def start(self) -> None:
        self._components.clock.on_jump.add(self.reload)
        self._open = True

    async def stop(self) -> None:
        self._open = False
        self._components.clock.on_jump.discard(self.reload)
        await self._tasks.cancel()

    def schedule(self, timer: Timer) -> None:
        name = f"game {timer.game_id}"
        if timer.wake_at is None or timer.wake_at > self._components.clock.now() + _NEAR:
            self._scheduler.cancel(name)
        elif timer.game_id not in self._queued:
            self._scheduler.at(name, timer.wake_at, partial(self._enqueue, timer))

    def reload(self) -> None:
        if self._open:
            self._tasks.spawn(self.load())

    async def load(self) -> None:
        """Queues the games that are owed time, and schedules those whose time is near."""
        async with self._loading:
            if not self._open or not self._uptime.reachable:
                return
            if not self._uptime.steady:
                await self._uptime.heartbeat()
            if self._downtimes_loaded != (downtimes := self._uptime.downtimes):
                interrupted = Subquery(InterruptedRow.all().values("game_id"))
                for timer in await self._read(GameRow.filter(id__in=interrupted)):
                    self._enqueue(timer)
                self._downtimes_loaded = downtimes
            near = self._components.clock.now() + _NEAR
            for timer in await self._read(GameRow.filter(wake_at__lte=near)):
                self.schedule(timer)
            self._start_workers()

    async def idle(self, *, reload: bool = True) -> None:
        """With `reload`, it also finds times that no commit of the bot's has told of."""
        if reload and not len(self._tasks):
            self.reload()
        await self._tasks.idle()
        await self._scheduler.idle()
        await self._tasks.idle()

    async def _read(self, games: QuerySet[GameRow]) -> list[Timer]:
        read = partial(games.values_list, "id", "wake_at", "live")
        return [Timer(*row) for row in await self._components.database.retry(read)]

    def _enqueue(self, timer: Timer) -> None:
        if timer.game_id not in self._queued:
            self._queued.add(timer.game_id)
            heapq.heappush(self._queue, (not timer.live, timer.wake_at or 0.0, timer.game_id))
            self._start_workers()

    def _start_workers(self) -> None:
        while self._open and self._workers < min(_WORKERS, len(self._queue)):
            self._workers += 1
            self._tasks.spawn(self._work())

    async def _work(self) -> None:
        try:
            while self._queue and self._uptime.steady:
                game_id = heapq.heappop(self._queue)[-1]
                self._queued.remove(game_id)
                await self._attend(game_id)
        finally:
            self._workers -= 1

    async def _attend(self, game_id: int) -> None:
        runner = self._components.runner
        await self._confirm_lead()
        with suppress(Rollback):
            job = partial(self._wake, game_id)
            if not await runner.run(job, f"the timer of game {game_id}", blame=False):
                await runner.set_aside(game_id)

    async def _wake(self, game_id: int, work: Work) -> None:
        """A job that fires for a time that has since moved finds nothing to do."""
        service, speed = self._components.service, self._components.settings.bot_speed
        row = await work.lock_game(game_id)
        if interruption := await InterruptedRow.get_or_none(game_id=game_id):
            await interruption.delete()
        if not self._uptime.steady:  # an outage began while this job waited for its turn
            self._downtimes_loaded = -1  # it may have been queued for the time that it is owed
            raise Rollback
        if row is None:
            return
        if interruption and row.status in ("lobby", "running"):
            await service.resume(work, game_id, interruption.since)
        elif (due := row.wake_at) is not None and due <= work.now:
            self._components.metrics.lateness.observe(work.now - due)
            await service.wake(work, game_id)
            if row.wake_at == due:  # left in place, it would fire again and again
                row.wake_at = work.now + 1 / speed
                await row.save(update_fields=["wake_at"])
