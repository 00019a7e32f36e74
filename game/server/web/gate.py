"""What every request passes first: its origin, its sender's rate and its size. It also logs the request."""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from game.server.accounts.saves import MOST_SAVE_BYTES
from game.server.logs import log
from game.server.rates import network_of
from game.server.refusals import RefusalError
from game.server.services import Services
from game.server.web.failures import as_refusal

MOST_BODY_BYTES = 16 * 1024
MOST_RECORD_BYTES = 64 * 1024
MOST_UPLOAD_BYTES = 3 * MOST_SAVE_BYTES + 1024  # JSON's escapes can make a save three times as long
MOST_UPLOADS = 16  # of saves, at once
BODY_SECONDS, UPLOAD_SECONDS = 10, 120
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
        self._uploads = 0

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

        async with contextlib.AsyncExitStack() as stack:
            try:
                headers = Headers(scope=scope)
                if "origin" in headers and not self._services.settings.allows(headers["origin"], headers.get("host")):
                    raise RefusalError("origin_not_allowed")
                await self._services.rates.spend("request", network_of(scope.get("client")))
                if (scope.get("method"), scope["path"]) == ("PUT", "/api/save"):
                    await stack.enter_async_context(self._upload(headers))
                    receive = await _read_ahead(receive, MOST_UPLOAD_BYTES, UPLOAD_SECONDS)
                elif scope["type"] == "http":
                    most = MOST_RECORD_BYTES if scope["path"].startswith("/api/boards/") else MOST_BODY_BYTES
                    receive = await _read_ahead(receive, most, BODY_SECONDS)
            except Exception as error:
                return await refuse(as_refusal(error))(scope, receive, send_and_log)
            return await self._app(scope, receive, send_and_log if scope["type"] == "http" else send)

    @contextlib.asynccontextmanager
    async def _upload(self, headers: Headers) -> AsyncIterator[None]:
        """Only someone who has signed in may make the server hold so much."""
        account = await self._services.accounts.owner_of(headers.get("authorization", "").partition(" ")[2])
        await self._services.rates.spend("heavy", account)
        if self._uploads >= MOST_UPLOADS:
            raise RefusalError("unavailable")
        self._uploads += 1
        try:
            yield
        finally:
            self._uploads -= 1


async def _read_ahead(receive: Receive, most_bytes: int, seconds: float) -> Receive:
    body, more = bytearray(), True
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            while more and (message := await receive())["type"] == "http.request":
                body += message.get("body", b"")
                more = message.get("more_body", False)
                if len(body) > most_bytes:
                    raise RefusalError("too_large", limit=most_bytes)
    if more:
        raise RefusalError("invalid", problems=["body: was cut short"])
    unread = [{"type": "http.request", "body": bytes(body)}]

    async def receive_again() -> Message:
        return unread.pop() if unread else await receive()

    return receive_again
