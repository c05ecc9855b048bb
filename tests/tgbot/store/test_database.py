import asyncio
import shutil
import sqlite3
import sys
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest
from tortoise.migrations.autodetector import MigrationAutodetector

import tgbot.platform.store.migrations
from tests.tgbot.runtime.toy import add_game
from tgbot.errors import StartupError
from tgbot.platform.store import schema
from tgbot.platform.store.backup import back_up
from tgbot.platform.store.database import Database
from tgbot.platform.store.location import Sqlite, locate
from tgbot.platform.store.models import GameRow
from tgbot.platform.store.sql import query

UPGRADE = """
from tortoise import fields, migrations
from tortoise.migrations import operations as ops

class Migration(migrations.Migration):
    dependencies = [("werewolf", "{last}")]
    operations = [ops.AddField("GameRow", "extra", fields.IntField(null=True)), {more}]
"""


@pytest.fixture
def release(tmp_path, monkeypatch):
    """Makes the bot a later release, with one more migration."""

    def upgrade(name, more=""):
        ours = Path(tgbot.platform.store.migrations.__file__).parent
        last = max(path.stem for path in ours.glob("0*.py"))
        folder = shutil.copytree(ours, tmp_path / name)
        (folder / "9000_later.py").write_text(UPGRADE.format(last=last, more=more))
        monkeypatch.syspath_prepend(tmp_path)

        def config(connection_name, connection):
            config = schema.orm_config(connection_name, connection)
            config["apps"]["werewolf"]["migrations"] = name
            return config

        monkeypatch.setattr("tgbot.platform.store.database.orm_config", config)

    yield upgrade
    for name in [name for name in sys.modules if name.startswith("release_")]:
        del sys.modules[name]


async def test_the_migrations_match_the_models(sqlite_url):
    async with Database(sqlite_url) as database:
        apps = schema.orm_config("sqlite", None)["apps"]
        assert await MigrationAutodetector(database._orm.apps, apps).changes() == []


async def test_an_upgrade_is_whole_or_nothing_and_older_code_then_refuses_the_data(
    database_url, release, monkeypatch
):
    async with Database(database_url):
        await add_game(-1, None)
    release("release_broken", 'ops.RunSQL("SELECT * FROM nowhere")')
    with pytest.raises(StartupError, match="nowhere"):
        await Database(database_url).__aenter__()
    release("release_sound")
    async with Database(database_url) as database:
        assert await query("SELECT chat_id, extra FROM game") == [{"chat_id": -1, "extra": None}]
    if isinstance(database.location, Sqlite):
        assert len(list(database.location.path.parent.glob("*.backup"))) == 2
    monkeypatch.undo()
    with pytest.raises(StartupError, match="newer release"):
        await Database(database_url).__aenter__()


async def test_processes_may_start_together_on_an_empty_database(postgres_url):
    databases = await asyncio.gather(*(Database(postgres_url).__aenter__() for _ in range(3)))
    assert await GameRow.all().count() == 0
    for database in databases:
        await database.__aexit__()


async def test_a_disk_that_really_is_full_only_delays_the_work(sqlite_url):
    async with Database(sqlite_url) as database:
        await query("PRAGMA max_page_count = 1")
        away = asyncio.Event()
        database.on_outage = lambda _: away.set()
        game = await add_game(-1, None)
        grow = GameRow.filter(id=game.id).update
        writing = asyncio.create_task(database.transact(lambda: grow(state="x" * 100_000)))
        await away.wait()
        await query("PRAGMA max_page_count = 100000")
        assert await writing == 1


async def test_work_that_fails_takes_nothing_else_down_with_it(database_url):
    async def add(chat_id):
        await add_game(chat_id, None)
        return 6 // (chat_id % 2)

    async with Database(database_url) as database:
        pieces = [database.transact(partial(add, chat_id)) for chat_id in range(40)]
        outcomes = await asyncio.gather(*pieces, return_exceptions=True)
        assert [type(outcome) for outcome in outcomes] == [ZeroDivisionError, int] * 20
        assert {row.chat_id for row in await GameRow.all()} == set(range(1, 40, 2))


async def test_a_deadlock_is_retried(postgres_url):
    async with Database(postgres_url) as database:
        one, two = await add_game(-1, None), await add_game(-2, None)
        locked = {one.id: asyncio.Event(), two.id: asyncio.Event()}

        async def cross(first, second):
            await query("SET LOCAL deadlock_timeout = '20ms'")
            await query("UPDATE game SET state = state || '+' WHERE id = ?", first)
            locked[first].set()
            await locked[second].wait()
            await query("UPDATE game SET state = state || '+' WHERE id = ?", second)

        await asyncio.gather(
            database.transact(lambda: cross(one.id, two.id)),
            database.transact(lambda: cross(two.id, one.id)),
        )
        assert await GameRow.all().values_list("state", flat=True) == ["0++", "0++"]


async def test_a_backup_of_a_running_database_is_complete_and_overwrites_nothing(
    sqlite_url, tmp_path
):
    async with Database(sqlite_url) as database:
        await add_game(-1, None)
        back_up(database.location.path, tmp_path / "copy")
        with pytest.raises(StartupError, match="already exists"):
            back_up(database.location.path, tmp_path / "copy")
    with closing(sqlite3.connect(tmp_path / "copy")) as copy:
        assert copy.execute("SELECT chat_id FROM game").fetchall() == [(-1,)]


async def test_a_file_of_another_kind_is_refused(tmp_path):
    (tmp_path / "notes").write_text("Dear diary, " * 100)
    with pytest.raises(StartupError, match="not a database"):
        await Database(f"sqlite://{tmp_path}/notes").__aenter__()


def test_urls_as_hosts_write_them():
    found = locate("postgresql://me:p%40ss@db.example:6543/wolf?sslmode=require&channel_binding=x")
    assert str(found) == "PostgreSQL at db.example:6543/wolf"
    assert (found.arguments["password"], found.arguments["ssl"]) == ("p@ss", "require")
    assert locate("sqlite://games.db") == Sqlite(Path.cwd() / "games.db")
    assert locate(None).path.name == "werewolf.sqlite3"


@pytest.mark.parametrize(
    "url",
    [
        "hunter2",
        "sqlite://",
        "postgres://me:hunter2@db:port/wolf",
        "postgres://me:12/hunter2@db/wolf",
        "postgres://me:hunter2@db/wolf?sslmode=yes",
    ],
)
def test_a_bad_url_is_named_without_its_password(url):
    with pytest.raises(StartupError, match="DATABASE_URL") as refusal:
        locate(url)
    assert "hunter2" not in str(refusal.value)


def test_a_disk_that_the_host_wipes_gets_a_warning(monkeypatch):
    monkeypatch.setenv("DYNO", "web.1")
    assert "Heroku wipes" in locate("sqlite://games.db").wipe_warning()
