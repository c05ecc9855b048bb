"""A client for `/chat/completions` that bounds its time, its queue and what it takes back."""

import asyncio
import math
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from http import HTTPStatus
from typing import NamedTuple, Self
from urllib.parse import urlsplit

import aiohttp

from tgbot.language.llm import replies
from tgbot.language.llm.dialect import Dialect
from tgbot.platform.clock import Clock
from tgbot.platform.settings import Settings

LONGEST_LINE = 600

_REFUSALS = (HTTPStatus.BAD_REQUEST, HTTPStatus.UNPROCESSABLE_ENTITY)
_BUSY = (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE)
_LONGEST_PAUSE = 3600  # so that one wild header does not end all work until a restart
# Seconds after a pause in which the server's allowance is left to work that somebody waits for.
_SPARE_BACK_OFF = 60


class ModelError(Exception):
    """Its text names the cause, and holds nothing that a player or the server wrote."""


class UnwantedError(Exception):
    """The request was never sent."""


@dataclass(frozen=True)
class Bounds:
    # Seconds for one request, and for a line from the moment it is queued.
    request: float = 15
    line: float = 30
    at_once: int = 4
    queued: int = 200
    queued_per_chat: int = 40
    reply_bytes: int = 64 * 1024


class Request(NamedTuple):
    system: str
    user: str
    tokens: int
    # The requests of one chat are answered in their order.
    chat: int = 0
    # User messages, each with the reply that is wanted.
    examples: Sequence[tuple[str, str]] = ()
    # Nobody waits for it, so it gives way to the others, and only one runs at a time.
    spare: bool = False
    # Asked when its turn has come, since much can change in a queue.
    is_wanted: Callable[[], Awaitable[bool]] | None = None


def clipped(text: str) -> str:
    """As much of a line as a model is given."""
    text = " ".join(text.split())
    return text if len(text) <= LONGEST_LINE else text[:LONGEST_LINE] + "…"


class _Queue:
    def __init__(self, bounds: Bounds, at_once: int) -> None:
        self._bounds = bounds
        self.in_flight = asyncio.Semaphore(at_once)
        self._queued: Counter[int] = Counter()
        self._turns: dict[int, asyncio.Lock] = {}
        self._shortened = asyncio.Event()

    @asynccontextmanager
    async def turn(self, chat: int) -> AsyncIterator[None]:
        queued, bounds = self._queued, self._bounds
        if queued.total() >= bounds.queued or queued[chat] >= bounds.queued_per_chat:
            raise ModelError("too many lines are waiting")
        queued[chat] += 1
        try:
            async with self._turns.setdefault(chat, asyncio.Lock()):
                yield
        finally:
            queued[chat] -= 1
            if not queued[chat]:
                del queued[chat], self._turns[chat]
            self._shortened.set()

    async def lull(self, chat: int) -> None:
        """Returns once this chat has nothing here, and the others leave a place free."""
        while self._queued[chat] or self.in_flight.locked():
            self._shortened.clear()
            await self._shortened.wait()


class ModelServer:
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
        self._resume_at = -math.inf
        self._awaited = _Queue(self._bounds, self._bounds.at_once)
        self._spare = _Queue(self._bounds, 1)

    @classmethod
    def from_settings(
        cls, settings: Settings, connect: Callable[[Settings, str], aiohttp.ClientSession]
    ) -> Self | None:
        if not (url := settings.translate_url):
            return None
        model, key = settings.translate_model, settings.translate_key
        return cls(url, model, key, connect=lambda: connect(settings, url))

    async def complete(self, request: Request) -> replies.Completion:
        queue = self._spare if request.spare else self._awaited
        deadline = self._clock.now() + self._bounds.line
        give_up = asyncio.get_running_loop().time() + self._bounds.line
        try:
            async with AsyncExitStack() as held:
                async with asyncio.timeout_at(give_up):
                    await held.enter_async_context(queue.turn(request.chat))
                    if request.spare:
                        await self._awaited.lull(request.chat)
                    await held.enter_async_context(queue.in_flight)
                # It may run a transaction, which no time-out should cut.
                if request.is_wanted and not await request.is_wanted():
                    raise UnwantedError
                async with asyncio.timeout_at(give_up):
                    return await self._ask(request, deadline)
        except TimeoutError:
            raise ModelError("the server did not answer in time") from None
        except (aiohttp.ClientError, OSError, ValueError) as error:
            raise ModelError(f"the request failed ({type(error).__name__})") from None

    async def _ask(self, request: Request, deadline: float) -> replies.Completion:
        """Asks again for as long as the server's answer says what to change, or when to return."""
        turns = [("system", request.system)]
        for asked, answered in request.examples:
            turns += [("user", asked), ("assistant", answered)]
        turns.append(("user", request.user))
        messages = [{"role": role, "content": content} for role, content in turns]
        body = {"messages": messages, "stream": False}
        body |= {"model": self._model} if self._model else {}
        dialect: Dialect | None = self._dialect
        while dialect:
            fields = body | dialect.fields(request.tokens)
            status, reply = await self._post(fields, deadline, spare=request.spare)
            if status == HTTPStatus.OK:
                completion = replies.completion(reply)
                if completion is None:
                    raise ModelError("the reply is no chat completion")
                if not completion.lost_in_thought:
                    self._dialect = dialect
                    return completion
                dialect = dialect.after_thinking()
            elif status not in _REFUSALS or not (
                dialect := dialect.after_refusal(replies.complaint(reply))
            ):
                raise ModelError(f"the server answered HTTP {status}")
        raise ModelError("the model spent its allowance on thinking; use one that need not")

    async def _post(
        self, body: dict[str, object], deadline: float, *, spare: bool
    ) -> tuple[int, bytes]:
        """A pause that the server asks for holds for every line."""
        while True:
            if spare and self._clock.now() < self._resume_at + _SPARE_BACK_OFF:
                raise ModelError("the server has lately asked for a pause")
            while (pause := self._resume_at - self._clock.now()) > 0:
                if self._resume_at >= deadline:
                    raise ModelError(f"the server asks for a pause of {math.ceil(pause)} s")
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
                raise ModelError("the reply is too large")
        return reply
