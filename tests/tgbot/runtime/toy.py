"""A toy service, whose games only count presses, and a rig that runs it against the sandbox."""

import asyncio
import socket
from contextlib import AsyncExitStack, asynccontextmanager
from io import BytesIO

from PIL import Image

from tests.migrated import copy_tables
from tgbot.errors import BrokenGame
from tgbot.platform.clock import FrozenClock
from tgbot.platform.delivery.message import Button, OutgoingMessage
from tgbot.platform.runtime.runtime import Runtime
from tgbot.platform.settings import Settings
from tgbot.platform.store import sql
from tgbot.platform.store.models import GameRow, ParkedRow
from tgbot.sandbox import World, serve


class Toy:
    """A press carries a game's id. A message runs the job filed under its text."""

    def __init__(self):
        self.jobs = {}
        self.gates = {}
        self.broken = set()
        self.events = []

    async def start(self, bot):
        self.events.append(("start", bot.username))

    async def lead(self):
        self.events.append(("lead",))

    async def job_for(self, update):
        if press := update.callback_query:
            return lambda work: self.count(work, int(press.data))
        text = update.message and update.message.text
        if text in self.gates:
            await self.gates[text].wait()
        return self.jobs.get(text)

    async def count(self, work, game_id):
        row = await work.lock_game(game_id)
        if not row:
            return work.toast("No such game", alert=True)
        row.state = str(int(row.state) + 1)
        await sql.save(row, "state")
        work.edit(board(row))
        work.toast(f"Counted {row.state}")
        if game_id in self.broken:
            raise BrokenGame(game_id)
        return None

    def apology(self, update):
        return None

    async def to_keep(self, message):
        return None

    async def wake(self, work, game_id):
        if game_id in self.broken:
            raise RuntimeError("a bug")
        row = await work.lock_game(game_id)
        row.wake_at = None
        await row.save(update_fields=["wake_at"])
        self.events.append(("wake", game_id, row.state))

    async def resume(self, work, game_id, since):
        row = await work.lock_game(game_id)
        row.wake_at += work.now - since
        await row.save(update_fields=["wake_at"])
        self.events.append(("resume", game_id, row.state, work.now - since))

    async def set_aside(self, work, game_id):
        row = await work.lock_game(game_id)
        work.send(OutgoingMessage(row.chat_id, "Set aside"))

    async def chat_moved(self, work, old, new):
        self.events.append(("moved", old, new))

    async def chat_lost(self, work, chat_id):
        self.events.append(("lost", chat_id))

    async def chat_restored(self, work, chat_id):
        self.events.append(("restored", chat_id))

    async def due(self, now):
        return []

    async def sweep(self, work):
        self.events.append(("sweep",))

    def saw(self, kind):
        return [event[1:] for event in self.events if event[0] == kind]


def board(row):
    return OutgoingMessage(
        row.chat_id, f"Count: {row.state}", [[Button("+", str(row.id))]], slot="board"
    )


def draw(key):
    if key == "broken":
        raise OSError("no font")
    picture = BytesIO()
    Image.new("RGB", (8, 8)).save(picture, "PNG")
    return picture.getvalue()


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Rig:
    def __init__(self, clock, world, api_url, database_url):
        self.clock, self.world, self.toy = clock, world, Toy()
        self.settings = {
            "bot_token": world.token,
            "bot_api_url": api_url,
            "database_url": database_url,
            "listen_host": "127.0.0.1",
        }
        self.ann = world.add_user("Ann", started=True)
        self.bob = world.add_user("Bob", started=True)
        self.group = world.add_group("Village", [self.ann, self.bob])
        self.runtime = None
        self._running = AsyncExitStack()

    def make(self, **settings):
        return Runtime(Settings(**self.settings | settings), self.clock, self.toy, draw)

    async def start(self, **settings):
        self.runtime = await self._running.enter_async_context(self.make(**settings))
        await self.runtime.settle()

    async def stop(self):
        await self._running.aclose()

    async def do(self, job):
        """Runs a job the way that every job comes: by an update."""
        name = f"job {len(self.toy.jobs)}"
        self.toy.jobs[name] = job
        self.ann.say(self.ann.private, name)
        await self.runtime.settle()
        await self.world.confirmed()  # a webhook's update is not ours to fetch

    async def post(self, *, send=(), edit=()):
        async def job(work):
            for letter in send:
                work.send(letter)
            for letter in edit:
                work.edit(letter)

        await self.do(job)

    async def new_game(self, window=60):
        async def create(work):
            nonlocal row
            row = await add_game(self.group.id, work.now + window)
            work.send(board(await work.lock_game(row.id)))

        row = None
        await self.do(create)
        return row.id

    async def wait(self, seconds):
        self.clock.advance(seconds)
        await self.runtime.settle()

    async def flush(self):
        await self.runtime.settle()
        while (at := self.runtime.next_send_at()) is not None:
            self.clock.advance_to(at)
            await self.runtime.settle()

    def calls(self, method):
        return [call for call in self.world.calls if call.method == method]


def game(chat_id, wake_at, live=False):
    return GameRow(
        chat_id=chat_id, status="running", live=live, wake_at=wake_at, updated_at=0, state="0"
    )


async def add_game(chat_id, wake_at):
    row = game(chat_id, wake_at)
    await row.save()
    return row


def texts(chat):
    return [message.text for message in chat.bot_messages]


@asynccontextmanager
async def rigged(database_url, clock=None, **world_options):
    await copy_tables(database_url)
    clock = clock or FrozenClock()
    world = World(now=clock.now, **world_options)
    async with serve(world) as url:
        rig = Rig(clock, world, url, database_url)
        try:
            yield rig
        finally:
            await rig.stop()


async def parked_updates(count):
    """As stored, once there are so many."""
    async with asyncio.timeout(30):
        while await ParkedRow.all().count() < count:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    return await ParkedRow.all().values_list("payload", flat=True)
