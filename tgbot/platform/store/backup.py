"""Copies of a SQLite database, safe to take while the bot runs."""

import sqlite3
from contextlib import closing
from pathlib import Path

from tgbot.errors import StartupError


def back_up(source: Path, target: Path) -> None:
    """Writes a consistent copy to the new file `target`, whole or not at all."""
    if not source.is_file():
        raise StartupError(f"There is no database at {source}.")
    if target.exists():
        raise StartupError(f"{target} already exists; choose another name for the backup.")
    partial = target.with_name(f"{target.name}.partial")
    try:
        partial.unlink(missing_ok=True)
        partial.touch(mode=0o600)
        try:
            with closing(sqlite3.connect(source)) as connection:
                connection.execute("VACUUM INTO ?", [str(partial)])
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    except (OSError, sqlite3.Error) as error:
        raise StartupError(f"Cannot back up {source} to {target}: {error}.") from None
