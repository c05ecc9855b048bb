"""SQLite notes the highest key that a table has held, even once that row is deleted."""

from tortoise.context import require_context

from tgbot.platform.store.sql import query


async def forget_person_id(user_id: int) -> None:
    """A person's key is Telegram's and never generated, so the note serves nothing."""
    if require_context().db().capabilities.dialect == "sqlite":
        await query("DELETE FROM sqlite_sequence WHERE name = 'person' AND seq = ?", user_id)
