"""`werewolf backup`: a consistent copy, taken while the bot plays on."""

import os
import subprocess
from datetime import UTC, datetime
from pathlib import Path
from shutil import which
from urllib.parse import parse_qsl, urlsplit

from tgbot.errors import StartupError
from tgbot.platform.store.backup import back_up as copy_sqlite
from tgbot.platform.store.location import Postgres, Sqlite, locate


def back_up(database_url: str | None, target: Path) -> Path:
    """Returns the new file. In a folder it is named after the time."""
    location, target = locate(database_url), target.expanduser()
    if target.is_dir():
        suffix = "sqlite3" if isinstance(location, Sqlite) else "dump"
        target /= f"werewolf-{datetime.now(UTC):%Y%m%d-%H%M%S}.{suffix}"
    elif not target.parent.is_dir():
        raise StartupError(f"There is no folder {target.parent} to put the backup in.")
    if isinstance(location, Sqlite):
        copy_sqlite(location.path, target)
    else:
        _dump(location, _libpq_variables(location, database_url or ""), target)
    return target


def _libpq_variables(location: Postgres, url: str) -> dict[str, str]:
    """Every user of the machine can read a command line, but not an environment."""
    arguments, options = location.arguments, dict(parse_qsl(urlsplit(url).query))
    variables = {
        "PGHOST": arguments["host"],
        "PGPORT": arguments["port"],
        "PGUSER": arguments["user"],
        "PGPASSWORD": arguments["password"],
        "PGDATABASE": arguments["database"],
        "PGCONNECT_TIMEOUT": arguments["timeout"],
        "PGSSLMODE": options.get("sslmode"),
        "PGSSLROOTCERT": options.get("sslrootcert"),
    }
    return {name: str(value) for name, value in variables.items() if value}


def _dump(location: Postgres, variables: dict[str, str], target: Path) -> None:
    if target.exists():
        raise StartupError(f"{target} already exists; choose another name for the backup.")
    if not (pg_dump := which("pg_dump")):
        raise StartupError("A PostgreSQL backup needs pg_dump. Install PostgreSQL's client tools.")
    partial = target.with_name(f"{target.name}.partial")
    try:
        partial.unlink(missing_ok=True)
        partial.touch(mode=0o600)
        try:
            subprocess.run(
                [pg_dump, "--format=custom", "--no-password", f"--file={partial}"],
                env=os.environ | variables,
                capture_output=True,
                errors="replace",
                check=True,
            )
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    except subprocess.CalledProcessError as error:
        raise StartupError(f"Cannot back up {location}: {error.stderr}") from None
    except OSError as error:
        raise StartupError(f"Cannot write {target}: {error.strerror}.") from None
