"""Changing a group's preferences, from any front end. A change also reaches its open game."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import msgspec

from tgbot.errors import Refusal
from tgbot.platform.delivery.work import Work
from tgbot.platform.store.models import GameRow, GroupRow
from tgbot.repository import saved
from tgbot.repository.games import Games, open_game_in
from tgbot.repository.people import lock_group, preferences_of
from tgbot.session.core.events import MajorityPending, of_kind
from tgbot.session.core.pace import Pace
from tgbot.session.core.people import Caller
from tgbot.session.core.preferences import Preferences
from tgbot.session.hosting import authority
from tgbot.session.hosting.draft import Draft
from tgbot.session.hosting.tools import ChangePreferences
from tgbot.session.seating.absence import Seen


@asynccontextmanager
async def editing(
    games: Games,
    work: Work,
    chat_id: int,
    caller: Caller,
    request: str = "",
    *,
    for_anyone: bool = False,
) -> AsyncIterator[Draft]:
    """Saves the draft on leaving the block. Raises `Refusal` if the caller may not change it.

    With a `request`, the players' majority may make the change if the host is gone. A change that
    is `for_anyone` needs no rank between games.
    """
    group = await lock_group(chat_id)
    row = await open_game_in(chat_id)
    if row is None:
        if not for_anyone and not authority.is_in_charge(caller, group.host_id):
            raise Refusal("admin_only")
        draft = Draft(preferences_of(group), await latest_pace(chat_id), 0, work.now)
        yield draft
        await save(group, draft.preferences)
        return
    async with games.open(work, row.id) as game:
        table = game.session.table
        if not request:
            authority.require_host(game.session, caller)
        draft = Draft(preferences_of(group), table.pace, len(table.players), work.now)
        yield draft
        events = game.run(ChangePreferences(caller, draft.preferences, request))
        game.run(Seen(caller.id, in_public=True))
    if pending := of_kind(events, MajorityPending):
        raise Refusal("majority", asked=pending[0].asked, needed=pending[0].needed)
    await save(group, draft.preferences)


async def save(group: GroupRow, preferences: Preferences) -> None:
    group.preferences = msgspec.json.encode(preferences).decode()
    await group.save(update_fields=["preferences"])


async def latest_pace(chat_id: int) -> Pace:
    """That of the group's open or last game, which its next is likely to have too."""
    row = await GameRow.filter(chat_id=chat_id).order_by("-id").only("id", "state").first()
    with suppress(msgspec.DecodeError, ValueError):
        return saved.loads(row.state).table.pace if row else Pace.DAY
    return Pace.DAY
