"""The local Bot API server in this process, and real bot processes beside it."""

import asyncio
import gc
import itertools
import socket
import sqlite3
import sys
from contextlib import asynccontextmanager, closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import psutil

from tests.faults.databases import empty_database, select
from tests.faults.processes import ROOT, eventually
from tgbot.platform.store.database import Database
from tgbot.sandbox import World, serve
from tgbot.sandbox.webhook import Webhook


class Setup(NamedTuple):
    """One process polls. Two take webhook calls in turn, since only one could poll."""

    database: str
    processes: int

    def __str__(self):
        return f"{self.database} ×{self.processes}"


class BalancedWebhook(Webhook):
    """Stands in for a load balancer, which would take processor time from the bot."""

    def spread_over(self, urls):
        self._urls = itertools.cycle(urls)

    async def _post(self, session, update):
        self.url = next(self._urls)
        return await super()._post(session, update)


class Rig:
    def __init__(self, setup, world, api_url, database_url, folder):
        self.setup, self.world, self.database_url = setup, world, database_url
        self._api_url, self._folder = api_url, folder
        self._ports = [_free_port() for _ in range(setup.processes)]
        self.urls = [f"http://127.0.0.1:{port}/" for port in self._ports]
        self._running = {}  # each process, with its log

    async def launch(self, speed=1, with_app=False):
        """Starts `werewolf run`, without waiting for it."""
        settings = {"DATABASE_URL": self.database_url, "BOT_SPEED": str(speed)}
        if with_app:
            settings["WEBAPP_URL"] = self.urls[0]
        if self.setup.processes > 1:
            settings["WEBHOOK_URL"] = self.urls[0]
            self.world.webhook.spread_over(self.urls)
        for port in self._ports:
            listening = {"LISTEN_HOST": "127.0.0.1", "PORT": str(port)}
            await self._spawn(["tgbot", "run"], settings | listening)

    async def start(self, speed=1, with_app=False):
        await self.launch(speed, with_app)
        await self._until_running()

    async def start_baseline(self, side_by_side):
        await self._spawn(["tests.bench.stock", str(side_by_side)], {})
        await self._until_running()

    async def kill(self):
        """Ends the processes as a crash would. Figures from a bot that logged errors are void."""
        running, self._running = self._running, {}
        for process in running:
            if process.returncode is None:
                process.kill()
            await process.wait()
        for log in running.values():
            if any(mark in log.read_text() for mark in (" ERROR ", "Traceback", "werewolf: ")):
                raise RuntimeError(f"the bot failed:\n{log.read_text()[-3000:]}")

    @property
    def megabytes(self):
        """Resident in all the processes together."""
        return sum(psutil.Process(each.pid).memory_info().rss for each in self._running) / 1e6

    @property
    def cpu_seconds(self):
        return sum(sum(psutil.Process(each.pid).cpu_times()[:2]) for each in self._running)

    async def number(self, sql):
        return (await select(self.database_url, sql))[0][0]

    async def execute(self, sql):
        if self.setup.database == "postgres":
            await select(self.database_url, sql)
            return
        path = self.database_url.removeprefix("sqlite://")
        with closing(sqlite3.connect(path)) as connection, connection:
            connection.execute(sql)

    async def until_zero(self, sql, seconds=600):
        async with asyncio.timeout(seconds):
            while await self.number(sql):  # noqa: ASYNC110 - another process writes it
                await asyncio.sleep(0.5)

    async def _spawn(self, module, settings):
        log = self._folder / f"{len(self._running)}.log"
        api = {"BOT_TOKEN": self.world.token, "BOT_API_URL": self._api_url}
        with log.open("w") as output:
            process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", *module),
                env=api | settings | {"PYTHONPATH": str(ROOT)},
                cwd=self._folder,  # away from any .env
                stdout=output,
                stderr=output,
            )
        self._running[process] = log

    async def _until_running(self):
        logs = self._running.values()
        await eventually(lambda: all("is running on" in log.read_text() for log in logs))


def _free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@asynccontextmanager
async def rigged(setup, speed=1):
    """An empty database, and a server that enforces Telegram's flood limits."""
    world = World(speed=speed)
    world.webhook = BalancedWebhook(world.updates, world.now, world.changed)
    with TemporaryDirectory(prefix="werewolf-bench-") as name:
        folder = Path(name)
        async with empty_database(setup.database, folder) as url, serve(world) as api_url:
            async with Database(url):
                pass  # opening it makes the tables
            rig = Rig(setup, world, api_url, url, folder)
            gc.disable()  # the server's own pauses would be timed as the bot's
            try:
                yield rig
            finally:
                gc.enable()
                await rig.kill()
