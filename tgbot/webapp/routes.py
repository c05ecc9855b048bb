"""The Mini App's addresses, all under /app/."""

import sys
from collections.abc import Awaitable, Callable

from aiohttp import web
from telegram import Bot

from tgbot.platform.clock import Clock
from tgbot.platform.delivery.work import Transact
from tgbot.platform.settings import Settings
from tgbot.repository.games import Games
from tgbot.webapp import site
from tgbot.webapp.api import Api
from tgbot.webapp.gate import Gate
from tgbot.webapp.live import LiveGames, MakeWay
from tgbot.webapp.members import Members

Handler = Callable[[web.Request], Awaitable[web.Response]]

MOST_WAITING = 4000
# Digits enough for any id, and too few to overflow a column.
_GAME = "/app/api/games/{game:[0-9]{1,18}}"


def app_routes(
    settings: Settings, clock: Clock, games: Games, bot: Bot, transact: Transact, make_way: MakeWay
) -> list[web.RouteDef]:
    live = LiveGames(games, clock, bot, make_way, _room_for_waiting())
    api = Api(games, transact, live, Members(bot, clock, settings.bot_speed))
    guard = Gate(settings.bot_token, clock, settings.bot_speed).guard
    table: list[tuple[str, str, Handler]] = [
        ("GET", "/app", site.to_page),
        ("GET", "/app/", site.page),
        ("GET", "/app/static/{name:.+}", site.static),
        ("GET", "/app/texts.json", site.page_texts),
        ("GET", "/app/emblems.json", site.emblems),
        ("GET", "/app/figures/{key}.svg", site.figure),
        ("GET", "/app/api/me", guard(api.me)),
        ("PUT", "/app/api/me/zone", guard(api.set_zone)),
        ("GET", "/app/api/records", guard(api.records)),
        ("GET", "/app/api/reference", guard(api.default_reference)),
        ("GET", "/app/api/games", guard(api.games)),
        ("GET", _GAME, guard(api.game)),
        ("GET", f"{_GAME}/replay", guard(api.replay)),
        ("GET", f"{_GAME}/reference", guard(api.reference)),
        ("GET", f"{_GAME}/setup", guard(api.setup)),
        ("POST", f"{_GAME}/setup", guard(api.change_setup)),
        ("GET", f"{_GAME}/club", guard(api.club)),
        ("GET", f"{_GAME}/club/{{member:[0-9]{{1,18}}}}", guard(api.member)),
        ("GET", f"{_GAME}/notes", guard(api.notes)),
        ("PUT", f"{_GAME}/notes/{{seat:[0-9]{{1,2}}}}", guard(api.set_note)),
        ("POST", f"{_GAME}/answers", guard(api.answer)),
        ("POST", f"{_GAME}/plans", guard(api.plan)),
        ("POST", f"{_GAME}/statements", guard(api.statement)),
        ("GET", f"{_GAME}/reasons/{{seat:[0-9]{{1,2}}}}", guard(api.reasons)),
        ("POST", f"{_GAME}/strikes", guard(api.strike)),
        ("POST", f"{_GAME}/keys", guard(api.press_key)),
        ("POST", "/app/api/practice", guard(api.practise)),
        ("*", "/app/api/{rest:.*}", guard(api.unknown)),
    ]
    headers = site.security_headers(settings.bot_api_url)
    return [web.route(method, path, _with(headers, handler)) for method, path, handler in table]


def _with(headers: dict[str, str], handler: Handler) -> Handler:
    async def handle(request: web.Request) -> web.Response:
        response = await handler(request)
        response.headers.update(headers)
        return response

    return handle


def _room_for_waiting() -> int:
    """Viewers must never use up the descriptors that the games need, and 1,024 is a usual limit."""
    if sys.platform == "win32":
        return MOST_WAITING
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 2 * MOST_WAITING if hard == resource.RLIM_INFINITY else min(2 * MOST_WAITING, hard)
    if soft != resource.RLIM_INFINITY and soft < wanted:
        try:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
        except (OSError, ValueError):
            return soft // 2
    return wanted // 2
