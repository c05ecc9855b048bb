"""What only one process may do: polling, keeping time and sending."""

import logging
from collections.abc import Awaitable, Callable
from functools import partial

from tgbot.platform.delivery import outbox
from tgbot.platform.delivery.sender import Sender
from tgbot.platform.delivery.work import Work
from tgbot.platform.retry import retry
from tgbot.platform.runtime.components import Components
from tgbot.platform.runtime.jobs import Commit
from tgbot.platform.runtime.polling import Poller
from tgbot.platform.runtime.scheduler import Scheduler
from tgbot.platform.runtime.timers import Timers
from tgbot.platform.runtime.uptime import Outage, Uptime
from tgbot.platform.runtime.webhook import WebhookMonitor
from tgbot.platform.store import updates
from tgbot.platform.store.tasks import Tasks

log = logging.getLogger(__name__)

_CHECK_EVERY = 2
_SWEEP_EVERY = 3600
_FIRST_SWEEP = 300
_DIARY_EVERY, _FIRST_DIARY = 60, 5


class Leader:
    """Lasts from winning the lead to losing it."""

    def __init__(self, components: Components, confirm_lead: Callable[[], Awaitable[None]]) -> None:
        self._components = components
        database, clock, settings = components.database, components.clock, components.settings
        bot, draw = components.sending_bot, components.draw
        self.sender = Sender(database, clock, bot, draw, components.runner, settings.bot_speed)
        self.scheduler = Scheduler(database, clock)
        self.uptime = Uptime(database, clock, confirm_lead, lambda: self.timers.reload())
        self.timers: Timers = Timers(components, self.scheduler, self.uptime, confirm_lead)
        source = WebhookMonitor if settings.webhook_url else Poller
        self.source: WebhookMonitor | Poller = source(components, self.uptime)
        self.introduction = Tasks(database)

    async def start(self) -> None:
        components = self._components
        components.runner.leader = self._on_commit
        components.database.on_outage = partial(self.uptime.report, Outage.DATABASE)
        components.metrics.leading.set(1)
        await self.uptime.start()
        self.scheduler.start()
        self.timers.start()
        await components.intake.unpark()
        await self.source.start()
        await self.sender.scan()
        self.introduction.spawn(retry(components.service.lead, components.settings.bot_speed))
        self._schedule_routines()
        log.info("This process now leads")

    async def stop(self) -> None:
        components = self._components
        components.runner.leader = components.database.on_outage = None
        components.metrics.leading.set(0)
        await self.sender.abort()
        await self.stop_taking_work()
        await self.introduction.cancel()

    async def stop_taking_work(self) -> None:
        await self.source.stop()
        await self.scheduler.stop()
        await self.timers.stop()

    def _schedule_routines(self) -> None:
        every = self.scheduler.every
        every("heartbeat", _CHECK_EVERY, self.uptime.heartbeat)
        # These two also find what a shell command wrote, or a lost notification left untold.
        every("load timers", _CHECK_EVERY, self.timers.load)
        every("scan the outbox", _CHECK_EVERY, self.sender.scan)
        if isinstance(self.source, WebhookMonitor):
            every("check the webhook", _CHECK_EVERY, self.source.catch_up)
        every("sweep", _SWEEP_EVERY, self._sweep, self._components.clock.now() + _FIRST_SWEEP)
        speed, now = self._components.settings.bot_speed, self._components.clock.now()
        every("diary", _DIARY_EVERY / speed, self._do_what_is_due, now + _FIRST_DIARY / speed)

    def _on_commit(self, commit: Commit) -> None:
        if commit.wakeups:
            self.sender.wake(commit.wakeups)
        for timer in commit.timers:
            self.timers.schedule(timer)

    async def _do_what_is_due(self) -> None:
        components = self._components
        if not self.uptime.steady:
            return
        due = partial(components.service.due, components.clock.now())
        for job in await components.database.retry(due):
            await components.runner.run(job, "a job that fell due", blame=False)

    async def _sweep(self) -> None:
        async def sweep_own_tables(work: Work) -> None:
            await updates.sweep(work.now)
            await outbox.sweep(work.now)

        runner = self._components.runner
        await runner.run(self._components.service.sweep, "the sweep", blame=False)
        await runner.run(sweep_own_tables, "the runtime's sweep")
