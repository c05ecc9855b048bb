"""Joining from a group that hides its members, where Telegram will not say who is in it.

A deep link can be guessed or passed on. A button in the group can be pressed only from inside.
"""

from tgbot.chat.core.call import Call
from tgbot.chat.core.pages.buttons import Action, Page, press
from tgbot.chat.core.place import Place
from tgbot.errors import Refusal
from tgbot.language.catalog import catalog
from tgbot.platform.delivery.message import OutgoingMessage, Previous, Urgency
from tgbot.platform.store.models import SlotRow
from tgbot.repository import saved

# Seconds, after which the button may have scrolled out of sight.
_POST_AGAIN_AFTER = 900


async def ask_for_proof(call: Call) -> None:
    """Stands in for a deep link's handler. It names no group, since a stranger may be asking."""
    row = await call.work.lock_game(call.number(0))
    if row is None:
        raise Refusal("not_a_member")
    stored, slot = saved.loads(row.state), f"{row.id}:proof"
    recently = call.work.now - _POST_AGAIN_AFTER
    if not await SlotRow.exists(chat_id=row.chat_id, name=slot, updated_at__gt=recently):
        langs = catalog().languages(stored.table.languages)
        button = press(langs.label("button.proof"), Action.PROOF, row.id, style="primary")
        post = OutgoingMessage(
            row.chat_id,
            str(langs("proof.post")),
            [[button]],
            Place.of(stored.chat).thread_id,
            slot,
            silent=True,
            urgency=Urgency.CHATTER,
            previous=Previous.DELETE,
        )
        call.work.send(post)
    call.send(Page(call.lang("proof.ask")))
