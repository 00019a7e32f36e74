"""The ASGI application: CORS, then the gate, then Socket.IO or a REST route."""

from concurrent.futures.process import BrokenProcessPool

import socketio
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.cors import CORSMiddleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp

from game.cards.wire import PROTOCOL
from game.server.database import OUTAGES
from game.server.gate import Gate, refuse
from game.server.logs import log
from game.server.refusals import Refusal, RefusalError, invalid
from game.server.routes import auth, belongings, public
from game.server.services import Services


class _Cors(CORSMiddleware):
    def __init__(self, app: ASGIApp, services: Services) -> None:
        methods, headers = ("GET", "POST", "PUT", "DELETE"), ("Authorization", "Content-Type")
        super().__init__(app, allow_methods=methods, allow_headers=headers, max_age=7200)
        self._settings = services.settings

    def is_allowed_origin(self, origin: str) -> bool:
        return self._settings.allows(origin)


def make_app(services: Services) -> ASGIApp:
    api = FastAPI(
        title="Pho Logic",
        version=str(PROTOCOL),
        docs_url=None,  # both pages would load their scripts from a CDN
        redoc_url=None,
        redirect_slashes=False,
        responses={"4XX": {"model": Refusal, "description": "Refused, and nothing has changed."}},
    )
    api.state.services = services
    for routes in (public, auth, belongings):
        api.include_router(routes.router)
    for kind in (RefusalError, RequestValidationError, HTTPException, BrokenProcessPool, *OUTAGES):
        api.add_exception_handler(kind, _explain)
    api.add_middleware(GZipMiddleware, minimum_size=4096, compresslevel=1)
    return _Cors(Gate(socketio.ASGIApp(services.relay.server, api), services), services)


async def _explain(_request: Request, error: Exception) -> Response:
    if isinstance(error, RefusalError):
        return refuse(error)
    if isinstance(error, RequestValidationError):
        return refuse(invalid(error.errors()))
    if isinstance(error, HTTPException):
        code = {404: "not_found", 405: "wrong_method"}.get(error.status_code)
        response = refuse(RefusalError(code) if code else RefusalError("invalid", problems=["body: is not JSON"]))
        response.headers.update(error.headers or {})
        return response
    log.warning("request_failed", cause=repr(error))
    return refuse(RefusalError("unavailable"))
