"""Keeps the games that are on somebody's screen, and holds a request until its reader has news.

Each process asks the database for the revisions of its watched games, so any number of processes
work without talking to each other. It asks on a fixed beat, and a request ends only when its own
reader's version differs or its time is up: neither moment depends on what anybody does in secret.
"""

import asyncio
import itertools
import logging
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from telegram import Bot

from tgbot.errors import BrokenGame, Refusal
from tgbot.platform.clock import Clock
from tgbot.platform.delivery.work import Work
from tgbot.platform.store.models import GameRow
from tgbot.platform.store.revisions import Stamp, stamps
from tgbot.platform.store.sql import by_id
from tgbot.repository import journal
from tgbot.repository.games import Games
from tgbot.session.core.session import JournalEntry
from tgbot.webapp.readings import Reading

log = logging.getLogger(__name__)

# In real seconds, like all that concerns a connection. Proxies tend to give up after 30 or 60.
BEAT = 0.4
# The games take turns within a beat, so that a press never meets all their viewers at once.
_TURNS = 8
LONGEST_WAIT = 25
WAITS_A_PERSON = 4
_IDLE_GAMES = 128
# Leaves most of the database's connections to the games themselves.
_LOADS_AT_ONCE = 2
# How long viewers may be kept waiting for the sake of presses.
_PATIENCE = 0.4

MakeWay = Callable[[float], Awaitable[None]]


@dataclass(eq=False)
class _Waiter:
    has_news: Callable[[Reading], bool]
    checked: Reading
    # False if a newer request of the same person has taken its place.
    woken: asyncio.Future[bool]


@dataclass(eq=False)
class _Followed:
    stamp: Stamp | None = None
    reading: Reading | None = None
    entries: list[JournalEntry] = field(default_factory=list)
    waiters: set[_Waiter] = field(default_factory=set)
    loading: asyncio.Lock = field(default_factory=asyncio.Lock)
    # How many reads have begun, and the number of the last that succeeded.
    reads: int = 0
    last_read: int = 0


