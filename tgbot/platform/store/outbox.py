"""The outbox's statements that run for every message or every deadline.

Through the ORM, storing and sending one message takes about twenty times their processor time.
"""

from collections.abc import Sequence
from typing import NamedTuple

from tgbot.platform.store.sql import Row, query, query_many, write


class NewRow(NamedTuple):
    version: int
    action: str
    chat_id: int
    slot: str | None
    game_id: int | None
    opens_window: int
    priority: int
    yields: int
    not_before: float
    created_at: float
    body: str


class SlotValues(NamedTuple):
    chat_id: int
    name: str
    game_id: int | None
    message_id: int | None
    digest: str
    photo: int
    pinned: int
    updated_at: float


async def insert(rows: Sequence[NewRow]) -> None:
    columns, marks = ", ".join(NewRow._fields), ", ".join("?" * len(NewRow._fields))
    await write(f"INSERT INTO outbox ({columns}) VALUES ({marks})", rows)


async def waiting_by_chat() -> list[Row]:
    """Each chat's rows by priority and budget, in the order in which the first of them came."""
    return await query(
        "SELECT chat_id, priority, yields, min(not_before) AS at, max(created_at) AS latest"
        " FROM outbox GROUP BY chat_id, priority, yields ORDER BY min(id)"
    )


async def with_slots(chat_id: int) -> list[Row]:
    """A chat's rows in order, each with the state of the slot that it names."""
    return await query(
        "SELECT o.id, o.version, o.action, o.created_at, o.body,"
        " s.message_id, s.digest, s.photo, s.pinned"
        " FROM outbox o LEFT JOIN slot s ON s.chat_id = o.chat_id AND s.name = o.slot"
        " WHERE o.chat_id = ? ORDER BY o.id",
        chat_id,
    )


async def remove(row_ids: Sequence[int]) -> list[Row]:
    """Returns the rows that were still there."""
    return await query_many(
        "DELETE FROM outbox WHERE id IN ({rows}) RETURNING id, chat_id, game_id, opens_window",
        [(row_id,) for row_id in row_ids],
    )


async def save_slots(slots: Sequence[SlotValues]) -> None:
    await query_many(
        f"INSERT INTO slot ({', '.join(SlotValues._fields)}) VALUES {{rows}}"
        " ON CONFLICT (chat_id, name) DO UPDATE SET"
        " game_id = coalesce(excluded.game_id, slot.game_id), message_id = excluded.message_id,"
        " digest = excluded.digest, photo = excluded.photo, pinned = excluded.pinned,"
        " updated_at = excluded.updated_at",
        slots,
    )


async def last_delivery(game_id: int) -> float | None:
    """None while a row that opens a window still waits, and 0.0 if there never was one."""
    (row,) = await query(
        "SELECT EXISTS (SELECT 1 FROM outbox WHERE game_id = ? AND opens_window = 1) AS waiting,"
        " (SELECT at FROM delivered WHERE game_id = ?) AS at",
        game_id,
        game_id,
    )
    return None if row["waiting"] else row["at"] or 0.0


async def save_deliveries(game_ids: Sequence[int], at: float) -> None:
    await query_many(
        "INSERT INTO delivered (game_id, at) VALUES {rows}"
        " ON CONFLICT (game_id) DO UPDATE SET at = excluded.at",
        [(game_id, at) for game_id in game_ids],
    )
