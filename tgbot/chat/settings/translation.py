"""`/translate on|off`."""

from tgbot.chat.core.call import Call
from tgbot.chat.core.pages.buttons import Page
from tgbot.chat.settings.editing import editing
from tgbot.errors import Refusal
from tgbot.language import vocabulary
from tgbot.platform.delivery.message import OutgoingMessage
from tgbot.platform.store.models import GroupRow
from tgbot.repository.people import preferences_of


async def switch(call: Call, on: bool) -> None:
    """The group agrees to one server. If the operator names another, translation stops."""
    host = call.games.config.translation_host
    if on and not host:
        raise Refusal("no_translator")
    async with editing(call) as draft:
        draft.preferences.translate_at = host if on else ""
    text = (await call.langs())("translation.on" if on else "translation.off", host=host)
    # Not an answer that may be dropped: everybody's words are at stake.
    call.work.send(OutgoingMessage(call.chat.id, str(text), thread_id=call.thread_id))


async def translate(call: Call) -> None:
    if call.text:
        on = vocabulary.on_or_off(call.text)
        if on is None:
            raise Refusal("translate_usage")
        await switch(call, on)
        return
    if not (host := call.games.config.translation_host):
        raise Refusal("no_translator")
    group = await GroupRow.get_or_none(id=call.chat.id)
    is_on = group is not None and preferences_of(group).translate_at == host
    langs = await call.langs()
    call.send(Page(langs("translation.on" if is_on else "translation.offer", host=host)))
