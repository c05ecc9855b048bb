"""What anybody may fetch: the page, its scripts and pictures, and its texts."""

import asyncio
import gzip
from functools import cache
from hashlib import blake2b
from pathlib import Path
from urllib.parse import urlsplit

import msgspec
from aiohttp import web

from tgbot.language.catalog import catalog
from tgbot.webapp import art, texts

_STATIC = Path(__file__).parent / "static"
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_LOOPBACK = ("127.0.0.1", "localhost")


def security_headers(bot_api_url: str | None) -> dict[str, str]:
    """Only Telegram's web clients may frame the app, and the page of a local Bot API server."""
    framers = ["https://*.telegram.org"]
    local = urlsplit(bot_api_url or "")
    if local.hostname in _LOOPBACK:
        framers += [f"http://{host}:{local.port or 80}" for host in _LOOPBACK]
    policy = (
        "default-src 'none'",
        "script-src 'self'",
        "style-src 'self'",
        "img-src 'self' blob:",
        "connect-src 'self'",
        "base-uri 'none'",
        "form-action 'none'",
        f"frame-ancestors {' '.join(framers)}",
        # No script can turn a string into markup, even by mistake.
        "require-trusted-types-for 'script'",
        "trusted-types 'none'",
    )
    return {
        "Content-Security-Policy": "; ".join(policy),
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
    }


class _Asset:
    """It is checked on every use, so that a new release shows at once."""

    def __init__(self, body: bytes, content_type: str) -> None:
        self._body = body
        self._packed = gzip.compress(body, compresslevel=6)
        self._content_type = content_type
        self._tag = blake2b(body, digest_size=8).hexdigest()

    def response(self, request: web.Request) -> web.Response:
        headers = {
            "ETag": f'W/"{self._tag}"',
            "Cache-Control": "no-cache",
            "Vary": "Accept-Encoding",
        }
        if any(tag.value == self._tag for tag in request.if_none_match or ()):
            return web.Response(status=304, headers=headers)
        body = self._body
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            body, headers["Content-Encoding"] = self._packed, "gzip"
        return web.Response(
            body=body, headers=headers, content_type=self._content_type, charset="utf-8"
        )


@cache
def _files() -> dict[str, _Asset]:
    """A request only ever picks from this list, and never names a path on the disk."""
    return {
        path.relative_to(_STATIC).as_posix(): _Asset(path.read_bytes(), _TYPES[path.suffix])
        for path in _STATIC.rglob("*")
        if path.suffix in _TYPES
    }


@cache
def _emblems() -> _Asset:
    return _Asset(msgspec.json.encode(art.emblems()), "application/json")


@cache
def _texts(code: str) -> _Asset:
    return _Asset(msgspec.json.encode(texts.for_page(catalog().language(code))), "application/json")


async def to_page(request: web.Request) -> web.Response:
    # Relative, because a proxy may have put the app under a longer path.
    query = request.rel_url.raw_query_string
    return web.Response(status=308, headers={"Location": f"app/?{query}" if query else "app/"})


async def page(request: web.Request) -> web.Response:
    return _files()["index.html"].response(request)


async def static(request: web.Request) -> web.Response:
    asset = _files().get(request.match_info["name"])
    return asset.response(request) if asset else web.Response(status=404)


async def emblems(request: web.Request) -> web.Response:
    # Drawing them all takes long enough to hold up a press.
    return (await asyncio.to_thread(_emblems)).response(request)


async def figure(request: web.Request) -> web.Response:
    svg = art.figure(request.match_info["key"])
    if svg is None:
        return web.Response(status=404)
    return web.Response(
        text=svg, content_type="image/svg+xml", headers={"Cache-Control": "max-age=86400"}
    )


async def page_texts(request: web.Request) -> web.Response:
    return _texts(catalog().match(request.query.get("language"))).response(request)
