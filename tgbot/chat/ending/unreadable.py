"""Telling a group about a game that may be past reading."""

from contextlib import suppress

import msgspec

from tgbot.chat.lobby.pages import new_game_rows
from tgbot.language.catalog import catalog
from tgbot.platform.delivery.message import OutgoingMessage
from tgbot.platform.delivery.work import Work
from tgbot.platform.store.models import GameRow, GroupRow
from tgbot.session.core import table as core_table


async def tell_of_closing(work: Work, row: GameRow, key: str) -> None:
    group = await GroupRow.get_or_none(id=row.chat_id)
    languages, thread_id = tuple(group.spoken.split() if group else ()), None
    with suppress(msgspec.DecodeError, ValueError):
        table = core_table.loads(row.state)
        languages, thread_id = table.languages, table.thread_id
    langs = catalog().languages(languages)
    text = str(langs(key, game=row.id))
    work.send(OutgoingMessage(row.chat_id, text, new_game_rows(langs), thread_id))
    work.unpin(row.chat_id, f"{row.id}:board")
