import asyncio
import shutil
import subprocess
from urllib.parse import urlsplit

import pytest

from tests.conftest import on_server
from tgbot.cli.backup import back_up
from tgbot.errors import StartupError


def restore(copy, url):
    if url.startswith("sqlite"):
        shutil.copy(copy, urlsplit(url).path)
    else:
        on_server(url, "DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        subprocess.run(["pg_restore", "--no-owner", "--dbname", url, copy], check=True)


async def test_a_game_goes_on_from_a_backup_taken_while_it_ran(any_village, tmp_path):
    village, url = any_village, any_village.settings.database_url
    if url.startswith("postgres") and not shutil.which("pg_dump"):
        pytest.skip("there is no `pg_dump` on PATH")
    await village.begin("werewolf seer witch - -")
    await village.skip_to("night")
    copy = await asyncio.to_thread(back_up, url, tmp_path)
    assert copy.stat().st_mode & 0o777 == 0o600
    with pytest.raises(StartupError, match="already exists"):
        back_up(url, copy)

    await village.command(village.people[0], "/cancel")
    await village.stop()
    restore(copy, url)
    await village.start()
    assert ((await village.row()).status, (await village.game()).phase.kind) == ("running", "night")


def test_pg_dump_gets_the_password_off_the_command_line(tmp_path, monkeypatch):
    tool = tmp_path / "pg_dump"
    tool.write_text(f'#!/bin/sh\necho "$*|$PGPASSWORD|$PGSSLMODE" > {tmp_path}/seen\n')
    tool.chmod(0o700)
    monkeypatch.setenv("PATH", str(tmp_path))
    back_up("postgres://me:hunter%402@127.0.0.1/wolf?sslmode=require", tmp_path / "copy")
    arguments, password, mode = (tmp_path / "seen").read_text().strip().split("|")
    assert ("hunter" in arguments, password, mode) == (False, "hunter@2", "require")


def test_a_failed_backup_names_its_cause_and_leaves_no_file(tmp_path, monkeypatch):
    url = "postgres://me@127.0.0.1/wolf"
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(StartupError, match="There is no folder"):
        back_up(url, tmp_path / "absent" / "copy")
    with pytest.raises(StartupError, match="needs pg_dump"):
        back_up(url, tmp_path / "copy")

    (tmp_path / "pg_dump").write_text("#!/bin/sh\nprintf 'too\\nold' >&2; exit 1\n")
    (tmp_path / "pg_dump").chmod(0o700)
    with pytest.raises(StartupError, match=r"Cannot back up PostgreSQL .*: too old"):
        back_up(url, tmp_path / "copy")
    assert [path.name for path in tmp_path.iterdir()] == ["pg_dump"]
