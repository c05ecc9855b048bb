"""From an update to its job, by a python-telegram-bot `Application` that has no updater.

The library's updater acknowledges an update before it is handled, so the runtime fetches instead.
"""

from collections.abc import Iterable, Mapping, Sequence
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
from tgbot.chat.core.feature import Feature
from tgbot.chat.core.filters import GROUP, OUR_COMMAND, PRIVATE, DeepLink, button
from tgbot.chat.core.limits import Limits
from tgbot.chat.core.route import Route, call_job, refuse
from tgbot.errors import Refusal
from tgbot.language.parsing.commands import TypedCommand, parse_command
from tgbot.platform.clock import Clock
from tgbot.platform.delivery.work import Job
from tgbot.repository.games import Games

Handlers = Sequence[BaseHandler[Any, Any, Any]]


class Routes:
    """The features' handlers in the order in which they are tried, and their names."""

    def __init__(self, features: Sequence[Feature]) -> None:
        self.buttons = {key: route for each in features for key, route in each.buttons.items()}
        self.links = {key: route for each in features for key, route in each.links.items()}
        self.group = _by_name(each.group for each in features)
        self.private = _by_name(each.private for each in features)
        self.exact = {name for name, route in self.group.items() if route.exact}
        self.overhear = [each.overhear for each in features if each.overhear]
        for route in self.links.values():
            route.is_link = True
        self.handlers: Handlers = [
            *(CallbackQueryHandler(route, button(key)) for key, route in self.buttons.items()),
            CallbackQueryHandler(refuse("unknown_button")),
            *(CommandHandler("start", route, DeepLink(key)) for key, route in self.links.items()),
            *(CommandHandler(name, route, GROUP) for name, route in self.group.items()),
            *(CommandHandler(name, route, PRIVATE) for name, route in self.private.items()),
            CommandHandler(list(self.group), refuse("group_only"), PRIVATE),
            CommandHandler(list(self.private), refuse("private_only"), GROUP),
            MessageHandler(OUR_COMMAND, refuse("unknown_command", limited=True)),
            *(handler for each in features for handler in each.others),
        ]


def _by_name(commands: Iterable[Mapping[str, Route]]) -> dict[str, Route]:
    return {name: route for of in commands for names, route in of.items() for name in names.split()}


class Router:
    def __init__(self, bot: Bot, games: Games, clock: Clock, routes: Routes) -> None:
        self._games = games
        self._limits = Limits(clock, games.config.speed)
        self._routes = routes
        builder = Application.builder().bot(bot).updater(None).job_queue(None)
        self._application = builder.context_types(ContextTypes(Context)).build()
        self._application.add_handlers(list(routes.handlers))
        self._application.add_error_handler(_keep_error)

    async def start(self) -> None:
        await self._application.initialize()

    async def job_for(self, update: Update) -> Job | None:
        command = self._command(update)
        dispatch = Dispatch(self._games, self._limits, self._routes.overhear, update, command)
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
        return (
            parse_command(update.message.text or "", self._routes.exact) if update.message else None
        )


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
