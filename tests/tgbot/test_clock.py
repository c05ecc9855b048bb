import asyncio

import pytest

from tgbot.clock import FrozenClock, SkippingClock


@pytest.mark.parametrize("kind", [FrozenClock, SkippingClock])
async def test_a_sleep_ends_with_the_jump_that_passes_it(kind):
    clock = kind()
    short, long = (asyncio.create_task(clock.sleep(seconds)) for seconds in (100, 1000))
    await asyncio.sleep(0)
    clock.advance(100)
    await short
    assert not long.done()
    clock.advance(900)
    await long
    assert not clock.on_jump


def test_time_never_runs_backwards():
    clock = FrozenClock(100)
    clock.advance_to(50)
    assert clock.now() == 100
