"""The open database. Work given to it waits out an outage and is never cut short."""

import asyncio
import contextvars
import logging
import sqlite3
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any, Self, TypeVar

import asyncpg
from filelock import FileLock, Timeout
from tortoise.context import TortoiseContext, set_global_context
from tortoise.exceptions import BaseORMException, ConfigurationError

from tgbot.errors import StartupError
from tgbot.platform.store.batches import BatchCommit
from tgbot.platform.store.commits import GroupCommit, commit_alone
from tgbot.platform.store.faults import is_transient
from tgbot.platform.store.location import Location, Sqlite, locate, require_recent_sqlite
from tgbot.platform.store.pooler import require_own_sessions
from tgbot.platform.store.schema import migrate, orm_config
from tgbot.platform.store.sql import query

log = logging.getLogger(__name__)
T = TypeVar("T")

_POOL_SIZE = 8
_LONGEST_PAUSE = 1.0


class Database:
    """An async context manager; models work inside it.

    Only the bot is `exclusive`. A command that looks in from outside may share its SQLite file.
    """

    def __init__(self, url: str | None, *, exclusive: bool = True) -> None:
        self.location = locate(url)
        self.commits = 0
        self.on_outage: Callable[[bool], None] | None = None  # told when one starts and ends
        self._exclusive = exclusive
        self._is_default = not url
        self._file_lock: FileLock | None = None
        self._stuck = 0
        is_sqlite = isinstance(self.location, Sqlite)
        self._commit = GroupCommit().commit if is_sqlite else commit_alone
        self._commit_batched = self._commit if is_sqlite else BatchCommit().commit
        self._transactions: set[asyncio.Task[Any]] = set()
        self._orm = TortoiseContext()
        self._context = contextvars.copy_context()
        self._context.run(self._orm.__enter__)

    async def __aenter__(self) -> Self:
        try:
            await self.spawn(self._open())
        except BaseException as error:
            await self.__aexit__()
            expected = (OSError, sqlite3.Error, BaseORMException)
            if isinstance(error, (*expected, asyncpg.PostgresError, asyncpg.InterfaceError)):
                reason = str(error.__cause__ or error) or "it does not answer"
                raise StartupError(
                    f"Cannot open {self.location}: {reason.rstrip('.')}. Check DATABASE_URL."
                ) from None
            raise
        with suppress(ConfigurationError):  # with two open at once, the first is the default
            set_global_context(self._orm)
        return self

    async def __aexit__(self, *_: object) -> None:
        if self._transactions:
            for task in (await asyncio.wait(self._transactions, timeout=1))[1]:
                task.cancel()
        with suppress(TimeoutError):
            await asyncio.wait_for(self.spawn(self._orm.close_connections()), 1.5)
        if self._file_lock:
            self._file_lock.release()

    @property
    def away(self) -> bool:
        return self._stuck > 0

    @property
    def is_writing(self) -> bool:
        return bool(self._transactions)

    def spawn(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        """Starts a task that uses this database and inherits nobody's transaction."""
        return asyncio.create_task(work, context=self._context.copy())

    async def transact(self, body: Callable[[], Awaitable[T]], *, batched: bool = False) -> T:
        """Commits `body`, which may run more than once. Work that comes in crowds is `batched`."""
        commit = self._commit_batched if batched else self._commit

        async def attempt() -> T:
            # Shielded, so that a cancellation cannot land in the middle of a commit.
            task = self.spawn(commit(body))
            self._transactions.add(task)
            task.add_done_callback(self._transactions.discard)
            return await asyncio.shield(task)

        result = await self.retry(attempt)
        self.commits += 1
        return result

    async def retry(self, action: Callable[[], Awaitable[T]]) -> T:
        """Repeats `action` for as long as it is the database that fails."""
        pause = 0.0
        try:
            while True:
                try:
                    return await action()
                except Exception as error:
                    if not is_transient(error) and await self.ping():
                        raise
                    if not pause:
                        self._count_stuck(+1, type(error).__name__)
                pause = min(pause * 2 or 0.01, _LONGEST_PAUSE)
                await asyncio.sleep(pause)
        finally:
            if pause:
                self._count_stuck(-1)

    async def ping(self) -> bool:
        try:
            await asyncio.wait_for(self.spawn(query("SELECT 1")), 10)
        except Exception:
            return False
        return True

    def _count_stuck(self, change: int, cause: str = "") -> None:
        was_away = self.away
        self._stuck += change
        if self.away != was_away:
            if self.away:
                log.warning("The database is not taking work (%s); waiting for it", cause)
            if self.on_outage:
                self.on_outage(self.away)

    async def _open(self) -> None:
        if isinstance(self.location, Sqlite):
            self._claim(self.location)
        else:
            await require_own_sessions(self.location)
        config = _config(self.location)
        await self._orm.init(config)
        await migrate(self.location, config["apps"])

    def _claim(self, location: Sqlite) -> None:
        require_recent_sqlite()
        if self._exclusive and self._is_default:
            location.require_lasting_disk()
        location.path.parent.mkdir(parents=True, exist_ok=True)
        if self._exclusive:
            self._file_lock = FileLock(f"{location.path}.lock", thread_local=False)
            try:
                self._file_lock.acquire(blocking=False)
            except Timeout:
                raise StartupError(
                    f"Another bot process is using {location.path}. "
                    "Stop it, or use PostgreSQL to run several."
                ) from None
        # Only a new file: closing a descriptor would drop SQLite's own locks on an open one.
        if not location.path.exists():
            location.path.touch(mode=0o600)
        if warning := location.wipe_warning():
            log.warning(warning)


def _config(location: Location) -> dict[str, Any]:
    # Tortoise caches SQL by connection name, so the two dialects must not share one.
    credentials: dict[str, Any]
    if isinstance(location, Sqlite):
        name, engine = "sqlite", "tgbot.platform.store.sqlite"
        credentials = {
            "file_path": str(location.path),
            "journal_mode": "WAL",
            "synchronous": "FULL",
            "secure_delete": "ON",  # a relayed message must not linger in a free page
            "journal_size_limit": 8 << 20,
            "temp_store": "MEMORY",  # for the savepoints
            "cache_size": -16_000,  # KiB
        }
    else:
        name, engine = "postgres", "tortoise.backends.asyncpg"
        credentials = location.arguments | {
            "maxsize": _POOL_SIZE,
            "command_timeout": 60,
            "reset": _keep_session,
            # Frees the rows of a frozen process even while nobody leads.
            "init": lambda link: link.execute("SET idle_in_transaction_session_timeout = '30s'"),
        }
    return orm_config(name, {"engine": engine, "credentials": credentials})


async def _keep_session(_: object) -> None:
    """Spares a round trip each time a connection returns to the pool."""
