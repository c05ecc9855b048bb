"""The statements that every line of a group's talk runs."""

from tgbot.platform.store.sql import query


async def is_playing(user_id: int) -> bool:
    return bool(await query("SELECT 1 FROM attendance WHERE user_id = ? AND open LIMIT 1", user_id))


async def running_game(chat_id: int) -> int | None:
    rows = await query("SELECT id FROM game WHERE chat_id = ? AND status = 'running'", chat_id)
    return int(rows[0]["id"]) if rows else None


async def keep_digest(key: str, digest: str, now: float) -> None:
    """One that is there already stays."""
    await query(
        "INSERT INTO digest (key, digest, at) VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
        *(key, digest, now),
    )
