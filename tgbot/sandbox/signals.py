"""Wakes whoever waits for a change."""

import asyncio
from collections.abc import Callable
from contextlib import suppress


class Signal:
    def __init__(self) -> None:
        self._waiters: set[asyncio.Event] = set()

    def fire(self) -> None:
        for waiter in self._waiters:
            waiter.set()

    async def wait_for(self, condition: Callable[[], object], seconds: float | None) -> bool:
        """Whether `condition` came true within that many real seconds."""
        waiter = asyncio.Event()
        self._waiters.add(waiter)
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    while not condition():
                        waiter.clear()
                        await waiter.wait()
        finally:
            self._waiters.remove(waiter)
        return bool(condition())
