"""Knows when players could not reach the bot, so that their games get that time back.

Downtime becomes one `InterruptedRow` per open game, in the commit that moves the heartbeat past
it. Each row goes in the commit that resumes its game, so a crash at any point loses nothing.
A clock that is set back takes the same way, as downtime that began in the future.
"""

import time
from collections.abc import Awaitable, Callable
from enum import Enum

from tgbot.platform.clock import Clock
from tgbot.platform.store.database import Database
from tgbot.platform.store.models import GameRow, HeartbeatRow, InterruptedRow

_SHORTEST_GAP = 8
_SUSPENDED = 30  # real seconds without a heartbeat: the machine slept, or the process was stopped
_ROWS_PER_INSERT = 1000


class Outage(Enum):
    """Each with the seconds from which it counts as downtime."""

    DATABASE = _SHORTEST_GAP
    TELEGRAM = 30


class Uptime:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        confirm_lead: Callable[[], Awaitable[None]],
        on_recovery: Callable[[], None],
    ) -> None:
        self.downtimes = 0  # how many have been written
        self._database = database
        self._clock = clock
        self._confirm_lead = confirm_lead
        self._on_recovery = on_recovery
        self._outages: dict[Outage, float] = {}
        self._drained = False  # whether the updates that waited for this leader are in
        self._down_since: float | None = None
        self._last_tick = (time.time(), clock.now())

    @property
    def steady(self) -> bool:
        """Whether deadlines may pass."""
        return self.reachable and self._down_since is None

    @property
    def reachable(self) -> bool:
        real, at = self._last_tick
        if time.time() - real > _SUSPENDED or at - self._clock.now() > _SHORTEST_GAP:
            self._note_downtime(at)
        self._last_tick = (time.time(), self._clock.now())
        return self._drained and not self._outages

    def report(self, outage: Outage, ongoing: bool, since: float | None = None) -> None:
        """`since` dates the start of an outage that was found late."""
        if ongoing:
            self._outages.setdefault(outage, self._clock.now() if since is None else since)
            return
        self._drained |= outage is Outage.TELEGRAM
        since = self._outages.pop(outage, None)
        if since is not None and self._clock.now() - since > outage.value:
            self._note_downtime(since)
        self._on_recovery()

    async def start(self) -> None:
        """Marks the games before any update is taken, so that new ones are left alone."""
        last = await self._database.retry(HeartbeatRow.first)
        if last and abs(self._clock.now() - last.at) > _SHORTEST_GAP:
            self._note_downtime(last.at)
        await self._write()

    async def heartbeat(self) -> None:
        await self._confirm_lead()
        # Silent during an outage, so that it still counts if the process dies before its end.
        if self.reachable:
            await self._write()

    async def _write(self) -> None:
        since, now = self._down_since, self._clock.now()

        async def write() -> None:
            if since is not None:
                games = GameRow.filter(status__in=("lobby", "running")).values_list("id")
                rows = [InterruptedRow(game_id=game, since=since) for (game,) in await games]
                await InterruptedRow.bulk_create(rows, _ROWS_PER_INSERT, ignore_conflicts=True)
            if not await HeartbeatRow.filter(id=1).update(at=now):
                await HeartbeatRow.create(id=1, at=now)

        await self._database.transact(write)
        if since is not None:
            self.downtimes += 1
            if self._down_since == since:
                self._down_since = None

    def _note_downtime(self, since: float) -> None:
        self._down_since = since if self._down_since is None else min(since, self._down_since)
