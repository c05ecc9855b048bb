"""`python -m tests.upgrades.freeze NAME` stores what this release writes, in a new folder here.

It needs `pg_dump`, and the PostgreSQL server that TEST_POSTGRES_URL names.
"""

import asyncio
import json
import os
import re
import secrets
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from tests.conftest import on_server
from tests.upgrades.groups import populate
from tests.upgrades.positions import snapshots


def _on_sqlite():
    with TemporaryDirectory() as scratch:
        path = Path(scratch) / "populated.sqlite3"
        facts = asyncio.run(populate(f"sqlite://{path}"))
        with closing(sqlite3.connect(path)) as database:
            return facts, "\n".join(database.iterdump())


@contextmanager
def _new_database(server):
    name = f"werewolf_freeze_{secrets.token_hex(6)}"
    on_server(server, f"CREATE DATABASE {name}")
    try:
        yield urlsplit(server)._replace(path=f"/{name}").geturl()
    finally:
        on_server(server, f"DROP DATABASE {name} WITH (FORCE)")


def portable_dump(url):
    """Plain SQL for any client and server: no owners, comments, settings or psql commands."""
    command = ["pg_dump", "--inserts", "--no-owner", "--no-privileges", url]
    script = subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout
    return re.sub(r"(?m)^((\\|--|SET |SELECT pg_catalog\.set_config).*)?\n", "", script)


def _on_postgres(server):
    with _new_database(server) as url:
        return asyncio.run(populate(url)), portable_dump(url)


def main(name):
    folder = Path(__file__).parent / name
    if folder.exists():
        raise SystemExit(f"{folder} exists already.")
    if not (server := os.environ.get("TEST_POSTGRES_URL")):
        raise SystemExit("TEST_POSTGRES_URL does not name a PostgreSQL server.")
    positions = snapshots()
    facts, sqlite = _on_sqlite()
    same_facts, postgres = _on_postgres(server)
    assert same_facts == facts, "the two databases hold different games"
    files = {
        "database.sql": sqlite,
        "postgres.sql": postgres,
        "facts.json": json.dumps(facts, indent=1),
        "snapshots.tsv": "\n".join(f"{label}\t{text}" for label, text in positions.items()),
    }
    folder.mkdir()
    for file, text in files.items():
        (folder / file).write_text(text.rstrip("\n") + "\n", encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        raise SystemExit(__doc__)
    main(sys.argv[1])
