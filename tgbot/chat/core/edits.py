"""Tells a real edit from a reaction, which Telegram also sends as an edit of the message.

No text is stored, only a digest. It is keyed with the bot's token, which the database does not
hold, so that guessing at short messages gets a reader of the database nowhere.
"""

import hmac

from telegram import Message

from tgbot.platform.store.models import DigestRow
from tgbot.platform.store.talk import keep_digest

_LIFE = 7 * 86400


async def is_new(message: Message, now: float) -> bool:
    """Whether it says something that it did not say before. An unknown message's edit does not."""
    key = f"{message.chat.id}:{message.message_id}"
    media = message.photo[-1] if message.photo else message.effective_attachment
    said = f"{key} {getattr(media, 'file_unique_id', '')} {message.text or message.caption or ''}"
    digest = hmac.new(message.get_bot().token.encode(), said.encode(), "sha256").hexdigest()[:16]
    known = await DigestRow.get_or_none(key=key) if message.edit_date else None
    if known is None:
        await keep_digest(key, digest, now)
        return not message.edit_date
    return bool(await DigestRow.filter(key=key).exclude(digest=digest).update(digest=digest))


async def sweep(now: float) -> None:
    await DigestRow.filter(at__lt=now - _LIFE).delete()
