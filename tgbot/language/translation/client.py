"""A client for `/chat/completions` that bounds its time, its queue and what it takes back."""

import asyncio
import math
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from http import HTTPStatus
from typing import Self
from urllib.parse import urlsplit

import aiohttp
import regex

from tgbot.language.language import Language
from tgbot.language.translation import replies
from tgbot.language.translation.dialect import Dialect
from tgbot.language.translation.prompt import Context, instructions
from tgbot.platform.clock import Clock
from tgbot.platform.settings import Settings

LONGEST_LINE = 600
LONGEST_TRANSLATION = 2400

_REFUSALS = (HTTPStatus.BAD_REQUEST, HTTPStatus.UNPROCESSABLE_ENTITY)
_BUSY = (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE)
_LONGEST_PAUSE = 3600  # so that one wild header does not end translation until a restart
# Telegram makes these tappable wherever they stand, and they would come in the bot's name.
_TAPPABLE = regex.compile(
    r"(?<![a-z0-9<])[/@][a-z_][a-z0-9_]*|[a-z]+://[!-~]*|(?:[a-z0-9-]+\.)+[a-z]{2,}", flags=regex.I
)


class TranslationError(Exception):
    """Its text names the cause, and holds nothing that a player or the server wrote."""


@dataclass(frozen=True)
class Bounds:
    # Seconds for one request, and for a line from the moment it is queued.
    request: float = 15
    line: float = 30
    at_once: int = 4
    queued: int = 200
    queued_per_chat: int = 40
    reply_bytes: int = 64 * 1024


class Translator:
    def __init__(
        self,
        url: str,
        model: str | None = None,
        key: str | None = None,
        *,
        connect: Callable[[], aiohttp.ClientSession] = aiohttp.ClientSession,
        bounds: Bounds | None = None,
        clock: Clock | None = None,
    ) -> None:
        self.host = urlsplit(url).hostname or ""
        self._url = f"{url}/chat/completions"
        self._model = model
        self._headers = {"Authorization": f"Bearer {key}"} if key else {}
        self._connect = connect
        self._bounds = bounds or Bounds()
        self._clock = clock or Clock()
        self._dialect = Dialect()
        self._resume_at = 0.0
        self._in_flight = asyncio.Semaphore(self._bounds.at_once)
        self._queued: Counter[int] = Counter()
        self._turns: dict[int, asyncio.Lock] = {}

    @classmethod
    def from_settings(
        cls, settings: Settings, connect: Callable[[Settings, str], aiohttp.ClientSession]
    ) -> Self | None:
        if not (url := settings.translate_url):
            return None
        model, key = settings.translate_model, settings.translate_key
        return cls(url, model, key, connect=lambda: connect(settings, url))

    async def translate(self, text: str, target: Language, context: Context, chat: int = 0) -> str:
        """One line of plain text. The lines of one chat are answered in their order."""
        text = " ".join(text.split())
        line = text if len(text) <= LONGEST_LINE else text[:LONGEST_LINE] + "…"
        deadline = self._clock.now() + self._bounds.line
        try:
            async with asyncio.timeout(self._bounds.line), self._turn(chat), self._in_flight:
                completion = await self._ask(instructions(target, context), line, deadline)
        except TimeoutError:
            raise TranslationError("the server did not answer in time") from None
        except (aiohttp.ClientError, OSError, ValueError) as error:
            raise TranslationError(f"the request failed ({type(error).__name__})") from None
        return _checked(completion, line)

    @asynccontextmanager
    async def _turn(self, chat: int) -> AsyncIterator[None]:
        queued, bounds = self._queued, self._bounds
        if queued.total() >= bounds.queued or queued[chat] >= bounds.queued_per_chat:
            raise TranslationError("too many lines are waiting")
        queued[chat] += 1
        try:
            async with self._turns.setdefault(chat, asyncio.Lock()):
                yield
        finally:
            queued[chat] -= 1
            if not queued[chat]:
                del queued[chat], self._turns[chat]

    async def _ask(self, system: str, line: str, deadline: float) -> replies.Completion:
        """Asks again for as long as the server's answer says what to change, or when to return."""
        messages = [{"role": "system", "content": system}, {"role": "user", "content": line}]
        body = {"messages": messages, "stream": False}
        body |= {"model": self._model} if self._model else {}
        dialect: Dialect | None = self._dialect
        while dialect:
            status, reply = await self._post(body | dialect.fields(64 + 2 * len(line)), deadline)
            if status == HTTPStatus.OK:
                completion = replies.completion(reply)
                if completion is None:
                    raise TranslationError("the reply is no chat completion")
                if not completion.lost_in_thought:
                    self._dialect = dialect
                    return completion
                dialect = dialect.after_thinking()
            elif status not in _REFUSALS or not (
                dialect := dialect.after_refusal(replies.complaint(reply))
            ):
                raise TranslationError(f"the server answered HTTP {status}")
        raise TranslationError("the model spent its allowance on thinking; use one that need not")

    async def _post(self, body: dict[str, object], deadline: float) -> tuple[int, bytes]:
        """A pause that the server asks for holds for every line."""
        while True:
            while (pause := self._resume_at - self._clock.now()) > 0:
                if self._resume_at >= deadline:
                    raise TranslationError(f"the server asks for a pause of {math.ceil(pause)} s")
                await self._clock.sleep(pause)
            # The group was told where its words go, so a redirect may not send them elsewhere.
            async with (
                asyncio.timeout(self._bounds.request),
                self._connect() as http,
                http.post(
                    self._url, json=body, headers=self._headers, allow_redirects=False
                ) as answer,
            ):
                now = self._clock.now()
                wait = replies.retry_after(answer.headers.get("Retry-After", ""), now)
                if answer.status not in _BUSY or wait is None:
                    return answer.status, await self._read(answer)
                self._resume_at = max(self._resume_at, now + min(max(wait, 1), _LONGEST_PAUSE))

    async def _read(self, answer: aiohttp.ClientResponse) -> bytes:
        reply = b""
        async for chunk in answer.content.iter_any():
            reply += chunk
            if len(reply) > self._bounds.reply_bytes:
                raise TranslationError("the reply is too large")
        return reply


def _checked(completion: replies.Completion, line: str) -> str:
    text = completion.text
    # English takes about four times as many characters as Chinese.
    if completion.cut_off or len(text) > min(120 + 6 * len(line), LONGEST_TRANSLATION):
        raise TranslationError("the model wrote far more than a translation")
    if not text:
        raise TranslationError("the model wrote nothing")
    if any(found.lower() not in line.lower() for found in _TAPPABLE.findall(text)):
        raise TranslationError("the model added a link, a mention or a command")
    return text
