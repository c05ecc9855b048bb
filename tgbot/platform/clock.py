"""Time, as the bot sees it. Windows, pacing and timers all ask one injected clock."""

import asyncio
import time
from collections.abc import Callable

_WATCH_EVERY = 1
_SMALLEST_JUMP = 1


class Clock:
    """The machine's time, in seconds since the epoch. It can be set back."""

    def __init__(self) -> None:
        self.on_jump: set[Callable[[], None]] = set()

    def now(self) -> float:
        return time.time()

    def real_delay(self, when: float) -> float | None:
        """Real seconds until `when`, or None if only a jump can bring it."""
        return max(0.0, when - self.now())

    async def watch(self) -> None:
        """Calls `on_jump` whenever the machine's time is set. Runs until it is cancelled."""
        offset = time.time() - time.monotonic()
        while True:
            await asyncio.sleep(_WATCH_EVERY)
            before, offset = offset, time.time() - time.monotonic()
            if abs(offset - before) > _SMALLEST_JUMP:
                self._jumped()

    async def sleep(self, seconds: float) -> None:
        until = self.now() + seconds
        rung = asyncio.Event()
        alarm = Alarm(self, rung.set)
        try:
            while self.now() < until:
                rung.clear()
                alarm.set(until)
                await rung.wait()
        finally:
            alarm.set(None)

    def _jumped(self) -> None:
        for listener in list(self.on_jump):
            listener()


class SkippingClock(Clock):
    """Runs in real time, and can be moved."""

    def __init__(self) -> None:
        super().__init__()
        self._skipped = 0.0

    def now(self) -> float:
        return time.time() + self._skipped

    def advance(self, seconds: float) -> None:
        self.advance_to(self.now() + seconds)

    def advance_to(self, when: float) -> None:
        if when > self.now():
            self._move(when)
            self._jumped()

    def set_back(self, seconds: float) -> None:
        self._move(self.now() - seconds)
        self._jumped()

    def _move(self, when: float) -> None:
        self._skipped = when - time.time()


class FrozenClock(SkippingClock):
    """Stands still until it is moved."""

    def __init__(self, start: float = 1_800_000_000.0) -> None:
        super().__init__()
        self._now = start

    def now(self) -> float:
        return self._now

    def real_delay(self, when: float) -> float | None:
        return 0.0 if when <= self._now else None

    def _move(self, when: float) -> None:
        self._now = when


class Alarm:
    """Calls `ring` once, when its time comes or the clock jumps. The callee checks the time."""

    def __init__(self, clock: Clock, ring: Callable[[], None]) -> None:
        self._clock = clock
        self._callback = ring
        self._handle: asyncio.TimerHandle | None = None

    def set(self, when: float | None) -> None:
        """Replaces the time set before; None turns the alarm off."""
        if self._handle:
            self._handle.cancel()
            self._handle = None
        self._clock.on_jump.discard(self._ring)
        if when is None:
            return
        self._clock.on_jump.add(self._ring)
        if (delay := self._clock.real_delay(when)) is not None:
            self._handle = asyncio.get_running_loop().call_later(delay, self._ring)

    def _ring(self) -> None:
        self.set(None)
        self._callback()
