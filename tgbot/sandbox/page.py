"""The chat page's routes: `serve(world, port, ChatPage(...).routes())`."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Protocol

from aiohttp import web

from tgbot.sandbox.chats import Chat, Group
from tgbot.sandbox.errors import ApiError, Json
from tgbot.sandbox.markup import utf16_length
from tgbot.sandbox.messaging import MAX_TEXT
from tgbot.sandbox.page_state import page_state
from tgbot.sandbox.params import Params
from tgbot.sandbox.people import User
from tgbot.sandbox.service import Service

STATIC = Path(__file__).parent / "static"

# The page hears of a jump of the clock within this many seconds, even if nothing is posted.
_CLOCK_REFRESH = 1
_POLICY = "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'"


class Guide(Protocol):
    """What the page needs from whoever knows the bot."""

    async def hint(self) -> str:
        """What to do now, as a key of strings.json."""

    async def skip_ahead(self, player: User) -> None: ...


class ChatPage:
    """Shows one group beside the private chat of whichever of `players` the visitor picks."""

    def __init__(self, service: Service, group: Group, players: Sequence[User]) -> None:
        self._service = service
        self._group = group
        self._players = players
        self._guide: Guide | None = None
        self._opened = service.now()
        self._actions = {
            "say": self._say,
            "press": self._press,
            "open": self._open,
            "skip": self._skip,
        }

    @contextmanager
    def guided_by(self, guide: Guide) -> Iterator[None]:
        """The server is up before the bot and after it. A tab left open waits for this."""
        self._guide = guide
        try:
            yield
        finally:
            self._guide = None

    def _guide_on_duty(self) -> Guide:
        if self._guide is None:
            raise web.HTTPServiceUnavailable(text="The bot is not running.")
        return self._guide

    def routes(self) -> list[web.AbstractRouteDef]:
        return [
            web.get("/", self._index),
            web.get("/state", self._state),
            web.get("/photos/{id}", self._photo),
            web.post("/actions/{action:" + "|".join(self._actions) + "}", self._act),
            web.static("/static", STATIC),
        ]

    async def _index(self, request: web.Request) -> web.FileResponse:
        return web.FileResponse(STATIC / "index.html", headers={"Content-Security-Policy": _POLICY})

    async def _state(self, request: web.Request) -> web.Response:
        """A long poll: the chats come only if they differ from the version `seen`."""

        def is_news() -> bool:
            return self._version() != request.query.get("seen")

        await self._service.changed.wait_for(is_news, _CLOCK_REFRESH)
        guide, state = self._guide_on_duty(), None
        if is_news():
            hint = await guide.hint()
            state = page_state(self._service, self._group, self._players) | {"hint": hint}
        body = {"now": self._service.now(), "version": self._version(), "state": state}
        return web.json_response(body, headers={"Cache-Control": "no-store"})

    def _version(self) -> str:
        """Starts with the opening time, so that a tab left open notices a new sandbox."""
        chats = sum(player.private.revision for player in self._players) + self._group.revision
        return f"{self._opened}/{chats + self._service.profile_revision}"

    async def _photo(self, request: web.Request) -> web.Response:
        photo = self._service.photos.get(request.match_info["id"])
        if photo is None:
            raise web.HTTPNotFound(text="There is no such photo.")
        return web.Response(body=photo.data, content_type=photo.mime_type)

    async def _act(self, request: web.Request) -> web.Response:
        try:
            params = await Params.read(request)
            return web.json_response(await self._actions[request.match_info["action"]](params))
        except (ApiError, ValueError) as error:
            return web.json_response({"error": str(error)}, status=400)

    async def _say(self, params: Params) -> Json:
        text = params.text("text")
        if utf16_length(text) > MAX_TEXT:
            raise ValueError(f"a message holds at most {MAX_TEXT} characters")
        player = self._player(params)
        player.say(self._chat(player, params), text)
        return {}

    async def _press(self, params: Params) -> Json:
        player = self._player(params)
        message = self._chat(player, params).by_id.get(params.number("message"))
        if message is None:
            raise ValueError("that message no longer exists")
        press = player.press_data(message, params.text("data"))
        with suppress(TimeoutError):
            await press
        return {"toast": press.toast, "alert": press.alert, "url": press.url}

    async def _open(self, params: Params) -> Json:
        self._player(params).open_link(params.text("url"))
        return {}

    async def _skip(self, params: Params) -> Json:
        await self._guide_on_duty().skip_ahead(self._player(params))
        return {}

    def _player(self, params: Params) -> User:
        for player in self._players:
            if player.id == params.number("player"):
                return player
        raise ValueError("that is not one of this page's players")

    def _chat(self, player: User, params: Params) -> Chat:
        for chat in (self._group, player.private):
            if chat.id == params.number("chat"):
                return chat
        raise ValueError(f"{player.name} is not in that chat")
