"""The ASGI application: the site if there is one, CORS, the gate, then Socket.IO or a REST route."""

from collections.abc import Mapping

import socketio
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.cors import CORSMiddleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from game.cards.wire import PROTOCOL
from game.server.refusals import Refusal, RefusalError, invalid
from game.server.services import Services
from game.server.visitors import Visitors
from game.server.web.failures import as_refusal
from game.server.web.gate import Gate, refuse
from game.server.web.routes import auth, belongings, boards, matches, public
from game.server.web.site import File, Site
from game.server.web.sockets import Sockets


class _Cors(CORSMiddleware):
    def __init__(self, app: ASGIApp, services: Services) -> None:
        methods, headers = ("GET", "POST", "PUT", "DELETE"), ("Authorization", "Content-Type")
        super().__init__(app, allow_methods=methods, allow_headers=headers, max_age=7200)
        self._settings = services.settings

    def is_allowed_origin(self, origin: str) -> bool:
        return self._settings.allows(origin)


class _Refusing:
    """Answers any exception of a route's as a refusal."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await self._app(scope, receive, send)
        except Exception as error:
            await refuse(as_refusal(error))(scope, receive, send)


def make_app(services: Services, visitors: Visitors, site: Mapping[str, File] | None) -> ASGIApp:
    api = FastAPI(
        title="Pho Logic",
        version=str(PROTOCOL),
        docs_url=None,  # both pages would load their scripts from a CDN
        redoc_url=None,
        redirect_slashes=False,
        responses={"4XX": {"model": Refusal, "description": "Refused, and nothing has changed."}},
    )
    api.state.services = services
    for routes in (public, auth, belongings, matches, boards):
        api.include_router(routes.router)
    for kind in (RequestValidationError, HTTPException):
        api.add_exception_handler(kind, _explain)
    api.add_middleware(_Refusing)
    api.add_middleware(GZipMiddleware, minimum_size=4096, compresslevel=1)
    Sockets(services, visitors)
    app = _Cors(Gate(socketio.ASGIApp(services.relay.server, api), services), services)
    return Site(app, site) if site else app


async def _explain(_request: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        return refuse(invalid(error.errors()))
    assert isinstance(error, HTTPException)
    code = {404: "not_found", 405: "wrong_method"}.get(error.status_code)
    response = refuse(RefusalError(code) if code else RefusalError("invalid", problems=["body: is not JSON"]))
    response.headers.update(error.headers or {})
    return response
