"""What a job does besides ORM writes. All of it commits with the job, or none of it."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple, Protocol, TypeVar

import regex
from msgspec.structs import replace
from telegram.constants import ReactionEmoji

from tgbot.platform.delivery import outbox
from tgbot.platform.delivery.message import OutgoingMessage
from tgbot.platform.delivery.operations import Budget, Kind, Operation, Wakeup, aimed_at, own_slot
from tgbot.platform.store.models import GameRow
from tgbot.platform.store.sql import by_id

T = TypeVar("T")

_TOAST_LIMIT = 200
_TAG_LIMIT = 16
_EMOJI = regex.compile(r"[\p{Extended_Pictographic}\p{RI}\p{Emoji_Modifier}\u200d\u20e3\ufe0f]")
_REACTIONS = frozenset(emoji.value for emoji in ReactionEmoji)


class Toast(NamedTuple):
    text: str = ""
    alert: bool = False


class Work:
    def __init__(self, now: float) -> None:
        self.now = now
        self.answer = Toast()
        self.games: dict[int, GameRow] = {}
        self.wakeups: list[Wakeup] = []
        self.followups: list[Followup] = []
        self._operations: list[Operation] = []

    def after_commit(self, task: "Followup") -> None:
        """Runs `task` in the background once this job has committed. A crash loses it."""
        self.followups.append(task)

    async def lock_game(self, game_id: int) -> GameRow | None:
        """The game's row, locked until the commit; the same object each time.

        The caller saves it. Its `wake_at` is armed after the commit.
        """
        if game_id not in self.games:
            if not 0 <= game_id < 2**63:  # a forged button can carry any number
                return None
            rows = await by_id(GameRow, game_id, lock=True)
            if not rows:
                return None
            self.games[game_id] = rows[0]
        return self.games[game_id]

    def toast(self, text: str, alert: bool = False) -> None:
        """Answers the press, once the job has committed."""
        text = text.replace("\0", "")
        units = text.encode("utf-16-le", "replace")
        if len(units) > 2 * _TOAST_LIMIT:
            text = units[: 2 * (_TOAST_LIMIT - 1)].decode("utf-16-le", "ignore") + "…"
        self.answer = Toast(text, alert)

    def send(self, message: OutgoingMessage) -> None:
        self._operations.append(Operation(Kind.SEND, message))

    def edit(self, message: OutgoingMessage) -> None:
        if not message.slot:
            raise ValueError("An edit needs a slot")
        self._operations.append(Operation(Kind.EDIT, message))

    def delete(self, chat_id: int, message_id: int) -> None:
        self._operations.append(aimed_at(Kind.DELETE, chat_id, message_id))

    def delete_slot(self, chat_id: int, slot: str) -> None:
        """Deletes the slot's message. One that is too old to delete loses its buttons."""
        self.retire(OutgoingMessage(chat_id, "", slot=slot))

    def retire(self, message: OutgoingMessage) -> None:
        """Deletes the message of this slot, or drops it if it is still waiting.

        One that is too old to delete gets this text, and no buttons.
        """
        if not message.slot:
            raise ValueError("Retiring needs a slot")
        bare = OutgoingMessage(
            message.chat_id,
            message.html,
            slot=message.slot,
            live=message.live,
            defers=message.defers,
        )
        self._operations.append(Operation(Kind.DELETE, bare))

    def react(
        self,
        chat_id: int,
        message_id: int,
        emoji: str | None,
        otherwise: OutgoingMessage | None = None,
    ) -> None:
        """Replaces the bot's reaction with one from Telegram's list; without an emoji, clears it.

        Where the reaction cannot be set, the old one is cleared and `otherwise` is sent.
        """
        emoji = (emoji or "").replace("\ufe0f", "")  # the list has the bare forms only
        if emoji and emoji not in _REACTIONS:
            raise ValueError(f"Telegram has no reaction {emoji}")
        reaction = aimed_at(Kind.REACT, chat_id, message_id, emoji)
        if otherwise:
            reaction.message = replace(
                reaction.message, otherwise=(otherwise,), game_id=otherwise.game_id
            )
        self._operations.append(reaction)

    def tag(self, chat_id: int, user_id: int, text: str) -> None:
        """Shows as much of `text` beside a member's name as Telegram takes. "" clears it."""
        tag = " ".join(_EMOJI.sub("", text).split())[:_TAG_LIMIT].rstrip()
        self._operations.append(aimed_at(Kind.TAG, chat_id, user_id, tag))

    def unpin(self, chat_id: int, slot: str) -> None:
        self._operations.append(Operation(Kind.UNPIN, OutgoingMessage(chat_id, "", slot=slot)))

    async def adopt(self, chat_id: int, message_id: int) -> str:
        """A slot for a message that is known only by its id, so that it can be edited."""
        slot = own_slot(message_id)
        await outbox.adopt(chat_id, slot, message_id, self.now)
        return slot

    async def move_chat(self, old: int, new: int) -> None:
        """Readdresses the waiting messages and the slots of a group that became a supergroup."""
        if old == new:
            return
        await self.flush()
        await outbox.move_chat(old, new)
        self.wakeups.append(Wakeup(new, 0, Budget.UNMETERED, 0.0))

    async def forget_chat(self, chat_id: int) -> None:
        """Drops the chat's slots and the messages queued for it so far."""
        await self.flush()
        await outbox.forget_chat(chat_id, self.now)

    async def forget_game(self, game_id: int) -> None:
        """Drops the game's slots and the messages queued for it so far."""
        await self.flush()
        await outbox.forget_game(game_id)

    async def delivered_at(self, game_id: int) -> float | None:
        """When the game's latest `opens_window` message was sent or given up on.

        None while any is still waiting, and 0.0 if there never was one. A private chat that has
        stalled does not count.
        """
        await self.flush()
        return await outbox.delivered_at(game_id, self.now)

    async def flush(self) -> None:
        operations, self._operations = self._operations, []
        await outbox.add(operations, self.now)
        self.wakeups += (operation.wakeup for operation in operations)


Job = Callable[[Work], Awaitable[None]]
"""Runs inside one transaction, never touches the network, and may be run again."""


class Transact(Protocol):
    """Runs a job in a transaction of its own, and returns its result."""

    async def __call__(self, job: Callable[[Work], Awaitable[T]], /) -> T: ...


Followup = Callable[[Transact], Awaitable[None]]
"""Work that may use the network, and so runs between transactions."""
