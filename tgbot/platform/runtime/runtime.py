"""Starts the parts in order, follows the lead as it comes and goes, and stops them gently."""

import asyncio
import gc
import logging
import signal
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, suppress
from functools import partial
from typing import Self

from aiohttp import web
from telegram.error import TelegramError

from tgbot.errors import StartupError
from tgbot.platform.clock import Clock
from tgbot.platform.delivery.pictures import Draw
from tgbot.platform.logs import redact
from tgbot.platform.retry import retry
from tgbot.platform.runtime.components import Components
from tgbot.platform.runtime.http import listening
from tgbot.platform.runtime.intake import Intake
from tgbot.platform.runtime.jobs import JobRunner
from tgbot.platform.runtime.leader import Leader
from tgbot.platform.runtime.metrics import Metrics
from tgbot.platform.runtime.service import Service
from tgbot.platform.runtime.transport import make_bot, make_sending_bot, sign_in
from tgbot.platform.runtime.updates import UPDATE_KINDS
from tgbot.platform.runtime.webhook import Webhook
from tgbot.platform.settings import Settings
from tgbot.platform.store.database import Database
from tgbot.platform.store.leader_lock import LeaderLock
from tgbot.platform.store.location import Postgres
from tgbot.platform.store.tasks import Tasks

log = logging.getLogger(__name__)

# Seconds for each step of stopping. With closing the database they stay under ten.
_FINISH_UPDATES = 2.5
_FINISH_MESSAGES = 1.5
_FINISH_CALLS = 2
_LAST_HEARTBEAT = 0.5


