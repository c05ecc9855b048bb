"""For PostgreSQL: work that arrives together shares one transaction, and each statement in it.

A trip to the server costs more than the statement that it carries. So the pieces of a batch run in
step: their reads by id are made together, and their writes at the end. A piece that needs any other
statement, wants a row that is locked, or fails, drops out with nothing written, and is then
committed alone. So no piece sees another's work, and a batch waits for no game.
"""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Any, Generic, NamedTuple, NoReturn, TypeVar, cast

from tortoise import Model
from tortoise.backends.base.client import BaseDBAsyncClient
from tortoise.context import require_context

from tgbot.platform.store import sql
from tgbot.platform.store.commits import commit_alone
from tgbot.platform.store.sql import Row, Values

T = TypeVar("T")

_LARGEST_BATCH = 32
_LONGEST_GATHERING = 0.03  # the commit in hand may be a lone one that waits for a lock


class _Read(NamedTuple):
    ids: Sequence[int]
    rows: asyncio.Future[list[Row]]


# Those that wait, by model and by whether they lock.
_Reads = defaultdict[tuple[type[Model], bool], list[_Read]]


class _NoConnection:
    """Ends a piece that reaches for the database, in a way that no `except Exception` hides."""

    def __getattr__(self, name: str) -> NoReturn:
        raise asyncio.CancelledError


class _Piece(Generic[T]):
    result: T

    def __init__(self, body: Callable[[], Awaitable[T]], reads: _Reads) -> None:
        self.writes: list[tuple[str, Values]] = []
        self.is_finished = False
        self._body = body
        self._reads = reads

    async def run(self) -> None:
        orm = require_context()
        orm.connections.set(orm.db().connection_name, cast(BaseDBAsyncClient, _NoConnection()))
        sql.collector.set(self)
        with suppress(Exception):  # it is raised again when the piece runs alone
            self.result = await self._body()
            self.is_finished = True

    async def read(self, model: type[Model], ids: Sequence[int], lock: bool) -> list[Row]:
        if self.writes:  # it would not see them
            raise asyncio.CancelledError
        read = _Read(ids, asyncio.get_running_loop().create_future())
        self._reads[model, lock].append(read)
        return await read.rows

    def write(self, statement: str, rows: Values) -> None:
        self.writes.append((statement, rows))


class _Batch:
    def __init__(self) -> None:
        self.pieces: list[_Piece[Any]] = []
        self.committed: list[_Piece[Any]] = []
        self.over = asyncio.Event()
        self._reads: _Reads = defaultdict(list)
        self._locked: set[tuple[type[Model], int]] = set()

    @property
    def is_full(self) -> bool:
        return len(self.pieces) == _LARGEST_BATCH

    def add(self, body: Callable[[], Awaitable[T]]) -> _Piece[T]:
        self.pieces.append(_Piece(body, self._reads))
        return self.pieces[-1]

    async def write(self) -> list[_Piece[Any]]:
        """Returns the pieces that have not dropped out."""
        finished = await self._run_in_step()
        writes: defaultdict[str, list[Sequence[object]]] = defaultdict(list)
        for piece in finished:
            for statement, rows in piece.writes:
                writes[statement] += rows
        for statement, rows in writes.items():
            await sql.write(statement, rows)
        return finished

    async def _run_in_step(self) -> list[_Piece[Any]]:
        tasks = [asyncio.create_task(piece.run()) for piece in self.pieces]
        try:
            await asyncio.sleep(0)  # each runs as far as its next read
            while self._reads:
                await self._answer(*next(iter(self._reads)))
                await asyncio.sleep(0)
            return [piece for piece in self.pieces if piece.is_finished]
        finally:
            for task in tasks:
                task.cancel()

    async def _answer(self, model: type[Model], lock: bool) -> None:
        """A row is locked for the first piece that asks. The others get no answer."""
        reads = self._reads.pop((model, lock))
        ids = [row_id for read in reads for row_id in read.ids]
        rows = await sql.select(model, ids, "FOR UPDATE SKIP LOCKED" if lock else "")
        found = {row["id"]: row for row in rows}
        for read in reads:
            if lock:
                wanted = {(model, row_id) for row_id in read.ids}
                if wanted & self._locked or not found.keys() >= set(read.ids):
                    continue
                self._locked |= wanted
            read.rows.set_result([found[each] for each in dict.fromkeys(read.ids) if each in found])


class BatchCommit:
    """The first piece of each batch gathers the others, and commits for them all."""

    def __init__(self) -> None:
        self._gathering: _Batch | None = None
        self._in_hand: _Batch | None = None

    async def commit(self, body: Callable[[], Awaitable[T]]) -> T:
        if self._gathering is None or self._gathering.is_full:
            self._gathering = _Batch()
        batch = self._gathering
        piece = batch.add(body)
        if piece is batch.pieces[0]:
            try:
                await self._gather(batch)
                if len(batch.pieces) == 1:
                    return await commit_alone(body)
                with suppress(Exception):  # the pieces that it concerns meet it again alone
                    batch.committed = await commit_alone(batch.write)
            finally:
                batch.over.set()
        await batch.over.wait()
        return piece.result if piece in batch.committed else await commit_alone(body)

    async def _gather(self, batch: _Batch) -> None:
        """Waits for the work that is ready now, and for what comes during the commit in hand."""
        try:
            await asyncio.sleep(0)
            if self._in_hand and not batch.is_full:
                with suppress(TimeoutError):
                    async with asyncio.timeout(_LONGEST_GATHERING):
                        await self._in_hand.over.wait()
        finally:
            self._in_hand = batch
            if self._gathering is batch:
                self._gathering = None
