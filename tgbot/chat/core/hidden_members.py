"""Joining from a group that hides its members, where Telegram will not say who is in it.

A deep link can be guessed or passed on. A button in the group can be pressed only from inside.
"""

from dataclasses import replace

from telegram import Chat

from tgbot.chat.core.call import Call, Standing
from tgbot.chat.core.pages.buttons import Action, Page, press
from tgbot.chat.lobby import joining
from tgbot.errors import Refusal
from tgbot.language.catalog import catalog
from tgbot.platform.delivery.message import OutgoingMessage, Previous, Urgency
from tgbot.platform.store.models import GameRow, MemberRow, SlotRow
from tgbot.repository.membership import proof_kind
from tgbot.session.core import table as core_table

# Seconds, after which the button may have scrolled out of sight.
_POST_AGAIN_AFTER = 900


async def ask_for_proof(call: Call) -> None:
    """Stands in for a deep link's handler. It names no group, since a stranger may be asking."""
    row = await call.work.lock_game(call.number(0))
    if row is None:
        raise Refusal("not_a_member")
    table, slot = core_table.loads(row.state), f"{row.id}:proof"
    recently = call.work.now - _POST_AGAIN_AFTER
    if not await SlotRow.exists(chat_id=row.chat_id, name=slot, updated_at__gt=recently):
        langs = catalog().languages(table.languages)
        button = press(langs.label("button.proof"), Action.PROOF, row.id, style="primary")
        post = OutgoingMessage(
            row.chat_id,
            str(langs("proof.post")),
            [[button]],
            table.thread_id,
            slot,
            silent=True,
            urgency=Urgency.CHATTER,
            previous=Previous.DELETE,
        )
        call.work.send(post)
    call.send(Page(call.lang("proof.ask")))


async def prove(call: Call) -> None:
    """Counts for this game alone, since such a group does not say when somebody leaves."""
    row = await GameRow.get_or_none(id=call.number(0), chat_id=call.chat.id)
    if row is None:
        raise Refusal("no_such_game")
    member = {"chat_id": row.chat_id, "user_id": call.user_id}
    await MemberRow.filter(**member, kind__startswith=proof_kind("")).delete()
    await MemberRow.create(None, **member, kind=proof_kind(row.id))
    if row.status == "lobby" and call.person.reachable:
        private = Chat(call.user_id, Chat.PRIVATE)
        standing = Standing(is_member=True)
        await joining.join(
            replace(call, chat=private, message=None, pressed=False, standing=standing)
        )
        call.toast(call.lang("joined.toast"))
    else:
        call.toast(call.lang("proof.noted"), alert=True)
