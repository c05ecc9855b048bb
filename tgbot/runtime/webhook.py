"""Webhook intake. Telegram hears 200 only after the update's commit, and else sends it again."""

import asyncio
import hmac
import json
from collections.abc import Callable
from contextlib import suppress

from aiohttp import web
from telegram import Bot
from telegram.error import TelegramError

from tgbot.runtime.intake import Intake
from tgbot.store.database import Database
from tgbot.store.tasks import Tasks

BODY_LIMIT = 256 * 1024
_SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
_PATIENCE = 30
_CHECK_EVERY = 10
_DRAIN_CHECKS = 40
_DRAIN_PAUSE = 0.25


class Webhook:
    def __init__(self, intake: Intake, secret: str) -> None:
        self.open = True
        self._intake = intake
        self._secret = secret.encode()

    async def receive(self, request: web.Request) -> web.Response:
        shown = request.headers.get(_SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(shown, self._secret):
            raise web.HTTPForbidden
        try:
            raw = json.loads(await request.read())
        except (ValueError, RecursionError):
            raise web.HTTPBadRequest(text="The body is not JSON.") from None
        if not self.open:
            raise web.HTTPServiceUnavailable
        if arrival := self._intake.submit(raw):
            done, _ = await asyncio.wait([arrival.handled], timeout=_PATIENCE)
            if not done or arrival.handled.cancelled() or arrival.handled.exception():
                raise web.HTTPServiceUnavailable
        return web.Response()


class WebhookWatch:
    """Tells the leader when Telegram is away, and when it has handed over what was waiting."""

    def __init__(self, database: Database, bot: Bot, on_outage: Callable[[bool], None]) -> None:
        self._bot = bot
        self._on_outage = on_outage
        self._loop = Tasks(database)
        self._checked = asyncio.Event()

    async def start(self) -> None:
        self._loop.spawn(self._run())

    async def stop(self) -> None:
        await self._loop.cancel()
        self._checked.set()

    async def catch_up(self) -> None:
        await self._checked.wait()

    async def _run(self) -> None:
        # A busy bot always has something pending, so the wait has an end, failed checks or not.
        checks_left = _DRAIN_CHECKS
        while True:
            with suppress(TelegramError):
                while (await self._bot.get_webhook_info()).pending_update_count and checks_left:
                    checks_left -= 1
                    await asyncio.sleep(_DRAIN_PAUSE)
                checks_left = _DRAIN_CHECKS
                self._on_outage(False)
                self._checked.set()
                while True:
                    await asyncio.sleep(_CHECK_EVERY)
                    await self._bot.get_webhook_info()
            self._on_outage(True)
            await asyncio.sleep(_DRAIN_PAUSE)
