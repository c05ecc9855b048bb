"""People who wait: for a group's next lobby, or for a seat in the game that it is playing."""

from tgbot.platform.store.models import MemberRow
from tgbot.repository import people
from tgbot.session.core.people import Person

NEXT_GAME, SEAT = "waiting", "standby"


async def add(chat_id: int, user_id: int, kind: str) -> None:
    await MemberRow.get_or_create(chat_id=chat_id, user_id=user_id, kind=kind)


async def remove(chat_id: int, user_id: int, kind: str) -> bool:
    """False if they were not waiting."""
    return bool(await MemberRow.filter(chat_id=chat_id, user_id=user_id, kind=kind).delete())


async def for_a_seat(chat_id: int) -> list[Person]:
    rows = await MemberRow.filter(chat_id=chat_id, kind=SEAT)
    return list((await people.load(row.user_id for row in rows)).values())


async def take_all(chat_id: int) -> list[Person]:
    """Empties both lists, as a new lobby has room for everybody."""
    rows = MemberRow.filter(chat_id=chat_id, kind__in=(NEXT_GAME, SEAT))
    waiting = await people.load({row.user_id for row in await rows})
    await rows.delete()
    return list(waiting.values())
