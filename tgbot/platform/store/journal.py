"""The journal's statements that follow every press: its own, and that of an open Mini App."""

from collections.abc import Sequence

from tgbot.platform.store.sql import Row, query, write


async def append(rows: Sequence[tuple[int, int, float, str, str]]) -> None:
    await write(
        "INSERT INTO journal (game_id, number, at, input, notices) VALUES (?, ?, ?, ?, ?)", rows
    )


async def notices_since(game_id: int, number: int) -> list[Row]:
    """The number and notices of each entry that has any, in order."""
    return await query(
        "SELECT number, notices FROM journal"
        " WHERE game_id = ? AND number >= ? AND notices <> '[]' ORDER BY number",
        game_id,
        number,
    )
