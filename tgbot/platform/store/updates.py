"""The keys of the updates that have been applied."""

from tortoise.exceptions import IntegrityError

from tgbot.platform.store.models import SeenRow
from tgbot.platform.store.sql import write

_LIFE = 2 * 86400  # Telegram gives up on an update after one day


async def mark_applied(key: str, toast: str, alert: bool, now: float) -> bool:
    """False if it had been already, and the transaction must then be rolled back."""
    try:
        await write(
            "INSERT INTO seen (key, toast, alert, at) VALUES (?, ?, ?, ?)",
            [(key, toast, int(alert), now)],
        )
    except IntegrityError:
        return False
    return True


async def sweep(now: float) -> None:
    await SeenRow.filter(at__lt=now - _LIFE).delete()
