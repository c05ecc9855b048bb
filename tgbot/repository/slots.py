"""Which of a game's messages are on somebody's screen, or on their way there."""

from collections.abc import Collection

from tgbot.platform.store.models import OutboxRow, SlotRow


async def shown(game_id: int, names: Collection[str]) -> set[tuple[int, str]]:
    """The chat and name of each of these slots that has a message."""
    waiting = await OutboxRow.filter(game_id=game_id, slot__in=names).values_list("chat_id", "slot")
    # Second, so that a message which is sent in between is found here.
    sent = SlotRow.filter(game_id=game_id, name__in=names, message_id__isnull=False)
    return {(chat, name) for chat, name in (*waiting, *await sent.values_list("chat_id", "name"))}


async def release(chat_id: int, message_id: int, names: Collection[str]) -> None:
    """None of these slots names this message any more."""
    await SlotRow.filter(chat_id=chat_id, message_id=message_id, name__in=names).delete()


async def assign(game_id: int, chat_id: int, message_id: int, name: str, now: float) -> int | None:
    """Has the slot name a message that is already sent. Returns the one that it named before."""
    slot = SlotRow.filter(chat_id=chat_id, name=name)
    before = await slot.first()
    await slot.delete()
    unknown = {"digest": "", "photo": 0, "pinned": 0}
    where = {"game_id": game_id, "chat_id": chat_id, "message_id": message_id}
    row = SlotRow(name=name, updated_at=now, **where, **unknown)
    await SlotRow.bulk_create([row], ignore_conflicts=True)
    return before.message_id if before else None
