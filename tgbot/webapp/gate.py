"""What every call to the API passes: the check of `initData`, the limits, and refusals."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeVar

import msgspec
from aiohttp import web
from aiohttp.http import HttpProcessingError

from tgbot.errors import Refusal
from tgbot.language.catalog import catalog
from tgbot.language.language import Language, plain
from tgbot.platform.clock import Clock
from tgbot.platform.rate_limit import RateLimit, Verdict
from tgbot.platform.store.faults import is_transient
from tgbot.repository import people
from tgbot.webapp.init_data import ExpiredError, InitDataError, Signer, Verifier
from tgbot.webapp.readings import encode
from tgbot.wording.refusals import refusal_text

T = TypeVar("T")

# A game that changes on every beat costs a viewer 240.
READS_A_MINUTE = 600
WRITES_A_MINUTE = 120
BODY_LIMIT = 8192
_BODY_TIME = 10
# Where a text speaks of the chat that it stands in, the catalog has `KEY@app` beside it.
MEDIUM = "app"

# Any other refusal is the game's own, and is a 409.
_STATUS = {
    "bad_request": 400,
    "not_playing": 403,
    "unproven": 403,
    "host_only": 403,
    "admin_only": 403,
    "no_such_game": 404,
    "too_large": 413,
    "too_fast": 429,
    "busy": 503,
    "crowded": 503,
}


@dataclass(frozen=True)
class Call:
    request: web.Request
    user_id: int
    lang: Language

    def number(self, name: str) -> int:
        return int(self.request.match_info[name])

    async def body(self, decoder: msgspec.json.Decoder[T]) -> T:
        content = bytearray()
        try:
            async with asyncio.timeout(_BODY_TIME):
                while chunk := await self.request.content.read(BODY_LIMIT):
                    content += chunk
                    if len(content) > BODY_LIMIT:
                        raise Refusal("too_large")
            return decoder.decode(content)
        except (
            TimeoutError,
            ConnectionError,
            ValueError,
            msgspec.DecodeError,
            HttpProcessingError,
            web.RequestPayloadError,
        ):
            raise Refusal("bad_request") from None


Endpoint = Callable[[Call], Awaitable[object]]


class Gate:
    def __init__(self, token: str, clock: Clock, speed: float) -> None:
        self._verifier = Verifier(token)
        self._clock = clock
        self._reads = RateLimit(READS_A_MINUTE, 60 / speed, clock)
        self._writes = RateLimit(WRITES_A_MINUTE, 60 / speed, clock)

    def guard(self, endpoint: Endpoint) -> Callable[[web.Request], Awaitable[web.Response]]:
        async def handle(request: web.Request) -> web.Response:
            now = self._clock.now()
            try:
                signer = self._verifier.signer(request.headers.get("Authorization", ""), now)
            except InitDataError as error:
                return self._unauthorized(
                    "expired" if isinstance(error, ExpiredError) else "unsigned"
                )
            named = catalog().by_code.get(request.headers.get("X-Language", ""))
            lang = named or catalog().language(catalog().match(signer.language_code))
            try:
                limit = self._reads if request.method == "GET" else self._writes
                if limit.judge(signer.id) != Verdict.ALLOW:
                    raise Refusal("too_fast")
                lang = (named or await _chosen_language(signer) or lang).in_medium(MEDIUM)
                return self._respond(await endpoint(Call(request, signer.id, lang)))
            except Refusal as refusal:
                return self._refuse(lang, refusal)
            except Exception as error:
                # The runtime reports an outage once. Every viewer would report it again.
                if is_transient(error):
                    return self._refuse(lang, Refusal("busy"))
                raise

        return handle

    def _refuse(self, lang: Language, refusal: Refusal) -> web.Response:
        answer = {"error": refusal.key, "message": plain(refusal_text(lang, refusal))}
        response = self._respond(answer, _STATUS.get(refusal.key, 409))
        if refusal.key == "crowded":  # or it would keep a descriptor while it stays away
            response.force_close()
        return response

    def _unauthorized(self, why: str) -> web.Response:
        answer = {"error": why, "message": catalog().language(None).label(f"app.{why}")}
        response = self._respond(answer, 401)
        response.headers["WWW-Authenticate"] = "tma"
        return response

    def _respond(self, answer: object, status: int = 200) -> web.Response:
        # Not compressed: beside names that others choose, the length would tell of the secrets.
        return web.Response(
            body=encode(answer),
            status=status,
            content_type="application/json",
            headers={"Cache-Control": "no-store", "X-Clock": f"{self._clock.now():.1f}"},
        )


async def _chosen_language(signer: Signer) -> Language | None:
    """The page names its language once it knows it, which spares this look-up."""
    person = (await people.load([signer.id])).get(signer.id)
    return catalog().language(person.language) if person else None
