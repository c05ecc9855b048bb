"""Telling a group about a game that may be past reading."""

from contextlib import suppress

import msgspec

from tgbot.chat.core.pages.shortcuts import new_game_rows
from tgbot.chat.core.place import Place
from tgbot.language.catalog import catalog
from tgbot.platform.delivery.message import OutgoingMessage
from tgbot.platform.delivery.work import Work
from tgbot.platform.store.models import GameRow, GroupRow
from tgbot.repository import saved


async def tell_of_closing(work: Work, row: GameRow, key: str) -> None:
    group = await GroupRow.get_or_none(id=row.chat_id)
    languages, thread_id = tuple(group.spoken.split() if group else ()), None
    with suppress(msgspec.DecodeError, ValueError):
        stored = saved.loads(row.state)
        languages, thread_id = stored.table.languages, Place.of(stored.chat).thread_id
    langs = catalog().languages(languages)
    text = str(langs(key, game=row.id))
    work.send(OutgoingMessage(row.chat_id, text, new_game_rows(langs), thread_id))
    work.unpin(row.chat_id, f"{row.id}:board")
