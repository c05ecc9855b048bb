"""A game's history. It is kept out of the snapshot, so that a press costs the same in any round."""

import msgspec

from game.inputs import Input
from game.notices import Notice
from tgbot.store.models import JournalRow
from tgbot.store.sql import query_many

_NOTHING = "[]"


def entry(
    game_id: int, number: int, at: float, event: Input | None, news: list[Notice]
) -> JournalRow:
    encode = msgspec.json.encode
    return JournalRow(
        game_id=game_id,
        number=number,
        at=at,
        input=encode(event).decode(),
        notices=encode(news).decode(),
    )


async def store(entries: list[JournalRow]) -> None:
    await query_many(
        "INSERT INTO journal (game_id, number, at, input, notices) VALUES {rows}",
        [(row.game_id, row.number, row.at, row.input, row.notices) for row in entries],
    )


async def stored(game_id: int) -> list[JournalRow]:
    """The entries that have notices."""
    return await JournalRow.filter(game_id=game_id).exclude(notices=_NOTHING).order_by("number")


def notices(entries: list[JournalRow], since: int = 0) -> list[Notice]:
    return [
        notice
        for row in entries
        if row.number >= since
        for notice in msgspec.json.decode(row.notices, type=list[Notice])
    ]
