"""Pictures by key: drawn off the event loop, and uploaded once if they never change."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from telegram.error import BadRequest

from tgbot.store.database import Database
from tgbot.store.models import PictureRow
from tgbot.store.sql import query

Draw = Callable[[str], bytes]
Message = dict[str, Any]
_PATIENCE = 3  # seconds; words matter more than their picture


class Pictures:
    def __init__(self, database: Database, draw: Draw) -> None:
        self._database = database
        self._draw = draw
        self._uploads: dict[str, asyncio.Event] = {}

    async def send(self, key: str, post: Callable[[str | bytes], Awaitable[Message]]) -> Message:
        """Calls `post` with the picture's file id, or else with its bytes."""
        if ":" in key:
            return await post(await self._drawn(key))
        if key in self._uploads:
            await asyncio.wait_for(self._uploads[key].wait(), _PATIENCE)
            return await self._send_fixed(key, post)
        first = self._uploads[key] = asyncio.Event()
        try:
            return await self._send_fixed(key, post)
        finally:
            first.set()

    async def _send_fixed(
        self, key: str, post: Callable[[str | bytes], Awaitable[Message]]
    ) -> Message:
        if known := await PictureRow.get_or_none(key=key):
            try:
                return await post(known.file_id)
            except BadRequest as error:
                if "file" in error.message.lower():  # ids do not outlive a change of bot
                    await known.delete()
                raise
        message = await post(await self._drawn(key))
        if sizes := message.get("photo"):
            sql = "INSERT INTO picture (key, file_id) VALUES (?, ?) ON CONFLICT DO NOTHING"
            await self._database.transact(lambda: query(sql, key, sizes[-1]["file_id"]))
        return message

    async def _drawn(self, key: str) -> bytes:
        return await asyncio.wait_for(asyncio.to_thread(self._draw, key), _PATIENCE)
