"""Gives a new database its tables by copying them, which is many times quicker than migrating."""

import asyncio
import re
from pathlib import Path

import asyncpg

from tgbot.platform.store.database import Database

_copies = {}


async def copy_tables(url):
    """Leaves a database that has tables alone. The first of each kind is really migrated."""
    await (_copy_sqlite if url.startswith("sqlite://") else _copy_postgres)(url)


async def _migrate(url):
    async with Database(url):
        pass


async def _copy_sqlite(url):
    path = Path(url.removeprefix("sqlite://"))
    if await asyncio.to_thread(path.exists):
        return
    if "sqlite" in _copies:
        await asyncio.to_thread(path.write_bytes, _copies["sqlite"])
    else:
        await _migrate(url)
        _copies["sqlite"] = await asyncio.to_thread(path.read_bytes)


async def _copy_postgres(url):
    connection = await asyncpg.connect(url)
    try:
        if await connection.fetchval("SELECT to_regclass('game')"):
            return
        if "postgres" not in _copies:
            await _migrate(url)
            _copies["postgres"] = await _dump(url)
        elif script := _copies["postgres"]:
            await connection.execute(script)
    finally:
        await connection.close()


async def _dump(url):
    """Empty if there is no pg_dump that suits the server, and then the bot migrates each time."""
    try:
        dump = await asyncio.create_subprocess_exec(
            *("pg_dump", "--inserts", "--no-owner", url), stdout=asyncio.subprocess.PIPE
        )
    except FileNotFoundError:
        return ""
    script, _ = await dump.communicate()
    sql_only = re.sub(r"(?m)^(\\|SET ).*$", "", script.decode())
    return "" if dump.returncode else sql_only
