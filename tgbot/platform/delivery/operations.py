"""One thing to do in a chat, and what came of it. No IO."""

from enum import IntEnum, StrEnum
from typing import NamedTuple

from msgspec import Struct, field

from tgbot.platform.delivery.message import OutgoingMessage, Urgency


class Kind(StrEnum):
    SEND = "send"
    EDIT = "edit"
    CLEAR_BUTTONS = "clear_buttons"
    DELETE = "delete"
    PIN = "pin"
    UNPIN = "unpin"
    REACT = "react"
    TAG = "tag"


class Budget(IntEnum):
    """How much of a chat's flood limit a call may use."""

    FULL = 0
    STATUS = 1
    CHATTER = 2
    UNMETERED = 3  # pins, reactions and tags
    DELETION = 4  # a limit of its own in the chat, and a share of the bot's


# The priority of deletions, which use only what everything else leaves.
SPARE = 12
_DEFERRED = 11


class Wakeup(NamedTuple):
    """Tells the sender that a chat has something waiting."""

    chat_id: int
    priority: int  # lowest first
    budget: Budget
    not_before: float


class SlotState(Struct, frozen=True):
    """The message that a slot names. Without a `message_id` it is gone."""

    message_id: int | None = None
    digest: str = ""
    captioned: bool = False
    pinned: bool = False


class Operation(Struct, eq=False):
    """A kind that has no content uses `message` for its chat, slot and urgency alone."""

    kind: Kind
    message: OutgoingMessage
    target: int | None = None  # a message's id, or for a tag a user's
    value: str = ""  # the reaction or the tag
    attempts: int = 0  # counted for operations with a target, which fail on their own
    held: bool = False  # the chat has been reported lost over this operation
    slot_state: SlotState | None = None  # None if the slot is unknown
    row_ids: list[int] = field(default_factory=list)  # the first one holds the operation
    hands_over: bool = False  # an edit of a message whose slot the next send takes
    batch: list["Operation"] = field(default_factory=list)  # deletions that share this one's call

    @property
    def is_chatter(self) -> bool:
        return self.message.urgency is Urgency.CHATTER

    @property
    def budget(self) -> Budget:
        if self.kind is Kind.DELETE and self.target is not None:
            return Budget.DELETION
        if self.hands_over or self.kind not in (Kind.SEND, Kind.EDIT, Kind.CLEAR_BUTTONS):
            return Budget.UNMETERED
        if self.is_chatter:
            return Budget.CHATTER
        is_status = self.message.urgency is Urgency.STATUS and not self.message.opens_window
        return Budget.STATUS if is_status else Budget.FULL

    @property
    def wakeup(self) -> Wakeup:
        message = self.message
        # A live game's post goes before a slow game's question. Screens go last, because their
        # edits merge while they wait, and talk only piles up.
        rank = {Urgency.QUESTION: 0, Urgency.POST: 1, Urgency.CHATTER: 4, Urgency.STATUS: 8}
        priority = _DEFERRED if message.defers else rank[message.urgency] + 2 * (not message.live)
        if self.budget is Budget.DELETION:
            priority = SPARE
        return Wakeup(message.chat_id, priority, self.budget, message.not_before or 0.0)


class Outcome(Struct, frozen=True):
    operation: Operation
    done: bool = True  # made or given up on; otherwise it gets another turn
    slot_state: SlotState | None = None  # if it changed
    follow_ups: tuple[Operation, ...] = ()


def own_slot(message_id: int) -> str:
    """For a message that no other slot names."""
    return f"message {message_id}"


def aimed_at(kind: Kind, chat_id: int, target: int, value: str = "", html: str = "") -> Operation:
    """An operation on a message or a member that is known by id."""
    urgency = Urgency.POST if kind in (Kind.PIN, Kind.REACT) else Urgency.STATUS
    return Operation(kind, OutgoingMessage(chat_id, html, urgency=urgency), target, value)
