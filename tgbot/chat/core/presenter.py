"""The order in which a transaction's events are told."""

from tgbot.chat.core import outdated
from tgbot.chat.core.changes import Changes
from tgbot.chat.core.guard import tolerating_failure
from tgbot.chat.core.output import Output
from tgbot.chat.ending import posts as ending_posts
from tgbot.chat.hosting import announcements
from tgbot.chat.hosting import posts as hosting_posts
from tgbot.chat.lobby import post
from tgbot.chat.plans import alerts
from tgbot.chat.questions import invitations, prompts
from tgbot.chat.round import closing, posts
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
                await outdated.present(out, changes)
        for event in game.events:
            with tolerating_failure("an announcement"):
                announcements.announce(event, out)
        with tolerating_failure("the host's posts"):
            hosting_posts.present(out, changes)
        with tolerating_failure("the lobby"):
            await post.present(out, changes)
        if session.dealt:
            with tolerating_failure("the group's posts"):
                posts.present(out, changes)
            with tolerating_failure("the absent and the dead"):
                alerts.present_first(out, changes)
            with tolerating_failure("the seats on offer"):
                await hosting_posts.present_offers(out, changes)
        if session.dealt and session.is_open:
            with tolerating_failure("the prompts"):
                prompts.present(out, changes)
            with tolerating_failure("the day's offers"):
                invitations.present(out, changes)
            with tolerating_failure("the alerts"):
                await alerts.present(out, changes)
        if not session.is_open:
            with tolerating_failure("the ending"):
                await ending_posts.present(out, changes)
                invitations.take_back(out)
