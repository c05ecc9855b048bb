"""Every table. Rows refer to each other by plain ids, so that a migration can never cascade."""

from tgbot.store.models.delivery import DeliveredRow, OutboxRow, PictureRow, SlotRow
from tgbot.store.models.game import GameRow
from tgbot.store.models.runtime import HeartbeatRow, InterruptedRow, ParkedRow, SeenRow

__all__ = [
    "DeliveredRow",
    "GameRow",
    "HeartbeatRow",
    "InterruptedRow",
    "OutboxRow",
    "ParkedRow",
    "PictureRow",
    "SeenRow",
    "SlotRow",
]
