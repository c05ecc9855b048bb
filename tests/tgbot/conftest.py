import logging

import pytest

from tests.tgbot.village import village_on


@pytest.fixture
def no_errors(caplog):
    """The runtime survives a failing handler and only logs it, so a test has to look."""
    yield
    errors = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    assert not errors, caplog.handler.format(errors[0])


@pytest.fixture
async def village(sqlite_url, no_errors):
    async with village_on(sqlite_url) as running:
        yield running


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.slow)])
def any_url(request):
    return request.getfixturevalue(f"{request.param}_url")


@pytest.fixture
async def any_village(any_url, no_errors):
    """Once on each database."""
    async with village_on(any_url) as running:
        yield running
