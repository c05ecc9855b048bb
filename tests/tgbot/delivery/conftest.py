import pytest

from tests.tgbot.runtime.toy import rigged


@pytest.fixture
async def rig(database_url):
    async with rigged(database_url) as rig:
        await rig.start()
        yield rig


@pytest.fixture
async def lite(sqlite_url):
    """For what does not depend on the database."""
    async with rigged(sqlite_url) as rig:
        await rig.start()
        yield rig
