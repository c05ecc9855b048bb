import asyncio
import logging
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.tgbot.village import village_on
from tgbot.store.database import Database


@pytest.fixture
def no_errors(caplog):
    """The runtime survives a failing handler and only logs it, so a test has to look."""
    yield
    errors = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    assert not errors, caplog.handler.format(errors[0])


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """Copying a migrated database is much quicker than migrating a new one."""
    path = tmp_path_factory.mktemp("template") / "empty.sqlite3"

    async def create():
        async with Database(f"sqlite://{path}"):
            pass

    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, create()).result()
    return path


@pytest.fixture
async def village(sqlite_url, empty_database, no_errors):
    shutil.copy(empty_database, sqlite_url.removeprefix("sqlite://"))
    async with village_on(sqlite_url) as running:
        yield running


@pytest.fixture
async def any_village(database_url, no_errors):
    """Once on each database."""
    async with village_on(database_url) as running:
        yield running
