"""Brings the tables up to date at start-up."""

import asyncio
import logging
import time
from typing import Any

from tortoise.context import require_context
from tortoise.migrations.executor import MigrationExecutor
from tortoise.migrations.recorder import MigrationRecorder
from tortoise.migrations.schema_editor import AsyncpgSchemaEditor
from tortoise.transactions import in_transaction

from tgbot.errors import StartupError
from tgbot.platform.store.backup import back_up
from tgbot.platform.store.location import Location, Sqlite
from tgbot.platform.store.sql import query

log = logging.getLogger(__name__)

_MIGRATION_LOCK = 0x776F6C66_01


def orm_config(name: str, connection: object) -> dict[str, Any]:
    app = {
        "models": ["tgbot.platform.store.models"],
        "migrations": "tgbot.platform.store.migrations",
        "default_connection": name,
    }
    return {"connections": {name: connection}, "apps": {"werewolf": app}}


CONFIG = orm_config("default", "sqlite://:memory:")  # for the `tortoise` command


async def migrate(location: Location, apps: dict[str, Any]) -> None:
    """Applies what is pending in one transaction, so that a crash leaves nothing half done."""
    if not isinstance(location, Sqlite):
        async with in_transaction() as client:
            await query("SELECT pg_advisory_xact_lock(?)", _MIGRATION_LOCK)
            executor = MigrationExecutor(client, apps)
            # First, because reading a table that is missing would abort the transaction.
            await executor.recorder.ensure_schema(AsyncpgSchemaEditor(client, atomic=False))
            await _refuse_newer(executor)
            if await executor.plan():  # even an empty run rebuilds every model, which is slow
                await executor.migrate()
        return

    await query("SELECT count(*) FROM sqlite_master")  # fails plainly on a file of another kind
    executor = MigrationExecutor(require_context().db(), apps)
    await _refuse_newer(executor)
    if not await executor.plan():
        return
    if await executor.recorder.applied_migrations():
        copy = location.path.with_name(f"{location.path.name}.{time.time_ns()}.backup")
        await asyncio.to_thread(back_up, location.path, copy)
        log.info("Saved a backup to %s before upgrading the database", copy)
    # SQLite alters a table by rebuilding it, which would cascade.
    await query("PRAGMA foreign_keys=OFF")
    async with in_transaction() as client:
        executor = MigrationExecutor(client, apps)
        executor.recorder = _SqliteRecorder(client)
        await executor.migrate()
    await query("PRAGMA foreign_keys=ON")


async def _refuse_newer(executor: MigrationExecutor) -> None:
    await executor.loader.build_graph()
    for applied in await executor.recorder.applied_migrations():
        if applied not in executor.loader.graph.nodes:
            raise StartupError(
                f"The database was written by a newer release (migration {applied.name}). "
                "Upgrade the bot, or restore a backup."
            )


class _SqliteRecorder(MigrationRecorder):
    async def ensure_schema(self, schema_editor: object) -> None:
        await super().ensure_schema(schema_editor)
        await query("BEGIN")  # the line above runs a script, and a script commits
