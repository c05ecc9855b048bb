"""Repeating a call to Telegram that may well work in a moment."""

import logging
from asyncio import sleep
from collections.abc import Awaitable, Callable
from datetime import timedelta
from typing import TypeVar

from telegram.error import BadRequest, NetworkError, RetryAfter

log = logging.getLogger(__name__)
T = TypeVar("T")

_TRIES = 6
_LONG_PAUSE = 5


def flood_wait(error: Exception) -> float:
    """The seconds that Telegram asks us to wait, if any."""
    wait = error.retry_after if isinstance(error, RetryAfter) else 0
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


def is_transient(error: Exception) -> bool:
    """To the library, a BadRequest is a NetworkError too."""
    return isinstance(error, NetworkError | RetryAfter) and not isinstance(error, BadRequest)


async def retry(call: Callable[[], Awaitable[T]], speed: float) -> T:
    """Repeats a call through a few transient errors: at once, then later, or when a 429 says."""
    for tried in range(_TRIES - 1):
        try:
            return await call()
        except Exception as error:
            if not is_transient(error):
                raise
            pause = flood_wait(error) or 0.1 * tried**2
        if pause > _LONG_PAUSE:
            log.warning("Telegram asks for a pause of %.0f s; waiting", pause)
        await sleep(pause / speed)
    return await call()
