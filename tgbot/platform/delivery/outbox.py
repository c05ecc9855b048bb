"""The outbox and the slots, as stored.

Jobs only append rows, and the sender removes exactly the rows that it has read. So an edit that
arrives while another is in flight cannot be lost, whichever process wrote it.
"""

import logging
from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from tgbot.platform.delivery.message import OutgoingMessage
from tgbot.platform.delivery.operations import Budget, Kind, Operation, Outcome, SlotState, Wakeup
from tgbot.platform.store import outbox as statements
from tgbot.platform.store.models import DeliveredRow, OutboxRow, SlotRow
from tgbot.platform.store.sql import Row

log = logging.getLogger(__name__)

VERSION = 1
_DAY = 86400
_GAMELESS_SLOT_LIFE = 30 * _DAY
_ROW_LIFE = 3 * _DAY  # longer than a game waits to be let back into its group
_CLOCK_SKEW = 1


class _Body(msgspec.Struct, omit_defaults=True):
    message: OutgoingMessage = msgspec.field(name="letter")
    target: int | None = msgspec.field(name="message_id", default=None)
    value: str = ""
    attempts: int = 0
    held: bool = False


_decode = msgspec.json.Decoder(_Body).decode


async def add(operations: Sequence[Operation], now: float) -> None:
    await statements.insert([_new_row(operation, now) for operation in operations])


async def wakeups(now: float) -> list[Wakeup]:
    return [
        Wakeup(
            row["chat_id"],
            row["priority"],
            Budget(row["yields"]),
            0.0 if _is_ahead(row["latest"], now) else row["at"],
        )
        for row in await statements.waiting_by_chat()
    ]


async def waiting(chat_id: int, now: float) -> list[Operation]:
    return [_operation(row, chat_id, now) for row in await statements.with_slots(chat_id)]


async def record(outcomes: Sequence[Outcome], now: float) -> None:
    finished = [row_id for each in outcomes if each.done for row_id in each.operation.row_ids]
    removed = await statements.remove(finished)
    await _stamp_windows(removed, now)
    present = {(row["id"], row["chat_id"]) for row in removed}
    slots, follow_ups = [], list[Operation]()
    for outcome in outcomes:
        message, state = outcome.operation.message, outcome.slot_state
        # A chat that was moved or forgotten during the call must not get its slot back.
        if outcome.done and (outcome.operation.row_ids[0], message.chat_id) not in present:
            continue
        follow_ups += outcome.follow_ups
        if state and message.slot:
            where = (message.chat_id, message.slot, message.game_id)
            flags = (int(state.captioned), int(state.pinned))
            slots.append(statements.SlotValues(*where, state.message_id, state.digest, *flags, now))
    await statements.save_slots(slots)
    await add(follow_ups, now)


async def rewrite(operation: Operation) -> None:
    """Stores what the sender has changed in an operation that is still waiting."""
    row = OutboxRow.filter(id=operation.row_ids[0])
    await row.update(body=_encode(operation), not_before=operation.wakeup.not_before)


async def release_windows(chat_id: int) -> None:
    """No window waits for the chat's present messages, or counts from their delivery."""
    await OutboxRow.filter(chat_id=chat_id, opens_window=1).update(opens_window=0)


async def delivered_at(game_id: int, now: float) -> float | None:
    at = await statements.last_delivery(game_id)
    return 0.0 if at and _is_ahead(at, now) else at


async def forget_deliveries() -> None:
    await DeliveredRow.all().delete()


async def adopt(chat_id: int, slot: str, message_id: int, now: float) -> None:
    unknown = {"digest": "", "photo": 0, "pinned": 0}
    row = SlotRow(chat_id=chat_id, name=slot, message_id=message_id, updated_at=now, **unknown)
    await SlotRow.bulk_create([row], ignore_conflicts=True)


async def move_chat(old: int, new: int) -> None:
    # Message ids mean nothing in the new chat: the slots arrive with their messages gone.
    by_message_id = [kind for kind in Kind if kind not in (Kind.SEND, Kind.EDIT, Kind.TAG)]
    await OutboxRow.filter(chat_id=old, slot=None, action__in=by_message_id).delete()
    await OutboxRow.filter(chat_id=old).update(chat_id=new)
    taken = await SlotRow.filter(chat_id=new).values_list("name", flat=True)
    await SlotRow.filter(chat_id=old, name__in=taken).delete()
    await SlotRow.filter(chat_id=old).update(chat_id=new, message_id=None)


async def forget_chat(chat_id: int, now: float) -> None:
    row_ids = [row.id for row in await OutboxRow.filter(chat_id=chat_id).only("id")]
    await _stamp_windows(await statements.remove(row_ids), now)
    await SlotRow.filter(chat_id=chat_id).delete()


async def forget_game(game_id: int) -> None:
    for model in (OutboxRow, SlotRow, DeliveredRow):
        await model.filter(game_id=game_id).delete()


async def sweep(now: float) -> None:
    await SlotRow.filter(game_id=None, updated_at__lt=now - _GAMELESS_SLOT_LIFE).delete()
    stale = now - _ROW_LIFE
    await OutboxRow.filter(created_at__lt=stale, not_before__lt=stale).delete()


async def _stamp_windows(removed: list[Row], now: float) -> None:
    games = {row["game_id"] for row in removed if row["opens_window"]} - {None}
    await statements.save_deliveries(sorted(games), now)


def _is_ahead(written_at: float, now: float) -> bool:
    """Whether the clock has been set back since, which makes the row's times meaningless."""
    return written_at > now + _CLOCK_SKEW


def _new_row(operation: Operation, now: float) -> statements.NewRow:
    message, wakeup = operation.message, operation.wakeup
    return statements.NewRow(
        version=VERSION,
        action=operation.kind.value,
        chat_id=message.chat_id,
        slot=message.slot,
        game_id=message.game_id,
        opens_window=int(message.opens_window),
        priority=wakeup.priority,
        yields=wakeup.budget.value,
        not_before=wakeup.not_before,
        created_at=now,
        body=_encode(operation),
    )


def _encode(operation: Operation) -> str:
    body = _Body(
        operation.message, operation.target, operation.value, operation.attempts, operation.held
    )
    return msgspec.json.encode(body).decode()


def _operation(row: Row, chat_id: int, now: float) -> Operation:
    try:
        if row["version"] != VERSION:
            raise ValueError
        kind, body = Kind(row["action"]), _decode(row["body"])
    except (ValueError, msgspec.DecodeError):
        log.error("Outbox row %d (version %d) cannot be read; dropped", row["id"], row["version"])
        kind, body = Kind.DELETE, _Body(OutgoingMessage(chat_id, ""))  # of no message
    state = None
    if row["digest"] is not None:
        state = SlotState(row["message_id"], row["digest"], bool(row["photo"]), bool(row["pinned"]))
    message = body.message
    if message.chat_id != chat_id:
        message = replace(message, chat_id=chat_id, reply_to=None)
    if _is_ahead(row["created_at"], now):
        message = replace(message, not_before=None)
    return Operation(
        kind, message, body.target, body.value, body.attempts, body.held, state, [row["id"]]
    )
