"""Detects a connection pooler that does not give each client a session of its own."""

from contextlib import AsyncExitStack

import asyncpg

from tgbot.errors import StartupError
from tgbot.platform.store.location import Postgres

_ROUNDS = 4


async def require_own_sessions(location: Postgres) -> None:
    """The leader's lock and the notifications belong to a session, and fail silently without."""
    async with AsyncExitStack() as stack:

        async def connect() -> asyncpg.Connection:
            connection = await asyncpg.connect(
                **location.arguments, command_timeout=10, statement_cache_size=0
            )
            stack.push_async_callback(connection.close)
            return connection

        first = await connect()
        if await _session_of(first) == first.get_server_pid():
            return  # a pooler makes up the number that it greets with
        second = await connect()
        # In uneven turns, or a pool of two that is used in rotation would pass.
        turns = (first, second, second) * _ROUNDS
        pairs = {(id(connection), await _session_of(connection)) for connection in turns}
    if len(pairs) != 2 or len({session for _, session in pairs}) != 2:
        raise StartupError(
            f"{location} is behind a pooler in transaction mode, which cannot hold the bot's "
            "locks. Point DATABASE_URL at the server itself, or at a pooler in session mode."
        )


async def _session_of(connection: asyncpg.Connection) -> int:
    async with connection.transaction():
        return int(await connection.fetchval("SELECT pg_backend_pid()"))
