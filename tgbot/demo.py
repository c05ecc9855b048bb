"""`werewolf sandbox`: the real bot, a local Bot API server and a chat page, in one process."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tgbot import app
from tgbot.clock import SkippingClock
from tgbot.errors import StartupError
from tgbot.i18n.catalog import catalog
from tgbot.moderator.sitting import OPEN
from tgbot.runtime.runtime import Runtime
from tgbot.sandbox import ChatPage, Group, User, World, serve
from tgbot.settings import Settings
from tgbot.store.models import GameRow
from tgbot.table import state
from tgbot.table.venue import Dealer, deal_at_random

VISITORS = (("Alice", "en"), ("小明", "zh-hans"), ("怡君", "zh-hant"))
COMPUTERS = 5


class Stage:
    """The running bot and its clock."""

    def __init__(self, runtime: Runtime, clock: SkippingClock) -> None:
        self._runtime = runtime
        self._clock = clock
        self._skipping = asyncio.Lock()

    async def deliver(self) -> None:
        """Let the bot finish what it has to say, skipping the pauses between its messages."""
        await self._runtime.settle()
        while (when := self._runtime.next_send_at()) is not None:
            self._clock.advance_to(when)
            await self._runtime.settle()

    async def open_game(self, chat_id: int) -> GameRow | None:
        # A task of the database's own, since a web request's task has no connection.
        async def find() -> GameRow | None:
            return await GameRow.filter(chat_id=chat_id, status__in=OPEN).first()

        return await self._runtime.database.spawn(find())

    async def skip(self, chat_id: int) -> None:
        """Move the clock from timer to timer until the group's open window has closed."""
        async with self._skipping:
            await self.deliver()
            first = row = await self.open_game(chat_id)
            while first and row and row.wake_at and _window(row) == _window(first):
                self._clock.advance_to(row.wake_at)
                await self.deliver()
                row = await self.open_game(chat_id)


def _window(row: GameRow) -> tuple[int, bool]:
    table = state.loads(row.state)
    return table.windows, table.pause is None


async def _open_lobby(world: World, stage: Stage, group: Group, visitors: list[User]) -> None:
    """All is ready for the first visitor to press Begin, by the buttons that anyone would use."""
    host = visitors[0]
    host.say(group, f"/newgame@{world.bot.username} day")
    await stage.deliver()
    lobby = group.last
    add_computer = lobby.button(catalog().voice(None).label("button.add_computer"))
    for visitor in visitors:
        visitor.open_link(lobby.buttons[0].url or "")
        await stage.deliver()
    for _ in range(COMPUTERS):
        host.press(lobby, add_computer)
    await stage.deliver()


@asynccontextmanager
async def sandbox(port: int, deal: Dealer = deal_at_random) -> AsyncIterator[str]:
    """Yields the page's address. The games live in a temporary database."""
    clock = SkippingClock()
    world = World(now=clock.now)
    visitors = [world.add_user(name, language) for name, language in VISITORS]
    rights = ("can_pin_messages", "can_delete_messages")
    group = world.add_group("Miller's Hollow", visitors, visitors[:1], bot_rights=rights)
    page = ChatPage(world, group, visitors, lambda: stage.skip(group.id))
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        try:
            url = await stack.enter_async_context(serve(world, port, page.routes()))
        except OSError as error:
            raise StartupError(
                f"Cannot listen on port {port}: {error.strerror}. Try --port."
            ) from None
        settings = Settings(
            bot_token=world.token, bot_api_url=url, database_url=f"sqlite://{folder / 'games'}"
        )
        runtime = app.build(settings, clock, deal)
        stage = Stage(runtime, clock)
        await stack.enter_async_context(runtime)
        await _open_lobby(world, stage, group, visitors)
        yield url
