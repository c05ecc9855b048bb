"""APScheduler on the bot's clock: jobs for a moment, and jobs at an interval.

APScheduler reads the machine's time, while the bot's clock can be frozen, skip ahead or be set
back. So a job's argument has its time on the bot's clock, to translate again after every jump.
"""

import asyncio
import math
from collections.abc import Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any

from apscheduler.jobstores.base import JobLookupError
from apscheduler.schedulers.asyncio import AsyncIOScheduler

from tgbot.platform.clock import Clock
from tgbot.platform.store.database import Database
from tgbot.platform.store.tasks import Tasks

Routine = Callable[[], Coroutine[Any, Any, None]]


@dataclass
class _Timing:
    """The first argument of every job."""

    due: float | None  # on the bot's clock; None for an interval in real time
    interval: float = math.inf
    running: asyncio.Task[None] | None = None


class Scheduler:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._clock = clock
        # By default a job that is a second late is dropped, and so is one that overlaps another.
        defaults = {"misfire_grace_time": None, "coalesce": True, "max_instances": 10}
        self._apscheduler = AsyncIOScheduler(timezone=UTC, job_defaults=defaults)
        self._changed = asyncio.Event()
        self._apscheduler.add_listener(lambda _event: self._changed.set())
        self._routines = Tasks(database)
        self._open = False

    def start(self) -> None:
        self._apscheduler.start()
        self._clock.on_jump.add(self._follow_clock)
        self._open = True

    async def stop(self) -> None:
        if not self._open:
            return
        self._open = False
        self._clock.on_jump.discard(self._follow_clock)
        self._apscheduler.remove_all_jobs()
        for _ in range(2):  # for jobs just started, whose cancellation would be logged as an error
            await asyncio.sleep(0)
        self._apscheduler.shutdown(wait=False)
        await self._routines.cancel()

    def at(self, name: str, when: float, callback: Callable[[], None]) -> None:
        """Replaces the job of that name, unless it is for the same moment."""
        job = self._apscheduler.get_job(name)
        if job is None or job.args[0].due != when:
            self._add(name, self._fire, "date", _Timing(when), callback)

    def cancel(self, name: str) -> None:
        with suppress(JobLookupError):
            self._apscheduler.remove_job(name)

    def every(
        self, name: str, seconds: float, routine: Routine, first: float | None = None
    ) -> None:
        """In real time or, given the moment of the `first` run, on the bot's clock.

        A run is left out while the one before it lasts.
        """
        timing = _Timing(first, seconds)
        self._add(name, self._repeat, "interval", timing, name, routine, seconds=seconds)

    async def idle(self) -> None:
        """Returns once all that is due on the bot's clock has fired, and its routines ended."""
        while any(each.due is not None and each.due <= self._clock.now() for each in self._all()):
            self._changed.clear()
            await self._changed.wait()
        await asyncio.sleep(0)  # a job leaves the store one turn of the loop before it runs
        timed = [each.running for each in self._all() if each.due is not None]
        if running := [task for task in timed if task and not task.done()]:
            await asyncio.wait(running)

    def _all(self) -> list[_Timing]:
        return [job.args[0] for job in self._apscheduler.get_jobs()]

    def _add(self, name: str, run: object, trigger: str, *args: Any, **options: Any) -> None:
        if self._open:
            options["next_run_time"] = self._next_run(args[0])
            self._apscheduler.add_job(run, trigger, args, id=name, replace_existing=True, **options)

    def _next_run(self, timing: _Timing) -> datetime | None:
        """None, which pauses a job, if only a jump of the clock can bring its moment."""
        delay = timing.interval if timing.due is None else self._clock.real_delay(timing.due)
        return None if delay is None else datetime.now(UTC) + timedelta(seconds=delay)

    async def _fire(self, _timing: _Timing, callback: Callable[[], None]) -> None:
        if self._open:
            callback()

    async def _repeat(self, timing: _Timing, name: str, routine: Routine) -> None:
        if not self._open:
            return
        if timing.due is not None:
            timing.due = self._clock.now() + timing.interval
            self._apscheduler.modify_job(name, next_run_time=self._next_run(timing))
        if timing.running is None or timing.running.done():
            timing.running = self._routines.spawn(routine())

    def _follow_clock(self) -> None:
        """However far the clock went back, no job is left more than its interval away."""
        for job in self._apscheduler.get_jobs():
            timing = job.args[0]
            if timing.due is None:
                latest = datetime.now(UTC) + timedelta(seconds=timing.interval)
                next_run = min(job.next_run_time, latest)
            else:
                timing.due = min(timing.due, self._clock.now() + timing.interval)
                next_run = self._next_run(timing)
            if next_run != job.next_run_time:
                job.modify(next_run_time=next_run)
