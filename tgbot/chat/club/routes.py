from tgbot.chat.club import history, statistics, top
from tgbot.chat.core.feature import Feature, Wiring
from tgbot.chat.core.lookups import rank
from tgbot.chat.core.no_argument import regardless
from tgbot.chat.core.pages.buttons import Action
from tgbot.chat.core.route import Route
from tgbot.platform.delivery.work import Job


async def _due(wiring: Wiring, now: float) -> list[Job]:
    return [*await top.seasons_that_end(now), *await history.games_to_date(wiring.games)]


_ANYWHERE = {"stats": Route(statistics.show), "history": Route(regardless(history.show))}
CLUB = Feature(
    buttons={
        Action.TOP: Route(top.press, rank, where="group", limited=True),
        Action.HISTORY: Route(history.press, limited=True),
    },
    group={"top": Route(top.command, rank), **_ANYWHERE},
    private=_ANYWHERE,
    due=_due,
)
