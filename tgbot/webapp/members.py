"""What Telegram says of a caller's place in a game's group, asked sparingly."""

from cachetools import TTLCache
from telegram import Bot

from tgbot.errors import Refusal
from tgbot.platform.clock import Clock
from tgbot.platform.rate_limit import RateLimit, Verdict
from tgbot.repository import membership

LOOKUPS_A_MINUTE = 30
# Somebody who has left the group can look on for this long.
REMEMBERED_FOR = 120
_MOST_REMEMBERED = 10_000


class Members:
    def __init__(self, bot: Bot, clock: Clock, speed: float) -> None:
        self._bot = bot
        self._speed = speed
        self._lookups = RateLimit(LOOKUPS_A_MINUTE, 60 / speed, clock)
        self._members = TTLCache[tuple[int, int], bool](_MOST_REMEMBERED, REMEMBERED_FOR, clock.now)
        self._admins = TTLCache[tuple[int, int], bool](_MOST_REMEMBERED, REMEMBERED_FOR, clock.now)

    async def is_member(self, chat_id: int, game_id: int, user_id: int) -> bool:
        """A no is not remembered, so that whoever joins the group is let in at once."""
        if (game_id, user_id) in self._members:
            return True
        self._count(user_id)
        try:
            found = await membership.is_member(self._bot, chat_id, game_id, user_id, self._speed)
        except membership.MembershipUnknown:
            raise Refusal("unproven", game=game_id) from None
        if found:
            self._members[game_id, user_id] = True
        return found

    async def is_admin(self, chat_id: int, user_id: int) -> bool:
        self._count(user_id)
        found = await membership.is_admin(self._bot, chat_id, user_id, self._speed)
        self._admins[chat_id, user_id] = found
        return found

    async def was_admin(self, chat_id: int, user_id: int) -> bool:
        """Good enough to decide what to show, but not what to allow."""
        known = self._admins.get((chat_id, user_id))
        return await self.is_admin(chat_id, user_id) if known is None else known

    def _count(self, user_id: int) -> None:
        if self._lookups.judge(user_id) != Verdict.ALLOW:
            raise Refusal("too_fast")
