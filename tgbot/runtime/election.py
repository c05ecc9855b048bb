"""Picks the one process that polls, times and sends, by a PostgreSQL advisory lock.

The lock lives on a connection of its own and ends with it, however the process dies.
"""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress

import asyncpg
import msgspec

from tgbot.runtime.jobs import CHANNEL, News
from tgbot.store.location import APPLICATION, Postgres

log = logging.getLogger(__name__)

_LEADER_LOCK = 0x776F6C66_02
_EVERY = 1
# A leader that is cut off steps down before the server frees its lock for another.
_GIVE_UP_AFTER = 5
_SERVER_GIVES_UP = (
    "SET tcp_keepalives_idle = 4; SET tcp_keepalives_interval = 2; SET tcp_keepalives_count = 3"
)
# The server frees the lock of a frozen leader, which must not act on it when it thaws.
_SILENCE = 10
_LEASE = _SILENCE - 2
# Nor may any frozen process keep a game locked. The server's own time-out for an idle transaction
# misses one that stopped in the middle of a statement.
_END_FROZEN_TRANSACTIONS = f"""
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = current_database() AND usename = current_user
    AND application_name = '{APPLICATION}' AND xact_start IS NOT NULL
    AND wait_event = 'ClientRead' AND state_change < now() - interval '{_SILENCE} s'
"""
_FAULTS = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)


class Election:
    def __init__(self, location: Postgres, on_news: Callable[[News], None]) -> None:
        self._location = location
        self._on_news = on_news
        self._link: asyncpg.Connection | None = None
        self._cut = asyncio.Event()
        self._sure_until = 0.0

    async def stand(self) -> bool:
        """Tries for the lock once. The winner hears the other processes' news from then on."""
        try:
            link = self._link = self._link or await self._connect()
            asked = time.time()
            if not await link.fetchval("SELECT pg_try_advisory_lock($1)", _LEADER_LOCK):
                return False
            await link.add_listener(CHANNEL, self._hear)
        except _FAULTS:
            self.resign()
            return False
        self._sure_until = asked + _LEASE
        return True

    async def assured(self) -> None:
        """Returns once it is certain that no other process leads."""
        while time.time() > self._sure_until:  # noqa: ASYNC110 - a rare wait
            await asyncio.sleep(_EVERY / 10)

    async def until_won(self) -> None:
        while not await self.stand():  # noqa: ASYNC110 - only the server knows
            await asyncio.sleep(_EVERY)

    async def until_lost(self) -> None:
        with suppress(*_FAULTS):
            while self._link:
                asked = time.time()
                await self._link.execute(_END_FROZEN_TRANSACTIONS)
                self._sure_until = asked + _LEASE
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._cut.wait(), _EVERY)
        log.warning("Lost the connection that held the lead")

    def resign(self) -> None:
        self._sure_until = 0.0
        if self._link:
            self._link.terminate()
            self._link = None

    async def _connect(self) -> asyncpg.Connection:
        link = await asyncpg.connect(**self._location.arguments, command_timeout=_GIVE_UP_AFTER)
        cut = self._cut = asyncio.Event()
        link.add_termination_listener(lambda _: cut.set())
        await link.execute(_SERVER_GIVES_UP)
        if link.get_server_version().major >= 14:
            await link.execute(f"SET idle_session_timeout = '{_SILENCE}s'")
        return link

    def _hear(self, _link: object, _pid: int, _channel: str, payload: str) -> None:
        self._on_news(msgspec.json.decode(payload, type=News))
