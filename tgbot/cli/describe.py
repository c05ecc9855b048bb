"""Games as text for a terminal. An operator may be playing too, so secrets wait for the end."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime

import msgspec

from game import snapshot
from game.model.state import Game
from tgbot.language.parsing.names import clean_name
from tgbot.platform.store.models import GameRow
from tgbot.repository import saved
from tgbot.session.core.table import Table

UNREADABLE = (msgspec.DecodeError, ValueError)

_COLUMNS = "{:<7} {:<8} {:<5} {:<8} {:<20} {:<15} {}"
_NAME_WIDTH = 40


def listing(rows: Sequence[GameRow]) -> str:
    if not rows:
        return "No games."
    heading = _COLUMNS.format("ID", "STATUS", "PACE", "PLAYERS", "NOW", "CHAT", "GROUP")
    return "\n".join([heading, *map(_line, rows)])


def _line(row: GameRow) -> str:
    try:
        table, game = _read(row)
    except UNREADABLE:
        return _COLUMNS.format(row.id, row.status, "?", "?", "unreadable", row.chat_id, "?")
    players = f"{len(game.living)}/{len(game.seats)}" if game else len(table.players)
    now, title = _now(row, table, game), clean_name(table.title, _NAME_WIDTH)
    return _COLUMNS.format(row.id, row.status, table.pace, players, now, row.chat_id, title)


def details(row: GameRow) -> str:
    return "\n".join(f"{label:<9} {value}" for label, value in _facts(row))


def _facts(row: GameRow) -> Iterator[tuple[str, object]]:
    yield "Game", row.id
    yield "Status", row.status
    yield "Chat", row.chat_id
    try:
        table, game = _read(row)
    except UNREADABLE:
        yield "Now", "unreadable: it is damaged, or from a newer release"
        return
    yield "Group", clean_name(table.title, _NAME_WIDTH)
    yield "Host", clean_name(table.host_name, _NAME_WIDTH) or "-"
    yield "Pace", table.pace
    yield "Languages", " ".join(table.languages)
    yield "Now", _now(row, table, game)
    if row.status in ("lobby", "running"):
        until = table.pause.until if table.pause else table.deadline
        yield "Until", f"{datetime.fromtimestamp(until, UTC):%Y-%m-%d %H:%M:%S} UTC"
    if game:
        cast = sorted(Counter(game.lineup).items())
        yield "Line-up", ", ".join(f"{count} {role}" for role, count in cast)
    for seat, player in enumerate(table.players, 1):
        notes = [clean_name(player.name, _NAME_WIDTH), "computer" * player.is_computer]
        if game:
            notes += ["dead" * (seat not in game.living)]
            notes += [game.role(seat) * (row.status == "over")]
        yield f"Seat {seat}", " · ".join(filter(None, notes))


def _read(row: GameRow) -> tuple[Table, Game | None]:
    return saved.loads(row.state).table, snapshot.loads(row.snapshot) if row.snapshot else None


def _now(row: GameRow, table: Table, game: Game | None) -> str:
    if game and game.outcome:
        return f"won by {game.outcome.side}"
    if row.status == "over":
        return "called off"
    if game is None:
        return "gathering"
    period = f"{'day' if game.daylight else 'night'} {game.round}" if game.round else "dusk"
    return f"{period}, paused" if table.pause else period
