"""Seeing that games have changed, without reading them."""

from collections.abc import Sequence
from typing import NamedTuple

from tgbot.platform.store.models import GameRow
from tgbot.platform.store.sql import query_many


class Stamp(NamedTuple):
    """A game's status and chat can be changed without a save, so they count too."""

    revision: int
    status: str
    chat_id: int

    @classmethod
    def of(cls, row: GameRow) -> "Stamp":
        return cls(row.revision, row.status, row.chat_id)


async def stamps(game_ids: Sequence[int]) -> dict[int, Stamp]:
    """A game that has been erased has none."""
    rows = await query_many(
        "SELECT id, revision, status, chat_id FROM game WHERE id IN ({rows})",
        [(game_id,) for game_id in game_ids],
    )
    return {row["id"]: Stamp(row["revision"], row["status"], row["chat_id"]) for row in rows}
