"""The way to the Bot API: python-telegram-bot over aiohttp, which is far cheaper than httpx."""

import functools
import os
import ssl
from collections.abc import Awaitable, Callable
from typing import Any

import aiohttp
import certifi
from telegram import Bot
from telegram.error import InvalidToken, NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData

from tgbot.errors import StartupError
from tgbot.platform.retry import is_transient, retry
from tgbot.platform.runtime.metrics import Metrics
from tgbot.platform.runtime.updates import readable
from tgbot.platform.settings import Settings

_TELEGRAM = "https://api.telegram.org"
_CONNECTIONS = 32
_TIMEOUT = 10.0
# Telegram sits out short flood waits before it answers, and delivers a message even after its
# sender has hung up. Giving up early would post the message twice.
_SEND_TIMEOUT = 90.0
_UNREAD = {"reply_markup", "entities", "caption_entities", "reply_to_message"}

os.environ.setdefault("PTB_TIMEDELTA", "1")  # or reading RetryAfter.retry_after warns


def client_session(settings: Settings, url: str) -> aiohttp.ClientSession:
    """A session for the server at `url`, through `HTTPS_PROXY` if that applies to it."""
    encrypted = url.lower().startswith("https:")
    connector = aiohttp.TCPConnector(limit=_CONNECTIONS, ssl=_authorities() if encrypted else True)
    return aiohttp.ClientSession(
        connector=connector, proxy=settings.proxy_for(url), cookie_jar=aiohttp.DummyCookieJar()
    )


@functools.cache
def _authorities() -> ssl.SSLContext:
    """The system's, which some installs of Python lack, and certifi's."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


class AiohttpRequest(BaseRequest):
    def __init__(
        self,
        settings: Settings,
        metrics: Metrics,
        timeout: float = _TIMEOUT,
        before_each: Callable[[], Awaitable[None]] | None = None,
    ) -> None:
        self._settings = settings
        self._metrics = metrics
        self._timeout = timeout
        self._before_each = before_each
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return self._timeout

    async def initialize(self) -> None:
        self._session = self._session or client_session(self._settings, _root(self._settings))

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
        if self._before_each:
            await self._before_each()
        seconds = read_timeout if isinstance(read_timeout, int | float) else self._timeout
        timeout = aiohttp.ClientTimeout(total=seconds, sock_connect=_TIMEOUT)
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


class _UpdatesRequest(AiohttpRequest):
    @staticmethod
    def parse_json_payload(payload: bytes) -> dict[str, Any]:
        """For one malformed update, `get_updates` would fail its whole batch and log the texts."""
        answer = BaseRequest.parse_json_payload(payload)
        if isinstance(batch := answer.get("result"), list):
            answer["result"] = [update for raw in batch if (update := readable(raw))]
        return answer


class _SendingRequest(AiohttpRequest):
    @staticmethod
    def parse_json_payload(payload: bytes) -> dict[str, Any]:
        """Our own message comes back, and the library would build each of its buttons again."""
        answer = BaseRequest.parse_json_payload(payload)
        if isinstance(sent := answer.get("result"), dict):
            answer["result"] = {name: sent[name] for name in sent.keys() - _UNREAD}
        return answer


def _body(data: RequestData | None) -> dict[str, Any]:
    if data is None:
        return {}
    if not data.contains_files:
        return {"json": data.parameters}
    form = aiohttp.FormData(data.json_parameters)
    for name, (filename, content, mime_type) in data.multipart_data.items():
        form.add_field(name, content, filename=filename, content_type=mime_type)
    return {"data": form}


def make_bot(settings: Settings, metrics: Metrics) -> Bot:
    return _bot(settings, AiohttpRequest(settings, metrics), _UpdatesRequest(settings, metrics))


def make_sending_bot(
    settings: Settings, metrics: Metrics, confirm_lead: Callable[[], Awaitable[None]]
) -> Bot:
    """For the outbox. It has connections of its own, so that slow sends hold up no toast.

    It need not sign in: `async with bot.request` opens and closes it.
    """
    request = _SendingRequest(settings, metrics, _SEND_TIMEOUT, confirm_lead)
    return _bot(settings, request, request)


def _bot(settings: Settings, request: BaseRequest, updates_request: BaseRequest) -> Bot:
    if not settings.bot_token:
        raise StartupError("BOT_TOKEN is not set. Get one from @BotFather and put it in .env.")
    return Bot(
        settings.bot_token,
        base_url=f"{_root(settings)}/bot",
        base_file_url=f"{_root(settings)}/file/bot",
        request=request,
        get_updates_request=updates_request,
    )


def _root(settings: Settings) -> str:
    return settings.bot_api_url or _TELEGRAM


async def sign_in(bot: Bot, settings: Settings) -> None:
    server = "the server at BOT_API_URL" if settings.bot_api_url else "Telegram"
    proxied = " through HTTPS_PROXY" if settings.proxy_for(_root(settings)) else ""
    try:
        await retry(bot.initialize, settings.bot_speed)
    except InvalidToken:
        raise StartupError(f"BOT_TOKEN was rejected by {server}. Ask @BotFather for it.") from None
    except Exception as error:
        cause = str(error)[:80] if is_transient(error) else "not a Bot API answer"
        cause = cause.replace(settings.bot_token, "***")
        raise StartupError(f"Cannot reach {server}{proxied} ({cause}).") from None
