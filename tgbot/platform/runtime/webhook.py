"""Webhook intake. Telegram hears 200 only after the update's commit, and else sends it again."""

import asyncio
import hmac
import json
import logging
from functools import partial

from aiohttp import web
from telegram import Bot, Update, WebhookInfo
from telegram.error import TelegramError

from tgbot.platform.retry import retry
from tgbot.platform.runtime.components import Components
from tgbot.platform.runtime.intake import Intake
from tgbot.platform.runtime.updates import readable
from tgbot.platform.runtime.uptime import Outage, Uptime
from tgbot.platform.store.models import SeenRow
from tgbot.platform.store.tasks import Tasks

log = logging.getLogger(__name__)

BODY_LIMIT = 256 * 1024
_SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
_TIMEOUT = 30
_DRAIN_CHECKS = 40
_DRAIN_PAUSE = 0.25
_LONGEST_BACK_OFF = 180  # Telegram tries a failing webhook at least every two minutes


class Webhook:
    def __init__(self, bot: Bot, intake: Intake, secret: str) -> None:
        self.open = True
        self._bot = bot
        self._intake = intake
        self._secret = secret.encode()

    async def receive(self, request: web.Request) -> web.Response:
        shown = request.headers.get(_SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(shown, self._secret):
            raise web.HTTPForbidden
        try:
            raw = readable(json.loads(await request.read()))
        except (ValueError, RecursionError, ConnectionError):
            raise web.HTTPBadRequest(text="The body is not JSON.") from None
        if not self.open:
            raise web.HTTPServiceUnavailable
        if raw and (pending := self._intake.submit(Update.de_json(raw, self._bot))):
            done, _ = await asyncio.wait([pending.handled], timeout=_TIMEOUT)
            if not done or pending.handled.cancelled() or pending.handled.exception():
                raise web.HTTPServiceUnavailable
        return web.Response()


class WebhookMonitor:
    """Reports an outage while the bot cannot reach Telegram, or Telegram the webhook."""

    def __init__(self, components: Components, uptime: Uptime) -> None:
        self._components = components
        self._uptime = uptime
        self._checks = Tasks(components.database)
        self._working_at: float | None = None  # the latest check, if it went well
        self._problem = ""
        self._open = False

    async def start(self) -> None:
        self._open = True
        self._checks.spawn(self._check())

    async def stop(self) -> None:
        self._open = False
        await self._checks.cancel()

    async def catch_up(self) -> None:
        """Returns after a check."""
        if self._open and not len(self._checks):
            self._checks.spawn(self._check())
        await self._checks.idle()

    async def _check(self) -> None:
        try:
            problem = await self._find_problem()
        except TelegramError as error:
            problem = f"Cannot reach Telegram ({error})"
        if problem:
            self._uptime.report(Outage.TELEGRAM, True, since=self._working_at)
            if not self._problem:
                log.warning("%s; no deadline passes meanwhile", problem)
        elif self._working_at is None:
            self._uptime.report(Outage.TELEGRAM, False)
        self._problem = problem
        self._working_at = None if problem else self._components.clock.now()

    async def _find_problem(self) -> str:
        """After a start or an outage, it first waits for the updates that Telegram was holding."""
        components = self._components
        # A busy bot always has something pending, so the wait has an end.
        for _ in range(_DRAIN_CHECKS):
            info = await retry(components.bot.get_webhook_info, components.settings.bot_speed)
            if not info.url:
                return "The webhook has been removed; is another bot using this token?"
            if await self._is_failing(info):
                return f"Telegram cannot reach WEBHOOK_URL ({info.last_error_message})"
            if self._working_at is not None or not info.pending_update_count:
                break
            await asyncio.sleep(_DRAIN_PAUSE)
        return ""

    async def _is_failing(self, info: WebhookInfo) -> bool:
        """Telegram keeps its last error after recovering, so alone that proves nothing."""
        if not info.pending_update_count or not info.last_error_date:
            return False
        failed_at = info.last_error_date.timestamp() + 1  # it is rounded down
        if not self._problem and failed_at < self._components.clock.now() - _LONGEST_BACK_OFF:
            return False
        applied_since = partial(SeenRow.exists, at__gt=failed_at)  # in any process
        return not await self._components.database.retry(applied_since)
