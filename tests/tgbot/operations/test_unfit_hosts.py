"""What would lose games or messages later is refused at start-up, and by the doctor."""

import sqlite3

import pytest

from tgbot.cli import doctor
from tgbot.errors import StartupError
from tgbot.platform.settings import Settings
from tgbot.platform.store.database import Database
from tgbot.sandbox import World, serve

OWN_SERVER = "http://127.0.0.1:8081"


async def finding(subject, **settings):
    world = World()
    async with serve(world) as url:
        found = await doctor.examine(Settings(bot_token=world.token, bot_api_url=url, **settings))
    return next(f"{each.verdict} {each.text}" for each in found if each.subject == subject)


@pytest.fixture
def data_folder(tmp_path, monkeypatch):
    """The default database's, on Render."""
    monkeypatch.setenv("RENDER", "true")
    monkeypatch.setattr(
        "tgbot.platform.store.location.user_data_path", lambda *_, **__: tmp_path / "data"
    )
    monkeypatch.setattr("pathlib.Path.is_mount", lambda _: False)
    return tmp_path / "data"


async def test_the_default_database_is_refused_on_a_disk_that_is_wiped(data_folder):
    with pytest.raises(StartupError, match=r"DATABASE_URL is not set\. Render wipes") as refusal:
        await Database(None).__aenter__()
    assert not data_folder.exists()
    assert await finding("database") == f"FAIL {refusal.value}"
    async with Database(str(refusal.value).rpartition("DATABASE_URL=")[2]) as database:
        assert database.location.path == data_folder / "werewolf.sqlite3"
    async with Database(None, exclusive=False) as for_a_command:
        assert await for_a_command.ping()


async def test_the_default_database_may_be_on_a_volume(data_folder, monkeypatch):
    monkeypatch.setattr("pathlib.Path.is_mount", lambda folder: folder == data_folder)
    assert (await finding("database")).startswith("ok")


async def test_an_old_sqlite_is_named(sqlite_url, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    with pytest.raises(StartupError, match=r"SQLite 3\.34\.1, and the bot needs 3\.35") as refusal:
        await Database(sqlite_url).__aenter__()
    assert await finding("database", database_url=sqlite_url) == f"FAIL {refusal.value}"


@pytest.mark.parametrize("server", [None, OWN_SERVER])
@pytest.mark.parametrize(
    "address",
    [
        "https://localhost:8443",
        "HTTPS://werewolf/a.b",
        "https://a.b@werewolf",
        "http://example.org",
        "https://exam ple.org",
        "https://example.org/?a=b",
    ],
)
def test_an_app_address_that_cannot_work_is_refused(address, server):
    with pytest.raises(StartupError, match="WEBAPP_URL should"):
        Settings(webapp_url=address, bot_api_url=server)


@pytest.mark.parametrize(
    "address", ["https://example.org:8443/w", "https://狼人.中国", "https://[2001:db8::1]"]
)
def test_an_app_address_that_telegram_takes_is_kept(address):
    assert Settings(webapp_url=f"{address}/").webapp_url == address


async def test_the_doctor_warns_of_an_address_that_only_a_test_server_takes(sqlite_url):
    found = await finding("app", database_url=sqlite_url, webapp_url="http://127.0.0.1:8080")
    assert found.startswith("warn WEBAPP_URL is plain HTTP")
