"""A Tortoise backend for SQLite that runs statements in the event loop's own thread.

The stock backend hands each statement to a thread, which adds 45% to the processor time of a
press under load. Only a commit waits for the disk, so only a commit goes to a thread here.
"""

import asyncio
import copy
import sqlite3
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, nullcontext
from typing import Any, Self, TypeVar

from tortoise.backends.base.client import BaseDBAsyncClient
from tortoise.backends.sqlite.client import SqliteClient
from tortoise.connection import get_connections
from tortoise.exceptions import IntegrityError, OperationalError

T = TypeVar("T")

_BUSY_TIMEOUT = 0.1  # this blocks the loop; a longer wait is the caller's retry


class _Translated:
    """Raises Tortoise's errors in place of SQLite's. A class, since every statement enters it."""

    def __enter__(self) -> None:
        pass

    def __exit__(self, _kind: object, error: BaseException | None, _trace: object) -> None:
        if isinstance(error, sqlite3.OperationalError):
            raise OperationalError(error) from error
        if isinstance(error, sqlite3.IntegrityError):
            raise IntegrityError(error) from error


class InlineClient(BaseDBAsyncClient):
    """One connection. A transaction holds it, and lends it out through a copy of the client."""

    capabilities = SqliteClient.capabilities
    executor_class = SqliteClient.executor_class
    query_class = SqliteClient.query_class
    schema_generator = SqliteClient.schema_generator

    def __init__(self, file_path: str, connection_name: str, **pragmas: object) -> None:
        super().__init__(connection_name)
        self._path = file_path
        self._pragmas = {"foreign_keys": "ON"} | pragmas
        self._sqlite: sqlite3.Connection | None = None
        self._turn = asyncio.Lock()
        self._is_lent = False
        self._disk = ThreadPoolExecutor(1)  # its own, so that a slow picture delays no commit

    async def execute_insert(self, query: str, values: list[Any]) -> int | None:
        async with self._turn:
            return self._run(lambda sqlite: sqlite.execute(query, values).lastrowid)

    async def execute_query(
        self, query: str, values: list[Any] | None = None
    ) -> tuple[int, Sequence[Any]]:
        def fetch(sqlite: sqlite3.Connection) -> tuple[int, Sequence[Any]]:
            before = sqlite.total_changes
            rows = sqlite.execute(query, values or ()).fetchall()
            return sqlite.total_changes - before or len(rows), rows

        async with self._turn:
            return self._run(fetch)

    async def execute_query_dict(
        self, query: str, values: list[Any] | None = None
    ) -> list[dict[str, Any]]:
        def fetch(sqlite: sqlite3.Connection) -> list[dict[str, Any]]:
            cursor = sqlite.execute(query, values or ())
            cursor.row_factory = None
            names = [column[0] for column in cursor.description or ()]
            return [dict(zip(names, row, strict=True)) for row in cursor.fetchall()]

        async with self._turn:
            return self._run(fetch)

    async def execute_many(self, query: str, values: list[list[Any]]) -> None:
        transaction = nullcontext(self) if self._is_lent else self._transaction()
        async with transaction as client, client._turn:
            client._run(lambda sqlite: sqlite.executemany(query, values))

    async def execute_script(self, query: str) -> None:
        async with self._turn:
            self._run(lambda sqlite: sqlite.executescript(query))

    async def commit(self) -> None:
        if self._sqlite and self._sqlite.in_transaction:
            with _Translated():
                await asyncio.get_running_loop().run_in_executor(self._disk, self._sqlite.commit)

    async def rollback(self) -> None:
        if self._sqlite:
            self._sqlite.rollback()

    async def close(self) -> None:
        if sqlite := self._sqlite:
            self._sqlite = None
            await asyncio.get_running_loop().run_in_executor(self._disk, sqlite.close)

    def _in_transaction(self) -> Any:
        """The abstract method by which every backend provides `in_transaction()`."""
        return self._transaction()

    @asynccontextmanager
    async def _transaction(self) -> AsyncIterator[Self]:
        if self._is_lent:
            await self.execute_query("SAVEPOINT nested")
            try:
                yield self
            except Exception:
                await self._end_savepoint("ROLLBACK TO nested")
                raise
            finally:
                await self._end_savepoint("RELEASE nested")
            return
        async with self._turn:
            # Or a write by an operator's command could fail this one after its first read.
            self._run(lambda sqlite: sqlite.execute("BEGIN IMMEDIATE"))
            lent = copy.copy(self)
            lent._turn, lent._is_lent = asyncio.Lock(), True
            token = get_connections().set(self.connection_name, lent)
            try:
                yield lent
                await self.commit()
            except BaseException:
                await self.rollback()
                raise
            finally:
                get_connections().reset(token)

    async def _end_savepoint(self, statement: str) -> None:
        if self._sqlite and self._sqlite.in_transaction:  # a full disk ends the whole transaction
            await self.execute_query(statement)

    def _run(self, statement: Callable[[sqlite3.Connection], T]) -> T:
        with _Translated():
            self._sqlite = self._sqlite or self._connect()
            return statement(self._sqlite)

    def _connect(self) -> sqlite3.Connection:
        sqlite = sqlite3.connect(
            self._path, timeout=_BUSY_TIMEOUT, isolation_level=None, check_same_thread=False
        )
        sqlite.row_factory = sqlite3.Row
        for name, value in self._pragmas.items():
            sqlite.execute(f"PRAGMA {name}={value}").close()
        return sqlite


client_class = InlineClient  # the name that Tortoise looks for
