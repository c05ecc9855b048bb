"""Starts the parts in order, follows the lead as it comes and goes, and stops them gently."""

import asyncio
import gc
import logging
import signal
from contextlib import AbstractAsyncContextManager, AsyncExitStack, suppress
from functools import partial
from typing import Self

from telegram.error import TelegramError

from tgbot.clock import Clock
from tgbot.delivery.pictures import Draw
from tgbot.errors import StartupError
from tgbot.logs import redact
from tgbot.runtime.election import Election
from tgbot.runtime.http import listening
from tgbot.runtime.intake import Intake
from tgbot.runtime.jobs import News, Runner
from tgbot.runtime.metrics import Metrics
from tgbot.runtime.service import Service
from tgbot.runtime.term import Parts, Term
from tgbot.runtime.transport import UPDATE_KINDS, insist, make_api, sign_in
from tgbot.runtime.webhook import Webhook
from tgbot.settings import Settings
from tgbot.store.database import Database
from tgbot.store.location import Postgres
from tgbot.store.tasks import Tasks

log = logging.getLogger(__name__)

# Seconds for each step of stopping. With closing the database they stay under ten.
_FINISH_UPDATES = 2.5
_FINISH_LETTERS = 1.5
_FINISH_CALLS = 2
_LAST_BEAT = 0.5


class Runtime:
    """An async context manager: the bot runs inside it. Entering raises `StartupError`."""

    def __init__(self, settings: Settings, clock: Clock, service: Service, draw: Draw) -> None:
        metrics = Metrics()
        api = make_api(settings, metrics)
        self.database = database = Database(settings.database_url)
        runner = Runner(database, clock, service, metrics)
        intake = Intake(database, runner, service, api, settings.bot_speed)
        self._parts = Parts(settings, clock, service, draw, database, api, metrics, runner, intake)
        self._webhook = Webhook(intake, settings.secret_header)
        self._politics = Tasks(database)
        self._election: Election | None = None
        self._term: Term | None = None
        self._stack = AsyncExitStack()

    async def __aenter__(self) -> Self:
        parts = self._parts
        async with AsyncExitStack() as stack:
            await stack.enter_async_context(self.database)
            stack.push_async_callback(parts.api.shutdown)
            await sign_in(parts.api, parts.settings)
            await self.database.spawn(parts.service.start(parts.api))
            await stack.enter_async_context(listening(parts, self._webhook))
            stack.push_async_callback(parts.intake.abort)
            await self._register()
            election = None
            if isinstance(self.database.location, Postgres):
                election = self._election = Election(self.database.location, self._hear)
                stack.callback(election.resign)
            stack.push_async_callback(self._stop)
            if not election or await election.stand():
                await self.database.spawn(self._begin_term())
            if election:
                self._politics.spawn(self._follow(election))
            self._stack = stack.pop_all()
        log.info("@%s is running on %s", parts.api.username, self.database.location)
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._stack.aclose()

    @property
    def leading(self) -> bool:
        return self._term is not None

    async def settle(self) -> None:
        """Returns when nothing more can be done at the clock's present time."""
        commits = None
        while commits != self.database.commits:
            commits = self.database.commits
            if term := self._term:
                await term.opening.idle()
                await term.source.catch_up()
            await self._parts.intake.idle()
            if term:
                await term.timers.idle()
                await term.sender.idle()

    def next_send_at(self) -> float | None:
        """After `settle`: when pacing, a back-off or `not_before` frees the next letter."""
        return self._term.sender.next_send_at() if self._term else None

    async def _register(self) -> None:
        api, settings = self._parts.api, self._parts.settings
        call = partial(api.delete_webhook)
        if settings.webhook_url:
            call = partial(
                api.set_webhook,
                settings.webhook_url,
                allowed_updates=UPDATE_KINDS,
                secret_token=settings.secret_header,
            )
        try:
            await insist(call, settings.bot_speed)
        except TelegramError as error:
            step = "set WEBHOOK_URL" if settings.webhook_url else "switch to polling"
            raise StartupError(redact(f"Cannot {step}: {error}.", settings)) from None

    def _hear(self, news: News) -> None:
        if self._term:
            self._term.hear(news)

    async def _assured(self) -> None:
        if self._election:
            await self._election.assured()

    async def _begin_term(self) -> None:
        self._term = Term(self._parts, self._assured)
        await self._term.begin()

    async def _end_term(self) -> None:
        if self._term:
            await self._term.end()
            self._term = None

    async def _follow(self, election: Election) -> None:
        while True:
            try:
                if self._term:
                    await election.until_lost()
                else:
                    await election.until_won()
                    # Side by side: beginning can wait long for the database, the lock cannot.
                    async with asyncio.TaskGroup() as group:
                        beginning = group.create_task(self._begin_term())
                        await election.until_lost()
                        beginning.cancel()
            except Exception:
                log.exception("Could not take the lead")
                await asyncio.sleep(1)
            await self._end_term()
            election.resign()

    async def _stop(self) -> None:
        """Whatever is not finished in time is still in the database, or unacknowledged."""
        self._webhook.open = False
        await self._politics.cancel()
        term = self._term
        if term:
            await term.source.stop()
            await term.timers.stop()
        with suppress(TimeoutError):
            await asyncio.wait_for(self._parts.intake.idle(), _FINISH_UPDATES)
        if term:
            with suppress(TimeoutError):
                await asyncio.wait_for(term.sender.idle(), _FINISH_LETTERS)
            term.sender.close()
            with suppress(TimeoutError):
                await asyncio.wait_for(term.sender.idle(), _FINISH_CALLS)
            with suppress(TimeoutError):
                await asyncio.wait_for(term.timers.uptime.beat(), _LAST_BEAT)
        await self._end_term()


async def run_until_signalled(runtime: AbstractAsyncContextManager[object]) -> None:
    """Runs the bot until SIGTERM or SIGINT, which may also come while it starts."""

    async def run() -> None:
        async with runtime:
            # Or each full collection walks every imported module, and holds presses up meanwhile.
            gc.freeze()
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
