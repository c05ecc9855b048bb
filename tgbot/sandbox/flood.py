"""Telegram's flood limits.

That on deletions is unpublished. Here they have a chat's pace of their own, and share the bot's.
"""

import math
from collections import defaultdict, deque
from collections.abc import Callable

from tgbot.sandbox.errors import too_many_requests

CHAT_BURST = 3
GROUP_PER_MINUTE = 20
OVERALL_PER_SECOND = 30

# A sender that keeps exactly to a limit must not be refused for a rounding error.
_ROUNDING = 1e-4


class FloodControl:
    """`speed` divides every interval; `retry_after` is in whole seconds of the injected clock."""

    def __init__(self, now: Callable[[], float], speed: float, enabled: bool) -> None:
        self.enabled = enabled
        self._now = now
        self._second = 1 / speed
        # Leaky buckets, each kept as the time at which it will be empty.
        self._overall_empty = -math.inf
        self._latest = -math.inf
        self._chat_empty: dict[tuple[int, bool], float] = {}
        self._group_writes: dict[int, deque[float]] = defaultdict(
            lambda: deque(maxlen=GROUP_PER_MINUTE)
        )

    def admit(self, chat_id: int, *, deletion: bool = False) -> None:
        """Counts one call, or refuses it with a 429 and counts nothing."""
        if not self.enabled:
            return
        now, second = self._now(), self._second
        if now < self._latest:  # the injected clock was set back, which Telegram's never is
            self._overall_empty = -math.inf
            self._chat_empty.clear()
            self._group_writes.clear()
        self._latest = now
        chat_empty = max(self._chat_empty.get((chat_id, deletion), now), now) + second
        overall_empty = max(self._overall_empty, now) + second / OVERALL_PER_SECOND
        allowed_at = max(chat_empty - CHAT_BURST * second, overall_empty - second)
        is_group_write = chat_id < 0 and not deletion
        if is_group_write and len(writes := self._group_writes[chat_id]) == GROUP_PER_MINUTE:
            allowed_at = max(allowed_at, writes[0] + 60 * second)
        if (wait := allowed_at - now - _ROUNDING * second) > 0:
            raise too_many_requests(math.ceil(wait))
        self._chat_empty[chat_id, deletion] = chat_empty
        self._overall_empty = overall_empty
        if is_group_write:
            self._group_writes[chat_id].append(now)
