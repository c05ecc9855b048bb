"""Every table. Rows refer to each other by plain ids, so that a migration can never cascade."""

from tgbot.platform.store.models.delivery import DeliveredRow, OutboxRow, PictureRow, SlotRow
from tgbot.platform.store.models.game import GameRow
from tgbot.platform.store.models.people import GroupRow, MemberRow, PersonRow
from tgbot.platform.store.models.play import AttendanceRow, JournalRow, NoteRow
from tgbot.platform.store.models.records import (
    AchievementRow,
    OutcomeRow,
    ResultRow,
    SeasonRow,
    StandingRow,
)
from tgbot.platform.store.models.runtime import (
    DigestRow,
    HeartbeatRow,
    InterruptedRow,
    ParkedRow,
    SeenRow,
)
from tgbot.platform.store.models.schedule import ScheduleRow

__all__ = [
    "AchievementRow",
    "AttendanceRow",
    "DeliveredRow",
    "DigestRow",
    "GameRow",
    "GroupRow",
    "HeartbeatRow",
    "InterruptedRow",
    "JournalRow",
    "MemberRow",
    "NoteRow",
    "OutboxRow",
    "OutcomeRow",
    "ParkedRow",
    "PersonRow",
    "PictureRow",
    "ResultRow",
    "ScheduleRow",
    "SeasonRow",
    "SeenRow",
    "SlotRow",
    "StandingRow",
]
