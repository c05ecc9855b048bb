"""Databases for tests. PostgreSQL is the server that TEST_POSTGRES_URL names."""

import asyncio
import gc
import os
import secrets
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlsplit

import asyncpg
import pytest

MEMORY = Path("/dev/shm")


def pytest_configure(config):
    """Keeps temporary databases in memory: waiting for the disk took a third of the time.

    The runs that install and kill real programs stay on disk.
    """
    usable = os.access(MEMORY, os.W_OK) and shutil.disk_usage(MEMORY).free > 256 << 20
    if usable and config.getoption("markexpr") not in ("install", "faults"):
        os.environ.setdefault("PYTEST_DEBUG_TEMPROOT", str(MEMORY))


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Of a scene that is played once in each language, the English run is left to the slow set.

    Every other scene is in English already.
    """
    for item in items:
        cases = item.callspec.params.values() if hasattr(item, "callspec") else ()
        if "village" in item.fixturenames and "en" in cases:
            item.add_marker(pytest.mark.slow)


def pytest_collection_finish():
    """Collecting garbage took a tenth of the time, most of it spent on the imported modules."""
    gc.freeze()
    gc.set_threshold(50_000, 10, 10)


def pytest_asyncio_loop_factories(config, item):
    """The loop that `werewolf run` uses."""
    if sys.platform == "win32":
        return {"asyncio": asyncio.new_event_loop}
    import uvloop

    return {"uvloop": uvloop.new_event_loop}


def on_server(url, statement):
    async def execute():
        connection = await asyncpg.connect(url)
        try:
            await connection.execute(statement)
        finally:
            await connection.close()

    # In a thread, so that it suits plain and async tests alike.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, execute()).result()


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite://{tmp_path / 'werewolf.sqlite3'}"


@pytest.fixture(scope="session")
def postgres_scratch():
    """The server's URL and the name of this test process's own database on it."""
    server = os.environ.get("TEST_POSTGRES_URL")
    if not server:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("TEST_POSTGRES_URL does not name a PostgreSQL server")
    name = f"werewolf_test_{secrets.token_hex(6)}"
    on_server(server, f"CREATE DATABASE {name}")
    on_server(server, f"ALTER DATABASE {name} SET synchronous_commit = off")
    yield server, name
    on_server(server, f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def postgres_url(postgres_scratch):
    """An empty database. Emptying one is much cheaper than creating one."""
    server, name = postgres_scratch
    url = urlsplit(server)._replace(path=f"/{name}").geturl()
    on_server(
        url,
        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database()"
        " AND pid <> pg_backend_pid() AND backend_type = 'client backend';"
        " DROP SCHEMA public CASCADE; CREATE SCHEMA public",
    )
    return url


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.slow)])
def database_url(request):
    return request.getfixturevalue(f"{request.param}_url")
