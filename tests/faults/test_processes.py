"""Real processes, in real time. The trials mostly wait, so they all run side by side."""

import asyncio
import os
import random
import signal
import time
from collections import Counter
from contextlib import asynccontextmanager
from itertools import product

import asyncpg
import pytest

from tests.faults.databases import empty_database, select, stored_games
from tests.faults.people import Party
from tests.faults.processes import Nursery, eventually, hosting
from tests.faults.repeats import WatchedWorld, find_repeats
from tests.faults.run import Plan, judge, run

pytestmark = pytest.mark.faults

TAKE_OVER_WITHIN = 15
STOP_WITHIN = 10
START_WITHIN = 300  # eight processes start at once, and each first makes its tables


async def test_real_processes_keep_the_promise(tmp_path):
    # In CI a missing server has to fail the test, not shorten it.
    with_postgres = os.environ.get("TEST_POSTGRES_URL") or os.environ.get("CI")
    databases = ("sqlite", "postgres") if with_postgres else ("sqlite",)
    async with Nursery() as nursery, asyncio.TaskGroup() as trials:
        for database, intake in product(databases, ("polling", "webhook")):
            trials.create_task(short_fault_run(nursery, tmp_path, database, intake))
        trials.create_task(sigterm_drains_and_exits(nursery, tmp_path / "sigterm"))
        if with_postgres:
            trials.create_task(a_follower_takes_over(nursery, tmp_path / "take-over"))


async def short_fault_run(nursery, folder, database, intake):
    plan = Plan(database, intake, games=1, kills=3, tables=1, seed=1, fault_rate=0.1, speed=40)
    evidence = await run(plan, nursery, folder / str(plan))
    figures, faults = judge(evidence)
    assert not any(faults.values()), plan
    assert figures["kills"] == 3
    assert figures["calls failed"] > 0

    party = evidence.parties[0]
    journal = evidence.journals[party.group.id]
    # An answer that was given twice may rightly be stored twice.
    given = Counter(choice.as_stored for choice in party.choices)
    pressed = (c.as_stored for c in party.choices if c.confirmed and c.way == "button")
    first, *_, last = (answer for answer in pressed if given[answer] == 1)
    journal.remove(first)
    # Beside itself, or it would also override an answer that took its place.
    journal.insert(journal.index(last), last)
    _, planted = judge(evidence)
    assert (planted["lost presses"], planted["doubled presses"]) == ([first], [last])


@asynccontextmanager
async def at_dusk(nursery, folder, database):
    """One process has dealt a game, and everyone has their role to confirm."""
    folder.mkdir()
    world = WatchedWorld()
    async with (
        empty_database(database, folder) as url,
        hosting(nursery, world, folder, url) as host,
    ):
        process = await host.start()
        await eventually(lambda: process.running, START_WITHIN)
        party = Party(world, host, random.Random(0))
        await party.begin("length dusk 5m")
        await eventually(lambda: all(person.private.last.buttons for person in party.people))
        yield world, host, party, url
        assert host.errors() == []


def confirm_role(person):
    return person.press(next(m for m in person.private.bot_messages if m.buttons), "Got it")


async def answers(url, party):
    *_, journals = await stored_games(url)
    return sorted(answer.user_id for answer in journals[party.group.id])


async def sigterm_drains_and_exits(nursery, folder):
    async with at_dusk(nursery, folder, "sqlite") as (world, host, party, url):
        presses = [confirm_role(person) for person in party.people]
        await presses[0].wait(60)
        began = time.monotonic()
        assert await host.end(host.processes[0], signal.SIGTERM) == 0
        assert time.monotonic() - began < STOP_WITHIN
        assert all(press.toast.startswith("Your choice") for press in presses)
        await host.start()
        # A slow start counts as downtime, whose notice then follows the night's post.
        await eventually(lambda: any(m.text.startswith("🌙") for m in party.group.bot_messages))
        assert await answers(url, party) == [person.id for person in party.people]
        assert find_repeats(world.sent(), kills=[]).unexplained == []


async def a_follower_takes_over(nursery, folder):
    """From a leader that freezes with the game locked, and then from one that is killed."""
    async with at_dusk(nursery, folder, "postgres") as (world, host, party, url):
        first, second = host.processes[0], await host.start()
        ann, bo, cy, *_ = party.people
        await eventually(lambda: second.running)
        assert not second.has_led

        async with game_locked(url):
            confirm_role(ann)
            await someone_waits_for_a_lock(url)
            first.signal(signal.SIGSTOP)
            frozen_at = time.time()
        await eventually(lambda: second.has_led, TAKE_OVER_WITHIN)
        assert await confirm_role(bo).wait()
        first.signal(signal.SIGCONT)
        await eventually(lambda: "Lost the connection" in first.log)
        assert first.log.count("now leads") == 1

        await host.end(second)
        await eventually(lambda: first.log.count("now leads") == 2, TAKE_OVER_WITHIN)
        assert await confirm_role(cy).wait()
        assert await answers(url, party) == [ann.id, bo.id, cy.id]
        repeats = find_repeats(world.sent(), [frozen_at, *host.kills])
        assert not repeats.unexplained
        assert set(repeats.by_crash.values()) <= {1}


@asynccontextmanager
async def game_locked(url):
    connection = await asyncpg.connect(url)
    try:
        async with connection.transaction():
            await connection.execute("SELECT 1 FROM game FOR UPDATE")
            yield
    finally:
        await connection.close()


async def someone_waits_for_a_lock(url):
    sql = "SELECT 1 FROM pg_stat_activity WHERE datname = current_database()"
    async with asyncio.timeout(60):
        while not await select(url, f"{sql} AND wait_event_type = 'Lock'"):  # noqa: ASYNC110
            await asyncio.sleep(0.1)
