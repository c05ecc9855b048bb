"""Pictures by key: drawn off the event loop, and uploaded once if they never change."""

import asyncio
from collections.abc import Awaitable, Callable

from telegram import Message
from telegram.error import BadRequest

from tgbot.platform.store.database import Database
from tgbot.platform.store.models import PictureRow

Draw = Callable[[str], bytes]
SendPhoto = Callable[[str | bytes], Awaitable[Message]]
SendPicture = Callable[[str, SendPhoto], Awaitable[Message]]
_LONGEST_WAIT = 3  # seconds; words matter more than their picture


class Pictures:
    def __init__(self, database: Database, draw: Draw) -> None:
        self._database = database
        self._draw = draw
        self._uploads: dict[str, asyncio.Event] = {}

    async def send(self, key: str, send_photo: SendPhoto) -> Message:
        """Calls `send_photo` with the picture's file id, or else with its bytes."""
        if ":" in key:
            return await send_photo(await self._drawn(key))
        if key in self._uploads:
            await asyncio.wait_for(self._uploads[key].wait(), _LONGEST_WAIT)
            return await self._send_fixed(key, send_photo)
        first = self._uploads[key] = asyncio.Event()
        try:
            return await self._send_fixed(key, send_photo)
        finally:
            first.set()

    async def _send_fixed(self, key: str, send_photo: SendPhoto) -> Message:
        if known := await PictureRow.get_or_none(key=key):
            try:
                return await send_photo(known.file_id)
            except BadRequest as error:
                if "file" in error.message.lower():  # ids do not outlive a change of bot
                    await known.delete()
                raise
        message = await send_photo(await self._drawn(key))
        if message.photo:
            row = PictureRow(key=key, file_id=message.photo[-1].file_id)
            await self._database.transact(
                lambda: PictureRow.bulk_create([row], ignore_conflicts=True)
            )
        return message

    async def _drawn(self, key: str) -> bytes:
        return await asyncio.wait_for(asyncio.to_thread(self._draw, key), _LONGEST_WAIT)
