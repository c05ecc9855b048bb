"""The keys of the updates that have been applied."""

from tgbot.platform.store.models import SeenRow
from tgbot.platform.store.sql import query

_LIFE = 2 * 86400  # Telegram gives up on an update after one day


async def mark_applied(key: str, toast: str, alert: bool, now: float) -> bool:
    """False if it had been already. Plain SQL, since every press runs it."""
    inserted = await query(
        "INSERT INTO seen (key, toast, alert, at) VALUES (?, ?, ?, ?)"
        " ON CONFLICT DO NOTHING RETURNING key",
        *(key, toast, int(alert), now),
    )
    return bool(inserted)


async def sweep(now: float) -> None:
    await SeenRow.filter(at__lt=now - _LIFE).delete()
