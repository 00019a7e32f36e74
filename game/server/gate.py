"""What every request passes first: its origin, its sender's rate and its size. It also logs the request."""

import time

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from game.server.logs import log
from game.server.rates import network_of
from game.server.refusals import RefusalError
from game.server.services import Services

MOST_BODY_BYTES = 16 * 1024
HEALTH = "/health"


def refuse(refusal: RefusalError) -> JSONResponse:
    headers = {}
    if refusal.code == "rate_limited":
        headers["Retry-After"] = str(refusal.details["retry_after"])
    elif refusal.code == "signed_out":
        headers["WWW-Authenticate"] = "Bearer"
    return JSONResponse(refusal.to_json(), refusal.status, headers)


class Gate:
    def __init__(self, app: ASGIApp, services: Services) -> None:
        self._app = app
        self._services = services

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["path"] == HEALTH:
            return await self._app(scope, receive, send)
        started = time.perf_counter()

        async def send_and_log(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], (b"cache-control", b"no-store")]
                # The route's pattern and not the path, which may hold an invitation's code.
                route = getattr(scope.get("route"), "path", None)
                took = round((time.perf_counter() - started) * 1000)
                log.info("request", method=scope["method"], route=route, status=message["status"], ms=took)
            await send(message)

        try:
            self._check_origin(Headers(scope=scope))
            await self._services.rates.spend("request", network_of(scope.get("client")))
            if scope["type"] == "http":
                receive = await _read_ahead(receive)
        except RefusalError as refusal:
            return await refuse(refusal)(scope, receive, send_and_log)
        return await self._app(scope, receive, send_and_log if scope["type"] == "http" else send)

    def _check_origin(self, headers: Headers) -> None:
        """Programs send no origin, or the server's own."""
        origin = headers.get("origin")
        if origin and origin.partition("://")[2] != headers.get("host") and not self._services.settings.allows(origin):
            raise RefusalError("origin_not_allowed")


async def _read_ahead(receive: Receive) -> Receive:
    body, more = b"", True
    while more:
        message = await receive()
        if message["type"] != "http.request":
            raise RefusalError("invalid", problems=["body: was cut short"])
        body, more = body + message.get("body", b""), message.get("more_body", False)
        if len(body) > MOST_BODY_BYTES:
            raise RefusalError("too_large", limit=MOST_BODY_BYTES)
    unread = [{"type": "http.request", "body": body}]

    async def receive_again() -> Message:
        return unread.pop() if unread else await receive()

    return receive_again
