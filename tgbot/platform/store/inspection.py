"""Looks at a database without changing it, where opening it would create or upgrade it."""

import sqlite3
from contextlib import closing
from enum import Enum
from pkgutil import iter_modules

import asyncpg

from tgbot.errors import StartupError
from tgbot.platform.store import migrations
from tgbot.platform.store.location import Location, Postgres, Sqlite
from tgbot.platform.store.pooler import require_own_sessions

_LEDGER = "tortoise_migrations"


class Schema(Enum):
    EMPTY = "has no tables yet; `werewolf run` makes them"
    OLDER = "is from an older release; `werewolf run` upgrades it"
    CURRENT = "is up to date"
    NEWER = "was written by a newer release; upgrade the bot, or restore a backup"


async def schema_of(location: Location) -> Schema:
    try:
        applied = _sqlite(location) if isinstance(location, Sqlite) else await _postgres(location)
    except (OSError, sqlite3.Error, asyncpg.PostgresError, asyncpg.InterfaceError) as error:
        reason = str(error).rstrip(".") or "it does not answer"
        raise StartupError(f"Cannot open {location}: {reason}. Check DATABASE_URL.") from None
    known = {module.name for module in iter_modules(migrations.__path__)}
    if not applied:
        return Schema.EMPTY
    if applied - known:
        return Schema.NEWER
    return Schema.OLDER if known - applied else Schema.CURRENT


def _sqlite(location: Sqlite) -> set[str]:
    if not location.path.exists():
        return set()
    with closing(sqlite3.connect(location.path)) as connection:
        if not connection.execute(
            "SELECT 1 FROM sqlite_master WHERE name = ?", [_LEDGER]
        ).fetchall():
            return set()
        return {name for (name,) in connection.execute(f"SELECT name FROM {_LEDGER}")}


async def _postgres(location: Postgres) -> set[str]:
    await require_own_sessions(location)
    connection = await asyncpg.connect(**location.arguments, command_timeout=10)
    try:
        return {row["name"] for row in await connection.fetch(f"SELECT name FROM {_LEDGER}")}
    except asyncpg.UndefinedTableError:
        return set()
    finally:
        await connection.close()
