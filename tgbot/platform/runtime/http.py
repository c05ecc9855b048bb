"""The ports that the bot listens on: the public one, and metrics on loopback."""

import asyncio
import os
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager

from aiohttp import web
from aiohttp.typedefs import Handler
from prometheus_client import CONTENT_TYPE_LATEST

from tgbot.errors import StartupError
from tgbot.platform.runtime.components import Components
from tgbot.platform.runtime.webhook import BODY_LIMIT, Webhook

_DEFAULT_PORT = 8080
_HEALTH_TIMEOUT = 3
# After a restart every open Mini App connects at once, and Telegram's calls queue among them.
_BACKLOG = 4096


@asynccontextmanager
async def listening(
    components: Components, webhook: Webhook, extra_routes: Sequence[web.AbstractRouteDef]
) -> AsyncIterator[None]:
    settings, database = components.settings, components.database

    @web.middleware
    async def with_database(request: web.Request, handler: Handler) -> web.StreamResponse:
        async def handle() -> web.StreamResponse:
            return await handler(request)

        return await database.spawn(handle())

    async def health(_: web.Request) -> web.Response:
        try:
            healthy = await asyncio.wait_for(database.ping(), _HEALTH_TIMEOUT)
        except TimeoutError:
            healthy = False
        if not healthy or database.away:
            raise web.HTTPServiceUnavailable(text="The database is away.")
        return web.Response(text="ok")

    async def metrics(_: web.Request) -> web.Response:
        body = await components.metrics.render(components.clock.now())
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})

    def application(*routes: web.AbstractRouteDef) -> web.Application:
        app = web.Application(client_max_size=BODY_LIMIT, middlewares=[with_database])
        app.add_routes([web.get("/healthz", health), *routes])
        return app

    async with AsyncExitStack() as stack:
        if settings.webhook_url or settings.webapp_url or settings.port:
            app = application(*extra_routes)
            if settings.webhook_url:  # on any path, since a proxy may rewrite it
                app.router.add_post("/{path:.*}", webhook.receive)
            await _serve(stack, app, settings.listen_host, settings.port or _DEFAULT_PORT, "PORT")
        if settings.metrics_port:
            app = application(web.get("/metrics", metrics))
            await _serve(stack, app, "127.0.0.1", settings.metrics_port, "METRICS_PORT")
        yield


async def _serve(
    stack: AsyncExitStack, app: web.Application, host: str, port: int, variable: str
) -> None:
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.25)
    await runner.setup()
    stack.push_async_callback(runner.cleanup)
    try:
        await web.TCPSite(runner, host, port, backlog=_BACKLOG).start()
    except OSError as error:
        reason = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
        raise StartupError(f"Cannot listen on {host}:{port} ({variable}): {reason}.") from None
