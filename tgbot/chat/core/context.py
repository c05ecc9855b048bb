"""The context that python-telegram-bot gives every callback.

A callback asks Telegram whatever it needs to know, and then names a job. The runtime runs that job
in a transaction, and acknowledges the update only after the commit.
"""

from collections.abc import Awaitable, Callable, Sequence
from contextvars import ContextVar
from dataclasses import dataclass

from telegram import Bot, Update
from telegram.ext import CallbackContext

from tgbot.chat.core.call import Call
from tgbot.chat.core.limits import Limits
from tgbot.language.parsing.commands import TypedCommand
from tgbot.platform.delivery.work import Job
from tgbot.repository.games import Games

# True if the writer has to keep quiet, so that the answer must not repeat them to the table.
Overhear = Callable[[Call], Awaitable[bool]]


@dataclass
class Dispatch:
    """One update on its way through the handlers."""

    games: Games
    limits: Limits
    overhear: Sequence[Overhear]
    # As it came. The handlers match a copy in which a command is spelled the standard way.
    update: Update
    command: TypedCommand | None
    job: Job | None = None
    error: Exception | None = None


current: ContextVar[Dispatch] = ContextVar("dispatch")


class Context(CallbackContext[Bot, dict[str, str], dict[str, str], dict[str, str]]):
    @property
    def dispatch(self) -> Dispatch:
        return current.get()

    @property
    def games(self) -> Games:
        return self.dispatch.games

    def commit(self, job: Job) -> None:
        self.dispatch.job = job
