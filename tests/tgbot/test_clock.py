import asyncio
import time

import pytest

from tgbot.platform.clock import Clock, FrozenClock, SkippingClock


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


def test_advancing_never_moves_a_clock_back():
    clock = FrozenClock(100)
    clock.advance_to(50)
    assert clock.now() == 100


async def test_the_machines_time_being_set_is_a_jump(monkeypatch):
    monkeypatch.setattr("tgbot.platform.clock._WATCH_EVERY", 0)
    clock, jumped, real = Clock(), asyncio.Event(), time.time
    clock.on_jump.add(jumped.set)
    watching = asyncio.create_task(clock.watch())
    for _ in range(3):
        await asyncio.sleep(0)
    assert not jumped.is_set()
    monkeypatch.setattr(time, "time", lambda: real() - 3600)
    await asyncio.wait_for(jumped.wait(), 10)
    watching.cancel()
