"""How time passes for a party: sped up beside real processes, or under a frozen clock."""

import asyncio
import heapq
import itertools
import time

_GLANCE = 0.03  # real seconds
# More than the longest chain of tasks that wake each other between two of a party's waits.
_TURNS_TO_REST = 8


class SpedUp:
    def __init__(self, speed, glance=_GLANCE):
        self._speed, self._glance = speed, glance

    def now(self):
        return time.time() * self._speed

    async def sleep(self, seconds):
        await asyncio.sleep(seconds / self._speed)

    async def glance(self):
        await asyncio.sleep(self._glance)


class Frozen:
    """The bot does all that it can before the clock moves, so it is never behind."""

    def __init__(self, village):
        self._village = village
        self._sleepers, self._order = [], itertools.count()
        self._settled = asyncio.Event()

    def now(self):
        return self._village.clock.now()

    async def sleep(self, seconds):
        woken = asyncio.Event()
        heapq.heappush(self._sleepers, (self.now() + seconds, next(self._order), woken))
        await woken.wait()

    async def glance(self):
        await self._settled.wait()

    async def run(self, play):
        """Moves the clock from one thing to the next, until `play` is over and all is sent."""
        village, playing = self._village, asyncio.ensure_future(play)
        while True:
            await self._come_to_rest()
            if playing.done():
                break
            row = await village.row()
            woken_at = self._sleepers[0][0] if self._sleepers else None
            due = filter(None, (woken_at, row and row.wake_at, village.runtime.next_send_at()))
            village.clock.advance_to(max(min(due), self.now()))
            if woken_at and woken_at <= self.now():
                heapq.heappop(self._sleepers)[-1].set()
        await playing
        await village.deliver()

    async def _come_to_rest(self):
        await _let_others_run()
        while True:
            await self._village.settle()
            settled, self._settled = self._settled, asyncio.Event()
            settled.set()
            await _let_others_run()
            if self._village.world.is_quiet:
                return


async def _let_others_run():
    for _ in range(_TURNS_TO_REST):
        await asyncio.sleep(0)
