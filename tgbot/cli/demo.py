"""`werewolf sandbox`: the real bot, a local Bot API server and a chat page, in one process."""

import asyncio
import logging
import os
import socket
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from game import computer, engine, snapshot
from game.model.inputs import Answer, Claim
from tgbot import app
from tgbot.chat.core.pages.buttons import CONFIRM, PASS, Action, Link, press
from tgbot.errors import StartupError
from tgbot.language.catalog import catalog
from tgbot.platform.clock import SkippingClock
from tgbot.platform.logs import configure_logging
from tgbot.platform.runtime.runtime import Runtime, run_until_signalled
from tgbot.platform.settings import Settings
from tgbot.platform.store.models import GameRow
from tgbot.repository import journal, saved
from tgbot.repository.games import OPEN
from tgbot.sandbox import ChatPage, Group, User, World, serve
from tgbot.session.computers.players import are_thinking
from tgbot.session.core.config import Dealer, deal_at_random

# Alice lives where the browser is, and tells the bot so herself.
VISITORS = (
    ("Alice", "en", None),
    ("小明", "zh-hans", "Asia/Shanghai"),
    ("怡君", "zh-hant", "America/Los_Angeles"),
)
COMPUTERS = 5
DEFAULT_PORT = 8080
_HOST = "127.0.0.1"


class FastForward:
    """Moves a running bot's clock from one thing that it has to do to the next."""

    def __init__(self, runtime: Runtime, clock: SkippingClock, world: World) -> None:
        self._runtime = runtime
        self._clock = clock
        self._world = world

    async def settle(self) -> None:
        """Let the bot do all that it can without the clock moving."""
        await self._runtime.settle(lambda: not self._world.is_quiet)

    async def deliver(self) -> None:
        """Let the bot finish what it has to say, skipping the pauses between its messages."""
        await self.settle()
        while (when := self._runtime.next_send_at()) is not None:
            self._clock.advance_to(when)
            await self.settle()

    async def open_game(self, chat_id: int) -> GameRow | None:
        # A task of the database's own, since a web request's task has no connection.
        async def find() -> GameRow | None:
            return await GameRow.filter(chat_id=chat_id, status__in=OPEN).first()

        return await self._runtime.database.spawn(find())

    async def skip(self, chat_id: int) -> None:
        """Move the clock from timer to timer until the group's open window has closed."""
        await self.run_while(chat_id, lambda _: True)

    async def run_while(self, chat_id: int, wanted: Callable[[GameRow], bool]) -> None:
        """Like `skip`, but stop as soon as more time is not `wanted`."""
        await self.deliver()
        first = row = await self.open_game(chat_id)
        while first and row and row.wake_at and _window(row) == _window(first) and wanted(row):
            self._clock.advance_to(row.wake_at)
            await self.deliver()
            row = await self.open_game(chat_id)


def _window(row: GameRow) -> tuple[int, bool]:
    table = saved.loads(row.state).table
    return table.window.number, table.pause is None


def _is_about_to_move(row: GameRow) -> bool:
    """With no clock, a game's next timer may be the one that closes it for being left alone."""
    table = saved.loads(row.state).table
    return table.is_timed or are_thinking(table)


def _computers_have_yet_to_talk(row: GameRow) -> bool:
    table = saved.loads(row.state).table
    phase = snapshot.loads(row.snapshot).phase if row.snapshot else None
    thinking = are_thinking(table)
    return bool(phase and phase.talk and thinking and not table.pause)


