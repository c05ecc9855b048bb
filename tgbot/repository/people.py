"""People and groups, as stored."""

from collections.abc import Iterable, Sequence

import msgspec

from tgbot.language.catalog import ENGLISH
from tgbot.platform.store.models import AttendanceRow, GroupRow, MemberRow, PersonRow
from tgbot.platform.store.sql import Row, rows_by_id
from tgbot.session.core.hours import Hours
from tgbot.session.core.people import Person
from tgbot.session.core.preferences import Preferences


def person_of(row: PersonRow) -> Person:
    return _person(vars(row))


def _person(row: Row) -> Person:
    zone, start, end = row["zone"], row["sleep_start"], row["sleep_end"]
    sleep = Hours(zone, start, end) if zone and start != end else None
    language = row["language"] or row["telegram_language"]
    return Person(row["id"], row["name"], language, zone, sleep, row["reachable"], row["username"])


async def load(user_ids: Iterable[int]) -> dict[int, Person]:
    return {row["id"]: _person(row) for row in await rows_by_id(PersonRow, *user_ids)}


async def open_games_of(user_id: int) -> list[int]:
    """In the order in which they must be locked."""
    rows = await AttendanceRow.filter(user_id=user_id, open=True).order_by("game_id")
    return [row.game_id for row in rows]


async def is_barred(chat_id: int, user_id: int) -> bool:
    """Whether they have to sit out the group's present game."""
    return await MemberRow.exists(chat_id=chat_id, user_id=user_id, kind="barred")


def preferences_of(group: GroupRow) -> Preferences:
    return msgspec.json.decode(group.preferences, type=Preferences)


def languages_of(group: GroupRow) -> Sequence[str]:
    """Those that it has chosen, or else those of its last game."""
    return preferences_of(group).languages or group.spoken.split() or [ENGLISH]


async def lock_group(chat_id: int) -> GroupRow:
    """Taken before the group's game, whenever both are needed."""
    await GroupRow.bulk_create([GroupRow(id=chat_id)], ignore_conflicts=True)
    return await GroupRow.select_for_update().get(id=chat_id)
