import pytest

from tests.tgbot.runtime.toy import rigged


@pytest.fixture
async def rig(database_url):
    async with rigged(database_url) as rig:
        await rig.start()
        yield rig


@pytest.fixture
async def unstarted(sqlite_url):
    async with rigged(sqlite_url) as rig:
        yield rig
