"""The callback that turns a command, a press or a message into a `Call` inside a transaction."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from telegram import Chat, Message, Update, User

from game.model.questions import RefusedError
from tgbot.chat.core import edits, hidden_members
from tgbot.chat.core.call import Call, Handler, Standing
from tgbot.chat.core.context import Context, Overhear
from tgbot.chat.core.lookups import Asker, Lookup
from tgbot.chat.core.pages.buttons import read_press
from tgbot.errors import Refusal
from tgbot.language.catalog import catalog
from tgbot.language.parsing.names import person_name
from tgbot.language.parsing.speech import command_name
from tgbot.platform.delivery.work import Job, Work
from tgbot.platform.rate_limit import Verdict
from tgbot.platform.store.models import PersonRow
from tgbot.platform.store.sql import by_id
from tgbot.repository.games import Games
from tgbot.repository.membership import MembershipUnknown

_FROM_TELEGRAM = ("name", "username", "telegram_language", "reachable")


class Route:
    """Runs the `lookups`, which may use the network, and then the handler in a transaction.

    A button works only `where` it says, and counts as a command if it is `limited`. An `exact`
    command takes no digits after its name: `/cancel1` is then some other command.
    """

    def __init__(
        self,
        handler: Handler,
        *lookups: Lookup,
        where: Literal["group", "private", "any"] = "any",
        limited: bool = False,
        exact: bool = False,
    ) -> None:
        self.handler = handler
        self.lookups = lookups
        self.where = where
        self.limited = limited
        self.exact = exact
        # Set by the wiring.
        self.is_link = False

    async def __call__(self, _matched: Update, context: Context) -> None:
        update = context.dispatch.update
        user, chat = update.effective_user, update.effective_chat
        if user is None or chat is None or (route := self._admit(update, context)) is None:
            return
        values, text = self._arguments(update, context)
        sender = _sender_chat(update)
        # An anonymous admin writes in the group's own name.
        standing = Standing(is_admin=sender is not None and sender.id == chat.id)
        asker = Asker(context.bot, chat, user.id, values, context.games.config.speed)
        handler = route.handler
        try:
            for lookup in route.lookups:
                await lookup(asker, standing)
        except MembershipUnknown:
            handler = hidden_members.ask_for_proof
        overhear = context.dispatch.overhear
        context.commit(call_job(context.games, update, handler, standing, values, text, overhear))

    def _admit(self, update: Update, context: Context) -> "Route | None":
        """This route, one that refuses, or None for silence."""
        assert update.effective_chat and update.effective_user
        here = "private" if update.effective_chat.type == Chat.PRIVATE else "group"
        if self.where not in (here, "any"):
            return refuse("unknown_button")
        if self.limited or context.args is not None:
            limit = context.dispatch.limits.commands
        elif here == "private" and not update.callback_query:
            limit = context.dispatch.limits.relays
        else:
            return self
        verdict = limit.judge((_sender_chat(update) or update.effective_user).id)
        if verdict == Verdict.IGNORE and not update.callback_query:
            # It gets no answer, but the group has read it.
            return Route(_ignore) if here == "group" else None
        return self if verdict == Verdict.ALLOW else refuse("too_fast")

    def _arguments(self, update: Update, context: Context) -> tuple[list[str], str]:
        if press := update.callback_query:
            return read_press(press.data or "")[1], ""
        command = context.dispatch.command
        text = command.text if command and context.args is not None else ""
        return (text.split("_")[1:], "") if self.is_link else ([], text)


async def _ignore(call: Call) -> None:
    pass


def refuse(key: str, *, limited: bool = False) -> Route:
    async def handler(call: Call) -> None:
        raise Refusal(key, bot=call.bot)

    return Route(handler, limited=limited)


def call_job(
    games: Games,
    update: Update,
    handler: Handler,
    standing: Standing | None = None,
    values: list[str] | None = None,
    text: str = "",
    overhear: Sequence[Overhear] = (),
) -> Job:
    user, chat, message = update.effective_user, update.effective_chat, update.effective_message
    assert user and chat
    pressed, private = bool(update.callback_query), chat.type == Chat.PRIVATE
    anonymous = _sender_chat(update) is not None

    async def job(work: Work) -> None:
        if message and not (pressed or private) and not await edits.is_new(message, work.now):
            return
        call = Call(
            games,
            update.get_bot().username,
            work,
            chat,
            message if isinstance(message, Message) else None,
            pressed,
            await _person(user, private=private, remember=not anonymous),
            anonymous,
            replace(standing) if standing else Standing(),
            list(values or ()),
            text,
        )
        answered = _aside(call) if any([await hear(call) for hear in overhear]) else call
        try:
            await handler(answered if _only_looks_up(call) else call)
        except Refusal as refusal:
            await answered.refuse(refusal)
        except RefusedError as refused:
            await answered.refuse(Refusal(refused.reason))

    return job


def _sender_chat(update: Update) -> Chat | None:
    """The group or channel in whose name a message was written."""
    message = update.message or update.edited_message
    return message.sender_chat if message else None


async def _person(user: User, *, private: bool, remember: bool) -> PersonRow:
    stored = await by_id(PersonRow, user.id)
    person = stored[0] if stored else PersonRow(id=user.id, name="", telegram_language="")
    before = [getattr(person, field) for field in _FROM_TELEGRAM]
    person.username = user.username or ""
    if user.full_name != person.name:
        person.name = person_name(user.full_name)
    if user.language_code or not stored:
        person.telegram_language = catalog().match(user.language_code)
    person.reachable = person.reachable or private
    if remember and before != [getattr(person, field) for field in _FROM_TELEGRAM]:
        await person.save(update_fields=_FROM_TELEGRAM if stored else None)
    return person


def _aside(call: Call) -> Call:
    """The same call, answered in private. An answer must not repeat the dead to the table."""
    return replace(call, chat=Chat(call.user_id, Chat.PRIVATE), message=None)


def _only_looks_up(call: Call) -> bool:
    return not call.pressed and command_name((call.message and call.message.text) or "") == "rules"
