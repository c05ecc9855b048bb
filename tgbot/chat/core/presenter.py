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


_IN_A_LOBBY = (Turn.CLOSING, Turn.ANNOUNCEMENTS)
_ONCE_DEALT = (*_IN_A_LOBBY, Turn.NEWS, Turn.AFTER_NEWS)


def _turns(session: Session) -> tuple[Turn, ...]:
    if not session.is_open:
        return *(_ONCE_DEALT if session.dealt else _IN_A_LOBBY), Turn.ENDING
    return (*_ONCE_DEALT, Turn.QUESTIONS, Turn.AFTER_QUESTIONS) if session.dealt else _IN_A_LOBBY


class Presenter:
    def __init__(self, bot: str, shows: Mapping[Pace, Mapping[Turn, Sequence[Show]]]) -> None:
        self._bot = bot
        self._shows = shows

    async def __call__(self, game: LoadedGame) -> None:
        out, changes = Output(game, self._bot), Changes(game.session, game.events)
        shows = self._shows[out.table.pace]
        for turn in _turns(game.session):
            for show in shows[turn]:
                with tolerating_failure(show.__module__):
                    if waiting := show(out, changes):
                        await waiting
