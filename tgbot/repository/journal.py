"""A game's history. It is kept out of the snapshot, so that a press costs the same in any round."""

from collections.abc import Iterable, Sequence

import msgspec

from game.mechanics.statements import standing
from game.model.inputs import Input
from game.model.notices import Notice
from tgbot.platform.store import journal
from tgbot.session.core.session import JournalEntry

_read_notices = msgspec.json.Decoder(list[Notice]).decode


def _json(value: Input | list[Notice] | None) -> str:
    return msgspec.json.encode(value).decode()


async def append(game_id: int, at: float, entries: Sequence[JournalEntry]) -> None:
    await journal.append(
        [(game_id, entry.number, at, _json(entry.input), _json(entry.notices)) for entry in entries]
    )


async def stored(game_id: int, since: int = 0) -> list[JournalEntry]:
    """The entries that have notices, without their inputs."""
    rows = await journal.notices_since(game_id, since)
    return [JournalEntry(row["number"], None, _read_notices(row["notices"])) for row in rows]


def notices(entries: Iterable[JournalEntry], since: int = 0) -> list[Notice]:
    """Less the statements that have been struck."""
    return standing([n for entry in entries if entry.number >= since for n in entry.notices])