class Guide(FastForward):
    """Looks after a lone visitor, who has several seats but may care to play only one."""

    def __init__(
        self,
        runtime: Runtime,
        clock: SkippingClock,
        world: World,
        group: Group,
        visitors: Sequence[User],
    ) -> None:
        super().__init__(runtime, clock, world)
        self._group = group
        self._visitors = list(visitors)
        self._skipping = asyncio.Lock()

    async def open_lobby(self, bot: str) -> None:
        """All is ready for the first visitor to press Begin, by the buttons that anyone uses."""
        host = self._visitors[0]
        host.say(self._group, f"/newgame@{bot} day")
        await self.deliver()
        lobby = self._group.last
        add_computer = lobby.button(catalog().language(None).label("button.add_computer"))
        for visitor in self._visitors:
            await self._join(visitor)
        for _ in range(COMPUTERS):
            host.press(lobby, add_computer)
        await self.deliver()

    async def welcome(self, newcomer: User) -> None:
        self._visitors.append(newcomer)
        await self._join(newcomer)

    async def _join(self, visitor: User) -> None:
        """Tells the bot their zone, and takes a seat if a lobby is open."""
        if visitor.zone:
            visitor.say(visitor.private, f"/timezone {visitor.zone}")
        row = await self.open_game(self._group.id)
        if row and not row.snapshot:
            visitor.say(visitor.private, f"/start {Link.JOIN}_{row.id}")
        await self.deliver()

    async def hint(self) -> str:
        row = await self.open_game(self._group.id)
        return "hintOver" if row is None else "hintPlay" if row.snapshot else "hintLobby"

    async def skip_ahead(self, player: User) -> None:
        """Closes the open window. A day's talk is then played out, to give the visitor a lead."""
        async with self._skipping:
            await self.deliver()
            if await self.open_game(player.id):
                await self.run_while(player.id, _is_about_to_move)
            elif first := await self.open_game(self._group.id):
                for visitor in self._visitors:
                    if visitor is not player:
                        await self._stand_in(visitor, first)
                await self.run_while(
                    self._group.id,
                    lambda row: _window(row) == _window(first) and _is_about_to_move(row),
                )
                await self.run_while(self._group.id, _computers_have_yet_to_talk)

    async def _stand_in(self, visitor: User, first: GameRow) -> None:
        """Presses what a computer player would, for the questions that are still unanswered."""
        row = await self.open_game(self._group.id)
        if not row or not row.snapshot or _window(row) != _window(first):
            return
        game, seat = snapshot.loads(row.snapshot), saved.loads(row.state).table.seat_of(visitor.id)
        if not seat or not game.phase:
            return
        history = journal.notices(await self._runtime.database.spawn(journal.stored(row.id)))
        unanswered = {q.verb: q for q in game.phase.asked_of(seat) if q.answer is None}
        moves = computer.moves(game, seat, history)
        # A computer tells of its role before it votes. That is made only in this copy of the game.
        while moves and all(isinstance(move, Claim) for move in moves):
            history += [notice for move in moves for notice in engine.apply(game, move)]
            moves = computer.moves(game, seat, history)
        for move in moves:
            if isinstance(move, Answer) and move.verb in unanswered:
                several = unanswered[move.verb].most > 1
                for option in [*move.picks, *[CONFIRM] * several] if move.picks else [PASS]:
                    button = press("", Action.ANSWER, row.id, move.phase, move.verb, option)
                    visitor.press_data(visitor.private.last, button.data or "")
        await self.deliver()


@asynccontextmanager
async def sandbox(
    port: int | None, deal: Dealer = deal_at_random, clock: SkippingClock | None = None
) -> AsyncIterator[str]:
    """Yields the page's address. The games live in a temporary database."""
    clock = clock or SkippingClock()
    world = World(now=clock.now)
    visitors = [world.add_user(name, language, zone=zone) for name, language, zone in VISITORS]
    rights = ("can_pin_messages", "can_delete_messages", "can_manage_tags")
    group = world.add_group("Miller's Hollow", visitors, visitors[:1], bot_rights=rights)
    page = ChatPage(world, group, visitors)
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        url = await _listen(stack, world, page, port)
        app_port = _free_port()
        settings = Settings(
            bot_token=world.token,
            bot_api_url=url,
            database_url=f"sqlite://{folder / 'games'}",
            webapp_url=f"http://{_HOST}:{app_port}",
            listen_host=_HOST,
            port=app_port,
        )
        runtime = app.build(settings, clock, deal)
        await stack.enter_async_context(runtime)
        guide = Guide(runtime, clock, world, group, visitors)
        await guide.open_lobby(world.bot.username or "")
        with page.guided_by(guide):
            yield url


def _free_port() -> int:
    """The Mini App's address has to be known before the bot starts."""
    with socket.create_server((_HOST, 0)) as probe:
        return int(probe.getsockname()[1])


async def _listen(stack: AsyncExitStack, world: World, page: ChatPage, port: int | None) -> str:
    if port is None:
        with suppress(StartupError):
            return await _listen(stack, world, page, DEFAULT_PORT)
    try:
        return await stack.enter_async_context(serve(world, port or 0, page.routes()))
    except OSError as error:
        reason = os.strerror(error.errno) if error.errno else error
        raise StartupError(f"Cannot listen on port {port}: {reason}. Try another --port.") from None


def run(port: int | None, announce: Callable[[str], None]) -> None:
    """Until Ctrl+C."""

    @asynccontextmanager
    async def announced() -> AsyncIterator[None]:
        async with sandbox(port) as url:
            announce(url)
            yield

    configure_logging(Settings(), logging.WARNING)
    asyncio.run(run_until_signalled(announced()))
