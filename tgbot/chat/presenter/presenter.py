"""The order in which a transaction's events are told."""

from tgbot.chat.presenter import (
    alerts,
    announcements,
    closing,
    ending,
    hosting,
    lobby,
    menus,
    offers,
    posts,
    prompts,
)
from tgbot.chat.presenter.changes import Changes
from tgbot.chat.presenter.guard import tolerating_failure
from tgbot.chat.presenter.output import Output
from tgbot.repository.games import LoadedGame


class Presenter:
    def __init__(self, bot: str) -> None:
        self._bot = bot

    async def __call__(self, game: LoadedGame) -> None:
        out, changes, session = (
            Output(game, self._bot),
            Changes(game.session, game.events),
            game.session,
        )
        with tolerating_failure("what has closed"):
            closing.present(out, changes)
        if session.dealt:
            with tolerating_failure("the menus"):
                await menus.present(out, changes)
        for event in game.events:
            with tolerating_failure("an announcement"):
                announcements.announce(event, out)
        with tolerating_failure("the host's posts"):
            hosting.present(out, changes)
        with tolerating_failure("the lobby"):
            await lobby.present(out, changes)
        if session.dealt:
            with tolerating_failure("the group's posts"):
                posts.present(out, changes)
            with tolerating_failure("the absent and the dead"):
                alerts.present_first(out, changes)
            with tolerating_failure("the seats on offer"):
                await hosting.present_offers(out, changes)
        if session.dealt and session.is_open:
            with tolerating_failure("the prompts"):
                prompts.present(out, changes)
            with tolerating_failure("the day's offers"):
                offers.present(out, changes)
            with tolerating_failure("the alerts"):
                await alerts.present(out, changes)
        if not session.is_open:
            with tolerating_failure("the ending"):
                await ending.present(out, changes)
                offers.take_back(out)
