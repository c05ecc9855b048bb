"""A Tortoise engine for SQLite that runs statements in the event loop's own thread.

The stock engine hands each statement to a thread, which costs ten times what an indexed query
does. Only a commit waits for the disk, so only a commit goes to a thread here.
"""

import asyncio
import sqlite3
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from tortoise.backends.sqlite.client import SqliteClient

_BUSY_TIMEOUT = 0.1  # this blocks the loop; a longer wait is the caller's retry


class _Connection:
    """The part of aiosqlite's connection that Tortoise uses."""

    def __init__(self, path: str) -> None:
        self._sqlite = sqlite3.connect(
            path, timeout=_BUSY_TIMEOUT, isolation_level=None, check_same_thread=False
        )
        self._sqlite.row_factory = sqlite3.Row
        self._disk = ThreadPoolExecutor(1)  # its own, so that a slow picture delays no commit

    @property
    def total_changes(self) -> int:
        return self._sqlite.total_changes

    async def execute(self, sql: str) -> None:
        self._sqlite.execute(sql).close()

    async def execute_fetchall(self, sql: str, values: Sequence[Any] | None) -> list[sqlite3.Row]:
        return self._sqlite.execute(sql, values or ()).fetchall()

    async def execute_insert(self, sql: str, values: Sequence[Any]) -> tuple[int | None]:
        return (self._sqlite.execute(sql, values).lastrowid,)

    async def executemany(self, sql: str, rows: Sequence[Sequence[Any]]) -> None:
        self._sqlite.executemany(sql, rows)

    async def executescript(self, sql: str) -> None:
        self._sqlite.executescript(sql)

    async def commit(self) -> None:
        if self._sqlite.in_transaction:
            await asyncio.get_running_loop().run_in_executor(self._disk, self._sqlite.commit)

    async def rollback(self) -> None:
        self._sqlite.rollback()

    async def close(self) -> None:
        await asyncio.get_running_loop().run_in_executor(self._disk, self._sqlite.close)
        self._disk.shutdown()


class InlineClient(SqliteClient):
    async def create_connection(self, with_db: bool) -> None:
        if not self._connection:
            connection: Any = _Connection(self.filename)
            self._connection = connection
            for name, value in self.pragmas.items():
                await connection.execute(f"PRAGMA {name}={value}")


client_class = InlineClient  # the name that Tortoise looks for
