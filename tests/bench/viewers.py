"""The Mini App: how soon a change is on every screen, and what open screens cost a press."""

import asyncio
import itertools
import random
import resource
import time
from statistics import median

import aiohttp

from tests.bench.clones import populate
from tests.bench.figures import Figure, at_most, percentile
from tests.bench.pressing import all_stored, at_random, endless_presses, load_seconds
from tests.bench.rig import rigged
from tests.bench.specimens import is_ballot, is_night, specimen
from tgbot.language.catalog import catalog

_PRESSES_A_SECOND = 30
_GAMES_CHANGED_A_SECOND = 2.5
_CROWDED_RETRY, _LONGEST_RETRY = 30, 15
_LONGEST_WARM_UP = 20


class Viewer:
    """Follows one game as the page does. Its requests go to each process in turn."""

    def __init__(self, session, urls, game_id, person):
        self._session, self._urls = session, itertools.cycle(urls)
        self._path = f"app/api/games/{game_id}"
        self._headers = {
            "Authorization": f"tma {person.init_data()}",
            "X-Language": catalog().match(person.language_code),
        }
        self._version = ""
        # When each deadline first came.
        self._deadlines = {}
        self._updated = asyncio.Event()
        self.answers = 0
        self.turned_away = False
        self.failures = 0  # in a row

    async def call(self, method, path="", **options):
        url = f"{next(self._urls)}{self._path}{path}"
        async with self._session.request(method, url, headers=self._headers, **options) as response:
            response.raise_for_status()
            return await response.json()

    async def look(self):
        changed = await self.call("GET", params={"seen": "" if self.failures else self._version})
        self._version, self.answers, self.failures = changed["version"], self.answers + 1, 0
        if "village" in changed:
            self._deadlines.setdefault(changed["village"]["deadline"], time.time())
            self._updated.set()

    async def arrival_of(self, deadline):
        while deadline not in self._deadlines:
            self._updated.clear()
            await self._updated.wait()
        return self._deadlines[deadline]

    async def follow(self):
        while True:
            try:
                await self.look()
            except aiohttp.ClientResponseError as error:
                if error.status != 503:
                    raise
                self.turned_away = True
                await asyncio.sleep(_CROWDED_RETRY * random.uniform(0.5, 1.5))
            except (aiohttp.ClientConnectionError, aiohttp.ClientPayloadError):
                self.failures += 1
                pause = min(0.5 * 2**self.failures, _LONGEST_RETRY)
                await asyncio.sleep(pause * random.uniform(0.5, 1.5))


async def _extend(table):
    """The host moves the deadline. Returns how long each viewer took to be sent the new one."""
    began = time.time()
    reply = await table[0].call("POST", "/setup", json={"change": "tool", "tool": "extend"})
    deadline = reply["game"]["village"]["deadline"]
    async with asyncio.timeout(90):
        arrivals = await asyncio.gather(*(viewer.arrival_of(deadline) for viewer in table))
    if min(arrivals) < began:
        raise RuntimeError("the deadline did not move")
    return [arrival - began for arrival in arrivals]


async def _extend_each(tables, seconds):
    tasks = []
    for table in tables:
        await asyncio.sleep(seconds / len(tables))
        tasks.append(asyncio.create_task(_extend(table)))
    return [delay for delays in await asyncio.gather(*tasks) for delay in delays]


async def _restart(rig, everyone, presses):
    """Every open app asks for its whole game again. Returns the waits of presses meanwhile."""
    await rig.kill()
    await rig.start(with_app=True)
    began, waits = time.time(), []
    # Some were keeping away, since they had been told to, and never knew.
    while any(viewer.failures for viewer in everyone):
        waits += await at_random(presses, _PRESSES_A_SECOND, 2)
    return waits, time.time() - began


async def viewers(setup, scale):
    count, seconds = max(24, round(1000 * scale)), load_seconds(scale)
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(4 * count, hard)), hard))
    kinds = [await specimen("long", is_night), await specimen("long", is_ballot)]
    seats = len(kinds[0].people)
    async with (
        rigged(setup) as rig,
        aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session,
    ):
        clones = await populate(rig, [kinds[n % 2] for n in range(-(-count // seats))])
        presses = endless_presses(clones)
        await rig.start(with_app=True)
        tables = [[Viewer(session, rig.urls, c.id, person) for person in c.people] for c in clones]
        everyone = [viewer for table in tables for viewer in table]
        changed = min(len(tables), round(_GAMES_CHANGED_A_SECOND * seconds))
        async with asyncio.TaskGroup() as group:
            following = []
            for table in tables:
                await asyncio.gather(*(viewer.look() for viewer in table))
                following += [group.create_task(viewer.follow()) for viewer in table]
            warm_up = min(1 + len(clones) / _PRESSES_A_SECOND, _LONGEST_WARM_UP)
            await at_random(presses, _PRESSES_A_SECOND, warm_up)
            cpu, answers = rig.cpu_seconds, sum(viewer.answers for viewer in everyone)
            async with all_stored(rig):
                waits, delays = await asyncio.gather(
                    at_random(presses, _PRESSES_A_SECOND, seconds),
                    _extend_each(random.Random(0).sample(tables, changed), seconds),
                )
            cpu, megabytes = rig.cpu_seconds - cpu, rig.megabytes
            answers = sum(viewer.answers for viewer in everyone) - answers
            waits_at_restart, all_back = await _restart(rig, everyone, presses)
            for task in following:
                task.cancel()
    opened = f"{len(everyone):,} viewers"
    yield at_most(f"Change to screen, the slowest, {opened}", max(delays), 2, "{:.2f} s")
    yield Figure("  median", f"{median(delays):.2f} s")
    p99 = 1000 * percentile(waits, 0.99)
    yield at_most(f"Press to toast, p99, 30 a second, {opened}", p99, 100, "{:.0f} ms")
    yield Figure("  median", f"{1000 * median(waits):.0f} ms")
    turned_away = sum(viewer.turned_away for viewer in everyone)
    yield Figure("  viewers who were ever told to ask again later", f"{turned_away:,}")
    yield Figure("  updates sent to viewers a second", f"{answers / seconds:.0f}")
    yield Figure("  the bot's processor time, for each press", f"{1000 * cpu / len(waits):.1f} ms")
    yield Figure("  memory of all processes", f"{megabytes:.0f} MB")
    yield Figure("After a restart, every app is back within", f"{all_back:.0f} s")
    yield Figure("  the slowest press meanwhile", f"{1000 * max(waits_at_restart):.0f} ms")
