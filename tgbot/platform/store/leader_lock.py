"""The PostgreSQL advisory lock that picks the one process to poll, keep time and send.

The lock lives on a connection of its own and ends with it, however the process dies. The same
connection carries the notifications by which followers tell the leader of their commits.
"""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress

import asyncpg

from tgbot.platform.store.location import APPLICATION, Postgres
from tgbot.platform.store.sql import write

log = logging.getLogger(__name__)

_LEADER_LOCK = 0x776F6C66_02
_CHANNEL = "werewolf_commits"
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


async def notify(payload: str) -> None:
    """Reaches every process when the current transaction commits. At most 8,000 bytes."""
    await write("SELECT pg_notify(?, ?)", [(_CHANNEL, payload)])


class LeaderLock:
    def __init__(self, location: Postgres, on_notification: Callable[[str], None]) -> None:
        self._location = location
        self._on_notification = on_notification
        self._connection: asyncpg.Connection | None = None
        self._disconnected = asyncio.Event()
        self._renewed: tuple[float, float] | None = None

    async def try_acquire(self) -> bool:
        try:
            connection = self._connection = self._connection or await self._connect()
            asked = _read_clocks()
            if not await connection.fetchval("SELECT pg_try_advisory_lock($1)", _LEADER_LOCK):
                return False
        except _FAULTS:
            self.release()
            return False
        self._renewed = asked
        return True

    async def acquire(self) -> None:
        while not await self.try_acquire():  # noqa: ASYNC110 - only the server knows
            await asyncio.sleep(_EVERY)

    async def confirm(self) -> None:
        """Returns once it is certain that no other process holds the lock."""
        while not self._is_leased():  # noqa: ASYNC110 - a rare wait
            await asyncio.sleep(_EVERY / 10)

    async def hold(self) -> None:
        """Renews the lease, and returns when the lock is lost."""
        with suppress(*_FAULTS):
            while self._connection:
                asked = _read_clocks()
                await self._connection.execute(_END_FROZEN_TRANSACTIONS)
                self._renewed = asked
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._disconnected.wait(), _EVERY)
        log.warning("Lost the connection that held the lead")

    def release(self) -> None:
        self._renewed = None
        if self._connection:
            self._connection.terminate()
            self._connection = None

    def _is_leased(self) -> bool:
        return self._renewed is not None and all(
            now - then <= _LEASE for now, then in zip(_read_clocks(), self._renewed, strict=True)
        )

    async def _connect(self) -> asyncpg.Connection:
        arguments = self._location.arguments
        connection = await asyncpg.connect(**arguments, command_timeout=_GIVE_UP_AFTER)
        disconnected = self._disconnected = asyncio.Event()
        connection.add_termination_listener(lambda _: disconnected.set())
        await connection.execute(_SERVER_GIVES_UP)
        if connection.get_server_version().major >= 14:
            await connection.execute(f"SET idle_session_timeout = '{_SILENCE}s'")
        await connection.add_listener(_CHANNEL, self._receive)
        return connection

    def _receive(self, _connection: object, _pid: int, _channel: str, payload: str) -> None:
        self._on_notification(payload)


def _read_clocks() -> tuple[float, float]:
    """Neither will do alone: one can be set back, and the other stops while the machine sleeps."""
    return time.time(), time.monotonic()
