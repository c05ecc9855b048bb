"""APScheduler on the bot's clock: jobs for a moment, and jobs at an interval.

APScheduler reads the machine's time, while the bot's clock can be frozen, skip ahead or be set
back. So each job's time is kept on the bot's clock too, and translated again after every jump.
"""

import asyncio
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
class _Interval:
    seconds: float
    routine: Routine
    due: float | None  # on the bot's clock; None if it runs in real time
    running: asyncio.Task[None] | None = None


class Scheduler:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._clock = clock
        # By default a job that is a second late is dropped, and so is one that overlaps another.
        defaults = {"misfire_grace_time": None, "coalesce": True, "max_instances": 10}
        self._apscheduler = AsyncIOScheduler(timezone=UTC, job_defaults=defaults)
        self._moments: dict[str, tuple[float, Callable[[], None]]] = {}
        self._intervals: dict[str, _Interval] = {}
        self._routines = Tasks(database)
        self._fired = asyncio.Event()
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
        self._moments.clear()
        self._intervals.clear()
        self._fired.set()
        for _ in range(2):  # for jobs just started, whose cancellation would be logged as an error
            await asyncio.sleep(0)
        self._apscheduler.shutdown(wait=False)
        await self._routines.cancel()

    def at(self, name: str, when: float, callback: Callable[[], None]) -> None:
        """Replaces the job of that name, unless it is for the same moment."""
        if self._open and (name not in self._moments or self._moments[name][0] != when):
            self._moments[name] = when, callback
            self._add_date_job(name, when)

    def cancel(self, name: str) -> None:
        if self._moments.pop(name, None):
            with suppress(JobLookupError):
                self._apscheduler.remove_job(name)

    def every(
        self, name: str, seconds: float, routine: Routine, first: float | None = None
    ) -> None:
        """In real time or, given the moment of the `first` run, on the bot's clock.

        A run is left out while the one before it lasts.
        """
        if self._open:
            self._intervals[name] = _Interval(seconds, routine, first)
            self._add_interval_job(name)

    async def idle(self) -> None:
        """Returns once all that is due on the bot's clock has fired, and its routines ended."""
        while self._is_anything_due():
            self._fired.clear()
            await self._fired.wait()
        timed = [each for each in self._intervals.values() if each.due is not None]
        if running := [each.running for each in timed if each.running and not each.running.done()]:
            await asyncio.wait(running)

    def _is_anything_due(self) -> bool:
        times = [when for when, _ in self._moments.values()]
        times += [each.due for each in self._intervals.values() if each.due is not None]
        return bool(times) and min(times) <= self._clock.now()

    def _add_date_job(self, name: str, when: float) -> None:
        if run_date := self._real_time(when):
            self._apscheduler.add_job(
                self._fire, "date", [name], run_date=run_date, id=name, replace_existing=True
            )

    def _add_interval_job(self, name: str) -> None:
        interval = self._intervals[name]
        first = {} if interval.due is None else {"next_run_time": self._real_time(interval.due)}
        self._apscheduler.add_job(
            self._repeat,
            "interval",
            [name],
            seconds=interval.seconds,
            id=name,
            replace_existing=True,
            **first,
        )

    def _real_time(self, when: float) -> datetime | None:
        """None, which pauses a job, if only a jump of the clock can bring that moment."""
        delay = self._clock.real_delay(when)
        return None if delay is None else datetime.now(UTC) + timedelta(seconds=delay)

    async def _fire(self, name: str) -> None:
        if moment := self._moments.pop(name, None):
            self._fired.set()
            moment[1]()

    async def _repeat(self, name: str) -> None:
        if interval := self._intervals.get(name):
            if interval.due is not None:
                interval.due = self._clock.now() + interval.seconds
                self._add_interval_job(name)
                self._fired.set()
            if interval.running is None or interval.running.done():
                interval.running = self._routines.spawn(interval.routine())

    def _follow_clock(self) -> None:
        now = self._clock.now()
        for name, (when, _) in self._moments.items():
            self._add_date_job(name, when)
        for name, interval in self._intervals.items():
            if interval.due is not None:
                interval.due = min(interval.due, now + interval.seconds)
                if self._real_time(interval.due):
                    self._add_interval_job(name)
            elif self._is_stranded(name):
                self._add_interval_job(name)

    def _is_stranded(self, name: str) -> bool:
        """Whether the machine's time has gone back, leaving the next run over an interval away."""
        wait = self._apscheduler.get_job(name).next_run_time - datetime.now(UTC)
        return bool(wait.total_seconds() > self._intervals[name].seconds)
