"""A stored schedule: its next turn, its set-up, and those who want to hear of it."""

from datetime import datetime, time

import msgspec
from msgspec.structs import replace

from tgbot.language.parsing.zones import zone
from tgbot.platform.store.models import MemberRow, ScheduleRow
from tgbot.session.core.hours import next_time
from tgbot.session.core.pace import Pace
from tgbot.session.core.preferences import Preferences

_SETUP = ("rules", "lineup", "lineup_changes", "surprise")


def followers(row: ScheduleRow) -> dict[str, object]:
    """The fields of their `MemberRow`s."""
    return {"chat_id": row.chat_id, "kind": f"for {row.id}"}


def aim_at(row: ScheduleRow, start: float) -> None:
    row.starts_at, row.opens_at = start, start - Pace(row.pace).tempo.notice


def advance(row: ScheduleRow, after: float) -> None:
    """To its first start later than that, which keeps its hour when the clocks change."""
    start = next_time(row.zone, time(*divmod(row.minutes, 60)), after)
    while str(datetime.fromtimestamp(start, zone(row.zone)).weekday()) not in row.weekdays:
        start = next_time(row.zone, time(*divmod(row.minutes, 60)), start)
    aim_at(row, start)


def _with_setup(preferences: Preferences, source: Preferences) -> Preferences:
    return replace(preferences, **{name: getattr(source, name) for name in _SETUP})


def setup_of(preferences: Preferences) -> str:
    return msgspec.json.encode(_with_setup(Preferences(), preferences)).decode()


def set_up(setup: str, preferences: Preferences) -> Preferences:
    if not setup:
        return preferences
    return _with_setup(preferences, msgspec.json.decode(setup, type=Preferences))


async def delete(row: ScheduleRow) -> None:
    await MemberRow.filter(**followers(row)).delete()
    await row.delete()
