"""The time zone in which a chat's dates are given."""

from tgbot.chat.core.call import Call
from tgbot.platform.store.models import GroupRow
from tgbot.repository.people import preferences_of


async def zone_of(call: Call) -> str | None:
    group = await GroupRow.get_or_none(id=call.chat.id)
    return (group and preferences_of(group).zone) or call.person.zone
