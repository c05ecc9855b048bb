"""From an update to its job, by a python-telegram-bot `Application` that has no updater.

The library's updater acknowledges an update before it is handled, so the runtime fetches instead.
"""

import re
from collections.abc import Sequence
from typing import Any

from telegram import Bot, Message, MessageEntity, Update
from telegram.ext import (
    Application,
    BaseHandler,
    CallbackQueryHandler,
    CommandHandler,
    ContextTypes,
    MessageHandler,
)

from tgbot.chat.core.call import Call
from tgbot.chat.core.context import Context, Dispatch, current
from tgbot.chat.core.filters import GROUP, OUR_COMMAND, PRIVATE, DeepLink
from tgbot.chat.core.limits import Limits
from tgbot.chat.core.route import Route, call_job, refuse
from tgbot.errors import Refusal
from tgbot.language.parsing.commands import TypedCommand, parse_command
from tgbot.platform.clock import Clock
from tgbot.platform.delivery.work import Job
from tgbot.repository.games import Games

Handlers = Sequence[BaseHandler[Any, Any, Any]]


class Routes:
    """The handlers in the order in which they are tried, and their names, for the menus."""

    def __init__(self, buttons: Handlers, commands: Handlers, others: Handlers) -> None:
        self.buttons = [_action(handler) for handler in buttons]
        self.group: list[str] = []
        self.private: list[str] = []
        self.links: list[str] = []
        self.exact: set[str] = set()
        for handler in commands:
            assert isinstance(handler, CommandHandler) and isinstance(handler.callback, Route)
            if isinstance(handler.filters, DeepLink):
                handler.callback.link = handler.filters
                self.links.append(handler.filters.kind)
            else:
                {GROUP: self.group, PRIVATE: self.private}[handler.filters] += handler.commands
            if handler.callback.exact:
                self.exact |= handler.commands
        self.handlers: Handlers = [
            *buttons,
            CallbackQueryHandler(refuse("unknown_button")),
            *commands,
            CommandHandler(self.group, refuse("group_only"), PRIVATE),
            CommandHandler(self.private, refuse("private_only"), GROUP),
            MessageHandler(OUR_COMMAND, refuse("unknown_command", limited=True)),
            *others,
        ]


def _action(handler: object) -> str:
    assert isinstance(handler, CallbackQueryHandler) and isinstance(handler.pattern, re.Pattern)
    return str(handler.pattern.pattern).partition("<action>")[2].partition(")")[0]


class Router:
    def __init__(self, bot: Bot, games: Games, clock: Clock, routes: Routes) -> None:
        self._games = games
        self._limits = Limits(clock, games.config.speed)
        self._exact = routes.exact
        builder = Application.builder().bot(bot).updater(None).job_queue(None)
        self._application = builder.context_types(ContextTypes(Context)).build()
        self._application.add_handlers(list(routes.handlers))
        self._application.add_error_handler(_keep_error)

    async def start(self) -> None:
        await self._application.initialize()

    async def plan(self, update: Update) -> Job | None:
        command = self._command(update)
        dispatch = Dispatch(self._games, self._limits, update, command)
        token = current.set(dispatch)
        try:
            await self._application.process_update(_respelled(update, command))
        finally:
            current.reset(token)
        if dispatch.error:
            raise dispatch.error
        return dispatch.job

    def apology(self, update: Update) -> Job | None:
        """For an update that failed. Talk in a group expects no answer, and gets none."""

        async def apologise(call: Call) -> None:
            raise Refusal("failed")

        message = update.message
        asked = message and (message.chat.type == "private" or self._command(update))
        if (asked or update.callback_query) and update.effective_chat and update.effective_user:
            return call_job(self._games, update, apologise)
        return None

    def _command(self, update: Update) -> TypedCommand | None:
        return parse_command(update.message.text or "", self._exact) if update.message else None


async def _keep_error(_update: object, context: Context) -> None:
    """`process_update` would only log it, and the update would pass for handled."""
    context.dispatch.error = context.error


def _respelled(update: Update, command: TypedCommand | None) -> Update:
    """`CommandHandler` goes by Telegram's mark, which misses a full-width or run-on command."""
    if command is None or (original := update.message) is None:
        return update
    head = f"/{command.name}@{command.bot}".removesuffix("@")
    message = Message(
        original.message_id,
        original.date,
        original.chat,
        original.from_user,
        text=f"{head} {command.text}".strip(),
        entities=[MessageEntity(MessageEntity.BOT_COMMAND, 0, len(head))],
        forward_origin=original.forward_origin,
    )
    message.set_bot(update.get_bot())
    return Update(update.update_id, message)