class LiveGames:
    def __init__(
        self, games: Games, clock: Clock, bot: Bot, make_way: MakeWay, most_waiting: int
    ) -> None:
        self._games = games
        self._clock = clock
        self._bot = bot
        self._make_way = make_way
        self._most_waiting = most_waiting
        self._idle: OrderedDict[int, _Followed] = OrderedDict()
        self._watched: dict[int, _Followed] = {}
        # Those two, and the games that a request is still reading.
        self._known: WeakValueDictionary[int, _Followed] = WeakValueDictionary()
        self._by_person: dict[int, list[_Waiter]] = {}
        self._loads = asyncio.Semaphore(_LOADS_AT_ONCE)
        self._beating: asyncio.Task[None] | None = None
        self.waiting = 0

    @property
    def _is_full(self) -> bool:
        return self.waiting >= self._most_waiting

    def remembered(self, game_id: int) -> Reading | None:
        """The latest reading, which may be out of date."""
        followed = self._known.get(game_id)
        return followed.reading if followed else None

    def to_wait_on(self, game_id: int) -> Reading | None:
        """The latest reading, unless it may be out of date and no wait could bring another."""
        return None if self._is_full and game_id not in self._watched else self.remembered(game_id)

    async def current(self, game_id: int) -> Reading | None:
        """Read anew even if it is unchanged, or a slower answer would tell that somebody acted."""
        return await self._load(game_id, self._follow(game_id))

    async def wait(
        self, reading: Reading, user_id: int, has_news: Callable[[Reading], bool]
    ) -> Reading | None:
        """The first reading with news, or the same after a while. None if the game is erased."""
        if self._is_full:
            raise Refusal("crowded")
        game_id = reading.scene.id
        waiter = _Waiter(has_news, reading, asyncio.get_running_loop().create_future())
        followed = self._watched[game_id] = self._follow(game_id)
        own = self._by_person.setdefault(user_id, [])
        own.append(waiter)
        # The oldest makes way, because a closed app leaves its request behind.
        for older in own[:-WAITS_A_PERSON]:
            if not older.woken.done():
                older.woken.set_result(False)
        followed.waiters.add(waiter)
        self.waiting += 1
        if self._beating is None or self._beating.done():
            self._beating = asyncio.create_task(self._beat())
        try:
            await asyncio.wait([waiter.woken], timeout=LONGEST_WAIT)
        finally:
            self.waiting -= 1
            followed.waiters.remove(waiter)
            own.remove(waiter)
            if not own:
                del self._by_person[user_id]
        if not waiter.woken.done():
            return reading
        if not waiter.woken.result():
            raise Refusal("too_fast")
        return followed.reading

    def _follow(self, game_id: int) -> _Followed:
        if followed := self._watched.get(game_id):
            return followed
        followed = self._known.setdefault(game_id, _Followed())
        self._set_idle(game_id, followed)
        return followed

    def _set_idle(self, game_id: int, followed: _Followed) -> None:
        self._idle[game_id] = followed
        self._idle.move_to_end(game_id)
        while len(self._idle) > _IDLE_GAMES:
            self._idle.popitem(last=False)

    async def _load(self, game_id: int, followed: _Followed) -> Reading | None:
        """After a restart all apps ask at once, so presses go first and a table shares a read."""
        too_early = followed.reads
        async with followed.loading:
            if followed.last_read <= too_early:
                crowded = self._loads.locked()
                async with self._loads:
                    if crowded:
                        await self._make_way(_PATIENCE)
                    followed.reads += 1
                    await self._read(game_id, followed)
                    followed.last_read = followed.reads
            return followed.reading

    async def _read(self, game_id: int, followed: _Followed) -> None:
        rows = await by_id(GameRow, game_id)
        game = None
        # The runtime reports a game that cannot be read, which must not hide the others.
        with suppress(BrokenGame):
            game = await self._games.load(Work(self._clock.now()), rows[0]) if rows else None
        if game is None:
            followed.stamp, followed.reading, followed.entries = None, None, []
            return
        since = followed.entries[-1].number + 1 if followed.entries else 0
        # The journal is read after the row, and may be ahead of it by now.
        newer, until = await journal.stored(game_id, since), game.session.table.entries
        # A game that has been blanked for somebody's sake has no entries any more.
        followed.entries = [e for e in (*followed.entries, *newer) if e.number < until]
        notices = journal.notices(followed.entries)
        followed.reading = Reading(game, notices, self._bot.username, followed.reading)
        followed.stamp = Stamp.of(rows[0])

    async def _beat(self) -> None:
        loop = asyncio.get_running_loop()
        turns, due = itertools.cycle(range(_TURNS)), loop.time()
        while self._watched:
            turn, due = next(turns), max(due + BEAT / _TURNS, loop.time() - _PATIENCE)
            await asyncio.sleep(due - loop.time())
            watched = {i: followed for i, followed in self._watched.items() if i % _TURNS == turn}
            for game_id in [i for i, followed in watched.items() if not followed.waiters]:
                del watched[game_id]
                self._set_idle(game_id, self._watched.pop(game_id))
            try:
                found = await stamps(list(watched))
            except Exception as error:
                # The runtime reports an outage, and the requests simply go on waiting.
                log.debug("Cannot look for changes: %s", type(error).__name__)
                continue
            for game_id, followed in watched.items():
                await self._tell(game_id, followed, found.get(game_id), due + _PATIENCE)

    async def _tell(
        self, game_id: int, followed: _Followed, stamp: Stamp | None, by: float
    ) -> None:
        loop = asyncio.get_running_loop()
        try:
            if stamp != followed.stamp:
                await self._make_way(by - loop.time())
                await self._load(game_id, followed)
            for waiter in [w for w in followed.waiters if w.checked is not followed.reading]:
                await self._make_way(by - loop.time())
                if (reading := followed.reading) and not waiter.has_news(reading):
                    waiter.checked = reading
                elif not waiter.woken.done():
                    waiter.woken.set_result(True)
        except Exception as error:
            # One game's fault is its viewers' alone, and their requests report it.
            for waiter in followed.waiters:
                if not waiter.woken.done():
                    waiter.woken.set_exception(error)
