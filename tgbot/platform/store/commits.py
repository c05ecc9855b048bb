"""Committing a piece of work on its own or, on SQLite, with others that are waiting."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from tortoise.transactions import in_transaction

from tgbot.platform.store.faults import is_transient
from tgbot.platform.store.sql import query

T = TypeVar("T")
_Entry = tuple[Callable[[], Awaitable[Any]], asyncio.Future[Any]]

_LARGEST_GROUP = 32


async def commit_alone(body: Callable[[], Awaitable[T]]) -> T:
    async with in_transaction() as client:
        try:
            result = await body()
            await client.commit()
        except BaseException:
            # Tortoise leaves a failed COMMIT open, and its next BEGIN would commit it.
            with suppress(Exception):
                await client.rollback()
            raise
    return result


class GroupCommit:
    """For SQLite, which has one writer: work that queued up shares one wait for the disk.

    Each piece has a savepoint, so it still happens whole or not at all, and fails alone.
    """

    def __init__(self) -> None:
        self._waiting: deque[_Entry] = deque()
        self._writing = asyncio.Lock()

    async def commit(self, body: Callable[[], Awaitable[T]]) -> T:
        outcome: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((body, outcome))
        while not outcome.done():
            async with self._writing:
                if not outcome.done():
                    await self._write_group()
        return outcome.result()

    async def _write_group(self) -> None:
        group = [self._waiting.popleft() for _ in range(min(len(self._waiting), _LARGEST_GROUP))]
        try:
            announcements = await commit_alone(partial(_run_each, group))
        except Exception as error:
            announcements = [partial(outcome.set_exception, error) for _, outcome in group]
        except asyncio.CancelledError:
            for _, outcome in group:
                outcome.cancel()
            raise
        for announce in announcements:
            announce()


async def _run_each(group: list[_Entry]) -> list[Callable[[], None]]:
    announcements: list[Callable[[], None]] = []
    for body, outcome in group:
        await query("SAVEPOINT piece")
        try:
            announcements.append(partial(outcome.set_result, await body()))
        except Exception as error:
            if is_transient(error):  # SQLite may have rolled the whole transaction back
                raise
            announcements.append(partial(outcome.set_exception, error))
            await query("ROLLBACK TO piece")
        await query("RELEASE piece")
    return announcements
