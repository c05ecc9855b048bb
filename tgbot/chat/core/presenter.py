"""The order in which a transaction's events are told."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from enum import Enum, auto

from tgbot.chat.core.changes import Changes
from tgbot.chat.core.guard import tolerating_failure
from tgbot.chat.core.output import Output
from tgbot.repository.games import LoadedGame
from tgbot.session.core.pace import Pace
from tgbot.session.core.session import Session

Show = Callable[[Output, Changes], Awaitable[None] | None]


class Turn(Enum):
    # Taking down what is no longer true.
    CLOSING = auto()
    # What the host and the lobby have to say.
    ANNOUNCEMENTS = auto()
    # In a dealt game: the group's news, and then what follows from it.
    NEWS = auto()
    AFTER_NEWS = auto()
    # In a running one. Questions come late, so that each is the last thing in its chat.
    QUESTIONS = auto()
    AFTER_QUESTIONS = auto()
    # In one that has stopped.
    ENDING = auto()

    def comes(self, session: Session) -> bool:
        if self in (Turn.NEWS, Turn.AFTER_NEWS):
            return session.dealt is not None
        if self in (Turn.QUESTIONS, Turn.AFTER_QUESTIONS):
            return session.dealt is not None and session.is_open
        return self != Turn.ENDING or not session.is_open


class Presenter:
    def __init__(self, bot: str, shows: Mapping[Pace, Mapping[Turn, Sequence[Show]]]) -> None:
        self._bot = bot
        self._shows = shows

    async def __call__(self, game: LoadedGame) -> None:
        out, changes = Output(game, self._bot), Changes(game.session, game.events)
        for turn, shows in self._shows[out.table.pace].items():
            for show in shows if turn.comes(game.session) else ():
                with tolerating_failure(show.__module__):
                    if waiting := show(out, changes):
                        await waiting
