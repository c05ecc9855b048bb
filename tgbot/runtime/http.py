"""The ports that the bot listens on: the public one, and metrics on loopback."""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST

from tgbot.errors import StartupError
from tgbot.runtime.term import Parts
from tgbot.runtime.webhook import BODY_LIMIT, Webhook

_DEFAULT_PORT = 8080
_HEALTH_TIMEOUT = 3


@asynccontextmanager
async def listening(parts: Parts, webhook: Webhook) -> AsyncIterator[None]:
    settings = parts.settings

    async def health(_: web.Request) -> web.Response:
        try:
            healthy = await asyncio.wait_for(parts.database.answers(), _HEALTH_TIMEOUT)
        except TimeoutError:
            healthy = False
        if not healthy or parts.database.away:
            raise web.HTTPServiceUnavailable(text="The database is away.")
        return web.Response(text="ok")

    async def metrics(_: web.Request) -> web.Response:
        body = await parts.database.spawn(parts.metrics.render(parts.clock.now()))
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})

    async with AsyncExitStack() as stack:
        if settings.webhook_url or settings.port:
            routes = [web.get("/healthz", health)]
            if settings.webhook_url:  # on any path, since a proxy may rewrite it
                routes.append(web.post("/{path:.*}", webhook.receive))
            port = settings.port or _DEFAULT_PORT
            await _serve(stack, routes, settings.listen_host, port, "PORT")
        if settings.metrics_port:
            routes = [web.get("/healthz", health), web.get("/metrics", metrics)]
            await _serve(stack, routes, "127.0.0.1", settings.metrics_port, "METRICS_PORT")
        yield


async def _serve(
    stack: AsyncExitStack, routes: list[web.RouteDef], host: str, port: int, variable: str
) -> None:
    app = web.Application(client_max_size=BODY_LIMIT)
    app.add_routes(routes)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.25)
    await runner.setup()
    stack.push_async_callback(runner.cleanup)
    try:
        await web.TCPSite(runner, host, port).start()
    except OSError as error:
        reason = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
        raise StartupError(f"Cannot listen on {host}:{port} ({variable}): {reason}.") from None
