"""One spell as leader: the polling, timers and sending that only one process may do."""

import asyncio
import logging
from dataclasses import dataclass
from functools import partial
from typing import Any

from tgbot.clock import Clock
from tgbot.delivery.courier import Courier
from tgbot.delivery.pictures import Draw, Pictures
from tgbot.delivery.sender import Sender
from tgbot.runtime.intake import Intake
from tgbot.runtime.jobs import News, Runner
from tgbot.runtime.metrics import Metrics
from tgbot.runtime.polling import Poller
from tgbot.runtime.service import Service
from tgbot.runtime.timers import Timers
from tgbot.runtime.transport import Api, insist
from tgbot.runtime.uptime import Assured, Outage
from tgbot.runtime.webhook import WebhookWatch
from tgbot.settings import Settings
from tgbot.store.database import Database
from tgbot.store.tasks import Tasks

log = logging.getLogger(__name__)

_BEAT_EVERY = 2


@dataclass(frozen=True)
class Parts:
    """What a process has whether or not it leads."""

    settings: Settings
    clock: Clock
    service: Service
    draw: Draw
    database: Database
    api: Api
    metrics: Metrics
    runner: Runner
    intake: Intake


class Term:
    def __init__(self, parts: Parts, assured: Assured) -> None:
        self._parts = parts
        self._assured = assured
        database, clock, speed = parts.database, parts.clock, parts.settings.bot_speed
        courier = Courier(self._call, Pictures(database, parts.draw))
        self.sender = Sender(database, clock, courier, parts.runner, speed)
        self.timers = Timers(
            database, clock, parts.runner, parts.service, parts.metrics, speed, assured
        )
        telegram_away = partial(self.timers.uptime.report, Outage.TELEGRAM)
        self.source = (
            WebhookWatch(database, parts.api, telegram_away)
            if parts.settings.webhook_url
            else Poller(database, parts.api, parts.intake, telegram_away)
        )
        self.opening = Tasks(database)
        self._rounds = Tasks(database)

    async def begin(self) -> None:
        parts = self._parts
        parts.runner.leader = self.hear
        parts.database.on_outage = partial(self.timers.uptime.report, Outage.DATABASE)
        parts.metrics.leading.set(1)
        await self.timers.start()
        await parts.intake.unpark()
        await self.source.start()
        await self.sender.scan()
        self.opening.spawn(insist(parts.service.lead, parts.settings.bot_speed))
        self._rounds.spawn(self._make_rounds())
        log.info("This process now leads")

    def hear(self, news: News) -> None:
        if news.demands:
            self.sender.want(news.demands)
        if news.wake_at is not None:
            self.timers.arm(news.wake_at)

    async def end(self) -> None:
        parts = self._parts
        parts.runner.leader = parts.database.on_outage = None
        parts.metrics.leading.set(0)
        await self.sender.abort()
        await self.source.stop()
        await self.timers.stop()
        await self.opening.cancel()
        await self._rounds.cancel()

    async def _call(self, method: str, parameters: dict[str, Any]) -> Any:
        await self._assured()
        return await self._parts.api.call(method, parameters)

    async def _make_rounds(self) -> None:
        """The heartbeat, and a safety net under the news. In real time: it is about the process."""
        while True:
            await asyncio.sleep(_BEAT_EVERY)
            try:
                await self.timers.uptime.beat()
                self.timers.look()
                await self.sender.scan()
            except Exception:
                log.exception("The leader's round failed")
