"""A pooler is played by changing which server session each statement seems to reach."""

import itertools

import pytest

from tgbot.errors import StartupError
from tgbot.platform.store import pooler
from tgbot.platform.store.database import Database
from tgbot.platform.store.inspection import schema_of
from tgbot.platform.store.location import locate


@pytest.mark.parametrize("pool", [1, 2, 3])
async def test_shared_sessions_are_refused_at_start_up_and_by_the_doctor(
    postgres_url, monkeypatch, pool
):
    sessions = itertools.cycle(range(-pool, 0))

    async def whichever_is_next(_connection):
        return next(sessions)

    monkeypatch.setattr(pooler, "_session_of", whichever_is_next)
    for check in (Database(postgres_url).__aenter__, lambda: schema_of(locate(postgres_url))):
        with pytest.raises(StartupError, match="pooler in transaction mode"):
            await check()


async def test_a_pooler_in_session_mode_is_accepted(postgres_url, monkeypatch):
    async def its_own(connection):
        return -connection.get_server_pid()

    monkeypatch.setattr(pooler, "_session_of", its_own)
    assert (await schema_of(locate(postgres_url))).name == "EMPTY"
