"""Long polling that acknowledges an update only once it is safe in the database."""

import asyncio
import logging
from collections.abc import Sequence

from telegram import Update
from telegram.error import Conflict, TelegramError

from tgbot.platform.retry import flood_wait
from tgbot.platform.runtime.components import Components
from tgbot.platform.runtime.intake import PendingUpdate
from tgbot.platform.runtime.updates import UPDATE_KINDS
from tgbot.platform.runtime.uptime import Outage, Uptime
from tgbot.platform.store.tasks import Tasks

log = logging.getLogger(__name__)

_BATCH = 100
_LONG_POLL = 20
_STALLED = 0.1  # seconds without progress, after which the rest of a batch is parked
_SLOW_COMMIT = 0.4  # more of them while the database is at work, which parking would only add to
_MOST_PENDING = 1000
_LONGEST_PAUSE = 5
_CATCH_UP_TRIES = 6
_LINGER = 0.05  # so that one catch-up after another does not open and drop long polls


class Poller:
    def __init__(self, components: Components, uptime: Uptime) -> None:
        self._database = database = components.database
        self._bot = components.bot
        self._intake = components.intake
        self._speed = components.settings.bot_speed
        self._uptime = uptime
        self._loop = Tasks(database)
        self._recovery = Tasks(database)
        self._offset: int | None = None
        # Talk, which may not be parked. Telegram keeps it, and all after it, until it is handled.
        self._held: list[PendingUpdate] = []
        self._unacknowledged: set[int] = set()
        self._failures = 0
        self._flood_wait = 0.0
        self._drained = False
        self._open = False
        self._taking = asyncio.Lock()
        self._catching_up = asyncio.Lock()

    async def start(self) -> None:
        self._open = True
        self._loop.spawn(self._run())

    async def stop(self) -> None:
        self._open = False
        await self._loop.cancel()
        await self._recovery.cancel()

    async def catch_up(self) -> None:
        """Takes every update that Telegram holds now, instead of waiting for the long poll."""
        async with self._catching_up:
            async with self._taking:
                await self._loop.cancel()
            try:
                self._failures = 0
                while self._open and self._failures < _CATCH_UP_TRIES:
                    if await self._poll(wait=0) == 0:
                        break
                await self._recovery.idle()
            finally:
                if self._open:
                    self._loop.spawn(self._run(after=_LINGER))

    async def _run(self, after: float = 0) -> None:
        await asyncio.sleep(after)
        while True:
            # A long poll carries no offset, which would hide updates if their ids started over.
            settled = self._drained and self._offset is None
            if await self._poll(wait=_LONG_POLL if settled else 0) is None:
                back_off = min(0.05 * (self._failures - 1) ** 2, _LONGEST_PAUSE)
                await asyncio.sleep(max(back_off, self._flood_wait))
            elif self._held:
                await asyncio.wait([each.handled for each in self._held], timeout=_STALLED)

    async def _poll(self, wait: int) -> int | None:
        """How many updates came that call for another look, or None if the call failed."""
        try:
            batch = await self._bot.get_updates(self._offset, _BATCH, wait, UPDATE_KINDS)
        except (TelegramError, AttributeError, KeyError, TypeError) as error:
            self._failed(error)
            return None
        self._failures = 0
        async with self._taking:
            new = [update for update in batch if update.update_id not in self._unacknowledged]
            await self._take([each for each in map(self._intake.submit, new) if each])
            self._acknowledge(batch)
            if not self._drained and len(batch) < _BATCH:
                self._drained = True
                self._recovery.spawn(self._recover())
        return len(batch if len(batch) == _BATCH else new)

    def _acknowledge(self, batch: Sequence[Update]) -> None:
        """Talk is left to memory only if it would hide a full batch of others' updates."""
        ids = [update.update_id for update in batch]
        waiting = [each for each in self._held if not each.handled.done()]
        self._held = [each for each in waiting if each.update.update_id in ids]
        if self._held and ids.index(self._held[0].update.update_id) == 0 and len(ids) == _BATCH:
            self._held = []
        first = ids.index(self._held[0].update.update_id) if self._held else len(ids)
        self._unacknowledged = set(ids[first:])
        self._offset = ids[first] if self._held else ids[-1] + 1 if ids else None

    async def _take(self, updates: list[PendingUpdate]) -> None:
        waiting = {pending.handled for pending in updates}
        while waiting:
            done, waiting = await asyncio.wait(waiting, timeout=_STALLED)
            if not done and self._database.is_writing:
                done, waiting = await asyncio.wait(waiting, timeout=_SLOW_COMMIT)
            if not done and not self._database.away and len(self._intake.pending) < _MOST_PENDING:
                slow = [each for each in updates if each.handled in waiting]
                self._held += await self._intake.park(slow)
                return

    async def _recover(self) -> None:
        """Lets deadlines pass again, once the presses that waited for us have been applied."""
        if waiting := [pending.handled for pending in self._intake.pending.values()]:
            await asyncio.wait(waiting, timeout=_LONGEST_PAUSE)
        if self._drained:
            self._uptime.report(Outage.TELEGRAM, False)

    def _failed(self, error: Exception) -> None:
        self._failures += 1
        self._flood_wait = flood_wait(error) / self._speed
        self._drained = False
        self._uptime.report(Outage.TELEGRAM, True)
        if self._failures % 60 == 3:
            hint = " Is another bot using this token?" if isinstance(error, Conflict) else ""
            log.warning("Cannot fetch updates (%s); still trying.%s", error, hint)
