"""The way to the Bot API: python-telegram-bot over aiohttp, which is far cheaper than httpx."""

import asyncio
import os
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar, cast

import aiohttp
from telegram import Bot
from telegram.error import BadRequest, InvalidToken, NetworkError, RetryAfter, TimedOut
from telegram.request import BaseRequest, RequestData

from tgbot.errors import StartupError
from tgbot.runtime.metrics import Metrics
from tgbot.settings import Settings

T = TypeVar("T")
RawUpdate = dict[str, Any]

UPDATE_KINDS = ("message", "edited_message", "callback_query", "my_chat_member")
POLL_SIZE = 100
_TELEGRAM = "https://api.telegram.org"
_CONNECTIONS = 32
_TIMEOUT = 10.0
_TRIES = 6

os.environ.setdefault("PTB_TIMEDELTA", "1")  # or reading RetryAfter.retry_after warns


class AiohttpRequest(BaseRequest):
    def __init__(self, connections: int, metrics: Metrics) -> None:
        self._connections = connections
        self._metrics = metrics
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return _TIMEOUT

    async def initialize(self) -> None:
        connector = aiohttp.TCPConnector(limit=self._connections)
        self._session = aiohttp.ClientSession(connector=connector)

    async def shutdown(self) -> None:
        if self._session:
            await self._session.close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: object = None,
        write_timeout: object = None,
        connect_timeout: object = None,
        pool_timeout: object = None,
    ) -> tuple[int, bytes]:
        assert self._session
        seconds = read_timeout if isinstance(read_timeout, int | float) else _TIMEOUT
        timeout = aiohttp.ClientTimeout(total=seconds)
        try:
            async with self._session.request(
                method, url, timeout=timeout, allow_redirects=False, **_body(request_data)
            ) as response:
                if response.status == 429:
                    self._metrics.floods.inc()
                return response.status, await response.read()
        except TimeoutError:
            raise TimedOut from None
        except aiohttp.ClientError as error:
            # Its text can hold the address, and the address holds the token.
            raise NetworkError(type(error).__name__) from None


def _body(data: RequestData | None) -> dict[str, Any]:
    if data is None:
        return {}
    if not data.contains_files:
        return {"json": data.parameters}
    form = aiohttp.FormData(data.json_parameters)
    for name, (filename, content, mime_type) in data.multipart_data.items():
        form.add_field(name, content, filename=filename, content_type=mime_type)
    return {"data": form}


class Api(Bot):
    async def call(self, method: str, parameters: dict[str, Any]) -> Any:
        """Plain JSON in and out. Building the library's objects costs more than the request."""
        return await self._post(method, parameters)

    async def get_raw_updates(self, offset: int | None, wait: int) -> list[RawUpdate]:
        """Unparsed, since `get_updates` fails a whole batch for one malformed update."""
        data = {
            "offset": offset,
            "timeout": wait,
            "limit": POLL_SIZE,
            "allowed_updates": UPDATE_KINDS,
        }
        batch = await self._post("getUpdates", data, read_timeout=wait + _TIMEOUT)
        return [
            raw
            for raw in cast(list[Any], batch)
            if isinstance(raw, dict) and isinstance(raw.get("update_id"), int)
        ]


def make_api(settings: Settings, metrics: Metrics) -> Api:
    if not settings.bot_token:
        raise StartupError("BOT_TOKEN is not set. Get one from @BotFather and put it in .env.")
    root = settings.bot_api_url or _TELEGRAM
    return Api(
        settings.bot_token,
        base_url=f"{root}/bot",
        base_file_url=f"{root}/file/bot",
        request=AiohttpRequest(_CONNECTIONS, metrics),
        get_updates_request=AiohttpRequest(1, metrics),
    )


def is_hiccup(error: Exception) -> bool:
    """Whether the same call may well work in a moment. A BadRequest is a NetworkError too."""
    return isinstance(error, NetworkError | RetryAfter) and not isinstance(error, BadRequest)


async def insist(call: Callable[[], Awaitable[T]], speed: float) -> T:
    """Repeats a call through a few hiccups, the first time at once."""
    for tried in range(_TRIES - 1):
        try:
            return await call()
        except Exception as error:
            if not is_hiccup(error):
                raise
        await asyncio.sleep(0.1 * tried**2 / speed)
    return await call()


async def sign_in(api: Api, settings: Settings) -> None:
    server = "the server at BOT_API_URL" if settings.bot_api_url else "Telegram"
    try:
        await insist(api.initialize, settings.bot_speed)
    except InvalidToken:
        raise StartupError(f"BOT_TOKEN was rejected by {server}. Ask @BotFather for it.") from None
    except Exception as error:
        cause = str(error)[:80] if is_hiccup(error) else "not a Bot API answer"
        cause = cause.replace(settings.bot_token, "***")
        raise StartupError(f"Cannot reach {server} ({cause}).") from None
