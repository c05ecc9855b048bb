"""Telegram's flood limits, as budgets. No IO.

A call is counted when its answer arrives, which is never before Telegram counted it.
"""

import math
from collections import deque

_MARGIN = 1.02
_CHAT_BURST = 3
_GROUP_PER_MINUTE = 20
_OVERALL_PER_SECOND = 30
# Status edits stop short of a group's budget, and are spread over the minute.
_STATUS_PER_MINUTE = 12
_STATUS_GAP = 4


class ChatPace:
    def __init__(self, chat_id: int, speed: float) -> None:
        self._second = _MARGIN / speed
        self._is_group = chat_id < 0
        self._recent: deque[float] = deque(maxlen=_GROUP_PER_MINUTE)
        self._rested_at = 0.0  # when the whole burst is available again
        self._status_at = 0.0
        self._held_until = 0.0

    def free_at(self, *, yields: bool) -> float:
        burst = _CHAT_BURST - yields
        at = max(self._held_until, self._rested_at - (burst - 1) * self._second)
        if self._is_group:
            budget = _STATUS_PER_MINUTE if yields else _GROUP_PER_MINUTE
            if len(self._recent) >= budget:
                at = max(at, self._recent[-budget] + 60 * self._second)
            if yields:
                at = max(at, self._status_at)
        return at

    def spend(self, now: float, *, yields: bool) -> None:
        # The sliver keeps rounding from putting the last call of a burst just after `now`.
        self._rested_at = max(self._rested_at, now - 1e-5) + self._second
        self._recent.append(now)
        if yields:
            self._status_at = now + _STATUS_GAP * self._second

    def hold(self, until: float) -> None:
        self._held_until = until

    def is_forgettable(self, now: float) -> bool:
        return now > max(self._held_until, self._rested_at + 60 * self._second)


class OverallPace:
    def __init__(self, speed: float) -> None:
        self._second = _MARGIN / speed
        self._recent: deque[float] = deque(maxlen=_OVERALL_PER_SECOND)

    def free_at(self, in_flight: int) -> float:
        budget = _OVERALL_PER_SECOND - in_flight
        if budget <= 0:
            return math.inf
        return self._recent[-budget] + self._second if len(self._recent) >= budget else 0.0

    def spend(self, now: float) -> None:
        self._recent.append(now)
