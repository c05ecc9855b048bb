"""Telegram's flood limits, as budgets. No IO.

A call is counted when its answer arrives, which is never before Telegram counted it.
"""

import math
from collections import deque

from tgbot.platform.delivery.operations import Budget

_MARGIN = 1.02
_CHAT_BURST = 3
_OVERALL_PER_SECOND = 30
# A group takes 20 writes a minute. Each budget stops short of the one above it.
_GROUP_PER_MINUTE = {Budget.FULL: 20, Budget.STATUS: 17, Budget.CHATTER: 14}
# Both lower budgets are spread over the minute, so that neither stops for long.
_STATUS_BURST = 3
_STATUS_GAP = 5
_CHATTER_BURST = 6
_CHATTER_GAP = 8


class _Window:
    """The times of the latest calls."""

    def __init__(self, span: float, most: int) -> None:
        self._span = span
        self._times: deque[float] = deque(maxlen=most)

    def free_at(self, allowed: int) -> float:
        return self._times[-allowed] + self._span if len(self._times) >= allowed else 0.0

    def spend(self, now: float) -> None:
        self._times.append(now)


class _Bucket:
    """A leaky bucket, kept as the time at which it will be empty."""

    def __init__(self, gap: float) -> None:
        self._gap = gap
        self.empty_at = 0.0

    def free_at(self, burst: int) -> float:
        return self.empty_at - (burst - 1) * self._gap

    def spend(self, now: float) -> None:
        # The sliver keeps rounding from putting the last call of a burst just after `now`.
        self.empty_at = max(self.empty_at, now - 1e-5) + self._gap


class ChatPace:
    def __init__(self, chat_id: int, speed: float) -> None:
        second = _MARGIN / speed
        self._minute = 60 * second
        self._is_group = chat_id < 0
        self._burst = _Bucket(second)
        # Telegram does not publish this limit, so it is taken to be that of messages.
        self._deletions = _Bucket(second)
        self._writes = _Window(self._minute, _GROUP_PER_MINUTE[Budget.FULL])
        self._status = _Bucket(_STATUS_GAP * second)
        self._chatter = _Bucket(_CHATTER_GAP * second)

    def free_at(self, budget: Budget) -> float:
        if budget is Budget.UNMETERED:
            return 0.0
        if budget is Budget.DELETION:
            return self._deletions.free_at(_CHAT_BURST)
        limits = [self._burst.free_at(_CHAT_BURST - (budget is not Budget.FULL))]
        if self._is_group:
            limits.append(self._writes.free_at(_GROUP_PER_MINUTE[budget]))
            if budget is Budget.STATUS:
                limits.append(self._status.free_at(_STATUS_BURST))
            elif budget is Budget.CHATTER:
                limits.append(self._chatter.free_at(_CHATTER_BURST))
        return max(limits)

    def spend(self, now: float, budget: Budget) -> None:
        if budget is Budget.DELETION:
            self._deletions.spend(now)
            return
        self._burst.spend(now)
        if self._is_group:
            self._writes.spend(now)
            if budget is Budget.CHATTER:
                self._chatter.spend(now)
            elif budget is Budget.STATUS:
                self._status.spend(now)

    def is_forgettable(self, now: float) -> bool:
        return now > max(self._burst.empty_at, self._deletions.empty_at) + self._minute


class OverallPace:
    def __init__(self, speed: float) -> None:
        self._writes = _Window(_MARGIN / speed, _OVERALL_PER_SECOND)

    def free_at(self, in_flight: int) -> float:
        allowed = _OVERALL_PER_SECOND - in_flight
        return self._writes.free_at(allowed) if allowed > 0 else math.inf

    def spend(self, now: float) -> None:
        self._writes.spend(now)
