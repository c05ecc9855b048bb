"""Counting what each person asks of the bot, over a sliding window."""

import math
from dataclasses import dataclass
from enum import Enum, auto

from cachetools import TLRUCache
from pyrate_limiter import InMemoryBucket, Rate, RateItem

from tgbot.platform.clock import Clock

_PEOPLE_REMEMBERED = 100_000


class Verdict(Enum):
    ALLOW = auto()
    REFUSE = auto()
    # They have been refused once already. Answering a flood would be a flood of our own.
    IGNORE = auto()


@dataclass
class _Sender:
    bucket: InMemoryBucket
    refused: bool = False


class RateLimit:
    """Kept in each process's memory: it guards the bot, and nothing depends on it."""

    def __init__(self, allowed: int, seconds: float, clock: Clock) -> None:
        self._rate = Rate(allowed, math.ceil(seconds * 1000))
        self._clock = clock
        self._latest = 0.0
        self._senders = TLRUCache[int, _Sender](
            _PEOPLE_REMEMBERED, lambda _key, _value, now: now + seconds, clock.now
        )

    def judge(self, sender_id: int) -> Verdict:
        now = self._clock.now()
        if now < self._latest:  # the clock has been set back
            self._senders.clear()
        self._latest, milliseconds = now, int(now * 1000)
        sender = self._senders.get(sender_id) or _Sender(InMemoryBucket([self._rate]))
        sender.bucket.leak(milliseconds)
        if sender.bucket.put(RateItem("", milliseconds)):
            self._senders[sender_id], sender.refused = sender, False
            return Verdict.ALLOW
        warned, sender.refused = sender.refused, True
        return Verdict.IGNORE if warned else Verdict.REFUSE
