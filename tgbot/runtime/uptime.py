"""Knows when players could not reach the bot, so that their games get that time back.

Downtime becomes one `InterruptedRow` per open game, in the commit that moves the heartbeat past
it. Each row goes in the commit that resumes its game, so a crash at any point loses nothing.
"""

import time
from collections.abc import Awaitable, Callable
from enum import Enum

from tgbot.clock import Clock
from tgbot.store.database import Database
from tgbot.store.models import HeartbeatRow
from tgbot.store.sql import query

Assured = Callable[[], Awaitable[None]]
"""Returns once it is certain that this process still leads."""

_SHORTEST_GAP = 8
_SUSPENDED = 30  # real seconds without a beat: the machine slept, or the process was stopped


class Outage(Enum):
    """Each with the seconds from which it counts as downtime."""

    DATABASE = _SHORTEST_GAP
    TELEGRAM = 30


class Uptime:
    def __init__(
        self, database: Database, clock: Clock, assured: Assured, on_recovery: Callable[[], None]
    ) -> None:
        self._database = database
        self._clock = clock
        self._assured = assured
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
        if time.time() - real > _SUSPENDED:
            self._owe(at)
        self._last_tick = (time.time(), self._clock.now())
        return self._drained and not self._outages

    def report(self, outage: Outage, ongoing: bool) -> None:
        if ongoing:
            self._outages.setdefault(outage, self._clock.now())
            return
        self._drained |= outage is Outage.TELEGRAM
        since = self._outages.pop(outage, None)
        if since is not None and self._clock.now() - since > outage.value:
            self._owe(since)
        self._on_recovery()

    async def start(self) -> None:
        """Marks the games before any update is taken, so that new ones are left alone."""
        last = await self._database.patiently(HeartbeatRow.first)
        if last and self._clock.now() - last.at > _SHORTEST_GAP:
            self._owe(last.at)
        await self._write()

    async def beat(self) -> None:
        await self._assured()
        # Silent during an outage, so that it still counts if the process dies before its end.
        if self.reachable:
            await self._write()

    async def _write(self) -> None:
        since, now = self._down_since, self._clock.now()

        async def write() -> None:
            if since is not None:
                await query(
                    "INSERT INTO interrupted (game_id, since) SELECT id, ? FROM game"
                    " WHERE status IN ('lobby', 'running') ON CONFLICT DO NOTHING",
                    since,
                )
            await query(
                "INSERT INTO heartbeat (id, at) VALUES (1, ?)"
                " ON CONFLICT (id) DO UPDATE SET at = excluded.at",
                now,
            )

        await self._database.transact(write)
        if self._down_since == since:
            self._down_since = None

    def _owe(self, since: float) -> None:
        self._down_since = since if self._down_since is None else min(since, self._down_since)