class Runtime:
    """An async context manager: the bot runs inside it. Entering raises `StartupError`.

    Before entering, a front end may add aiohttp `routes` for `PORT`. Their handlers may use
    the ORM, `transact` to run a job, and `make_way` between pieces of work that can wait.
    """

    def __init__(self, settings: Settings, clock: Clock, service: Service, draw: Draw) -> None:
        metrics = Metrics()
        self.bot = bot = make_bot(settings, metrics)
        self.database = database = Database(settings.database_url)
        runner = JobRunner(database, clock, service, metrics)
        intake = Intake(database, runner, service, bot, settings.bot_speed)
        sending_bot = make_sending_bot(settings, metrics, self._confirm_lead)
        self._components = Components(
            settings, clock, service, draw, database, bot, sending_bot, metrics, runner, intake
        )
        self.transact = runner.transact
        self.make_way = intake.make_way
        self.routes: list[web.AbstractRouteDef] = []
        self._webhook = Webhook(bot, intake, settings.secret_header)
        self._background = Tasks(database)
        self._lock: LeaderLock | None = None
        if isinstance(database.location, Postgres):
            self._lock = LeaderLock(database.location, runner.receive)
        self._leader: Leader | None = None
        self._stack = AsyncExitStack()

    async def __aenter__(self) -> Self:
        components, lock = self._components, self._lock
        async with AsyncExitStack() as stack:
            await stack.enter_async_context(self.database)
            stack.push_async_callback(self.bot.shutdown)
            await sign_in(self.bot, components.settings)
            await stack.enter_async_context(components.sending_bot.request)
            await self.database.spawn(components.service.start(self.bot))
            await stack.enter_async_context(listening(components, self._webhook, self.routes))
            stack.push_async_callback(components.runner.followups.cancel)
            stack.push_async_callback(components.intake.abort)
            await self._register()
            if lock:
                stack.callback(lock.release)
            stack.push_async_callback(self._stop)
            self._background.spawn(components.clock.watch())
            if not lock or await lock.try_acquire():
                await self.database.spawn(self._start_leading())
            if lock:
                self._background.spawn(self._follow(lock))
            self._stack = stack.pop_all()
        log.info("@%s is running on %s", self.bot.username, self.database.location)
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._stack.aclose()

    @property
    def leading(self) -> bool:
        return self._leader is not None

    async def settle(self, worth_asking: Callable[[], bool] = lambda: True) -> None:
        """Returns when nothing more can be done at the clock's present time.

        A caller that can see the server may spare it the polls that are not `worth_asking`.
        """
        commits = None
        while commits != self.database.commits:
            first, commits = commits is None, self.database.commits
            if leader := self._leader:
                await leader.introduction.idle()
                if worth_asking() or not leader.uptime.steady:
                    await leader.source.catch_up()
            await self._components.intake.idle()
            await self._components.runner.followups.idle()
            if leader:
                await leader.timers.idle(reload=first)
                await leader.sender.idle()

    def next_send_at(self) -> float | None:
        """After `settle`: when pacing, a back-off or `not_before` frees the next message."""
        return self._leader.sender.next_send_at() if self._leader else None

    async def _register(self) -> None:
        settings = self._components.settings
        call = partial(self.bot.delete_webhook)
        if settings.webhook_url:
            call = partial(
                self.bot.set_webhook,
                settings.webhook_url,
                allowed_updates=UPDATE_KINDS,
                secret_token=settings.secret_header,
            )
        try:
            await retry(call, settings.bot_speed)
        except TelegramError as error:
            step = "set WEBHOOK_URL" if settings.webhook_url else "switch to polling"
            raise StartupError(redact(f"Cannot {step}: {error}.", settings)) from None

    async def _confirm_lead(self) -> None:
        if self._lock:
            await self._lock.confirm()

    async def _start_leading(self) -> None:
        self._leader = Leader(self._components, self._confirm_lead)
        await self._leader.start()

    async def _stop_leading(self) -> None:
        if self._leader:
            await self._leader.stop()
            self._leader = None

    async def _follow(self, lock: LeaderLock) -> None:
        while True:
            try:
                if self._leader:
                    await lock.hold()
                else:
                    await lock.acquire()
                    # Side by side: starting can wait long for the database, the lock cannot.
                    async with asyncio.TaskGroup() as group:
                        starting = group.create_task(self._start_leading())
                        await lock.hold()
                        starting.cancel()
            except Exception:
                log.exception("Could not take the lead")
                await asyncio.sleep(1)
            await self._stop_leading()
            lock.release()

    async def _stop(self) -> None:
        """Whatever is not finished in time is still in the database, or unacknowledged."""
        self._webhook.open = False
        await self._background.cancel()
        if leader := self._leader:
            await leader.stop_taking_work()
        with suppress(TimeoutError):
            await asyncio.wait_for(self._components.intake.idle(), _FINISH_UPDATES)
        if leader:
            with suppress(TimeoutError):
                await asyncio.wait_for(leader.sender.idle(), _FINISH_MESSAGES)
            leader.sender.close()
            with suppress(TimeoutError):
                await asyncio.wait_for(leader.sender.idle(), _FINISH_CALLS)
            with suppress(TimeoutError):
                await asyncio.wait_for(leader.uptime.heartbeat(), _LAST_HEARTBEAT)
        await self._stop_leading()


async def run_until_signalled(runtime: AbstractAsyncContextManager[object]) -> None:
    """Runs the bot until SIGTERM or SIGINT, which may also come while it starts."""

    async def run() -> None:
        async with runtime:
            # Or each full collection walks every imported module, and holds presses up meanwhile.
            gc.freeze()
            # Open Mini Apps hold many objects, and walking them all takes a tenth of a second. So
            # young collections come often enough to be short, and full ones minutes apart.
            gc.set_threshold(1000, 1, 3000)
            await asyncio.Event().wait()

    def stop() -> None:
        if not running.cancelling():
            log.info("Stopping")
            running.cancel()

    loop = asyncio.get_running_loop()
    running = asyncio.create_task(run())
    before = {
        number: signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop))
        for number in (signal.SIGTERM, signal.SIGINT)
    }
    try:
        await asyncio.wait([running])
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
    if not running.cancelled():
        running.result()
