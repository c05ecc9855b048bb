"""The HTTP server: /bot<token>/<method> on 127.0.0.1."""

import inspect
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from functools import partial

from aiohttp import web
from aiohttp.typedefs import Handler

from tgbot.sandbox.errors import ApiError
from tgbot.sandbox.faults import Fault
from tgbot.sandbox.methods import METHODS
from tgbot.sandbox.params import Params
from tgbot.sandbox.service import Call, Service

HOST = "127.0.0.1"
MAX_UPLOAD = 10 * 1024 * 1024

_NAMES = {name.lower(): name for name in METHODS}


@asynccontextmanager
async def serve(
    service: Service, port: int = 0, routes: Iterable[web.AbstractRouteDef] = ()
) -> AsyncIterator[str]:
    """Serves the Bot API and any further routes, and yields the root URL. Port 0 is any port."""
    app = web.Application(client_max_size=MAX_UPLOAD, middlewares=[_refuse_other_sites])
    app.router.add_route("*", "/bot{token}/{method}", _Api(service).handle)
    app.add_routes(routes)
    runner = web.AppRunner(app, access_log=None, handler_cancellation=True, shutdown_timeout=0.05)
    await runner.setup()
    try:
        await web.TCPSite(runner, HOST, port, backlog=1024).start()
        yield f"http://{HOST}:{runner.addresses[0][1]}"
    finally:
        await runner.cleanup()
        await service.webhook.close()


@web.middleware
async def _refuse_other_sites(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Any page in the user's browser can call 127.0.0.1, directly or by rebinding its name."""
    own_origin = f"http://{request.host}"
    is_local = request.host.partition(":")[0] in (HOST, "localhost")
    if not is_local or request.headers.get("Origin", own_origin) != own_origin:
        raise web.HTTPForbidden(text=f"The sandbox answers only its own page on {HOST}.")
    return await handler(request)


class _Api:
    def __init__(self, service: Service) -> None:
        self._service = service

    async def handle(self, request: web.Request) -> web.Response:
        asked = request.match_info["method"]
        method = _NAMES.get(asked.lower(), asked)
        log = partial(self._log, method)
        chat_id = fault = None
        try:
            if request.match_info["token"] != self._service.token:
                raise ApiError(401, "Unauthorized")
            if method not in METHODS:
                raise ApiError(404, "Not Found")
            params = await Params.read(request)
            chat_id = params.chat_id
            fault = self._service.faults.draw(method, chat_id)
            if isinstance(fault, ApiError):
                raise fault.with_traceback(None)
            if fault is Fault.DROP_BEFORE:
                log(chat_id, 0, "connection dropped")
                return _hang_up(request)
            result = METHODS[method](self._service, params)
            if inspect.isawaitable(result):
                result = await result
        except ApiError as error:
            log(chat_id, error.code, error.description)
            response = web.json_response(error.to_json(), status=error.code)
        else:
            log(chat_id, 200, "connection dropped" if fault else "")
            response = web.json_response({"ok": True, "result": result})
        return _hang_up(request) if fault is Fault.DROP_AFTER else response

    def _log(self, method: str, chat_id: int | None, status: int, error: str) -> None:
        self._service.calls.append(Call(self._service.now(), method, chat_id, status, error))
        self._service.changed.fire()


def _hang_up(request: web.Request) -> web.Response:
    if request.transport:
        request.transport.abort()
    return web.Response()
