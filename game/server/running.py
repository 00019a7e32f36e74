"""Starts an instance, and stops it cleanly on Ctrl+C or SIGTERM."""

import asyncio
import gc
import os
import signal
import socket
from collections.abc import Callable

import uvicorn

from game.server.accounts import Accounts
from game.server.app import make_app
from game.server.database import Database
from game.server.logs import log
from game.server.refusals import StartError
from game.server.relay import MOST_MESSAGE_BYTES
from game.server.services import Services
from game.server.settings import Settings
from game.server.sockets import Sockets
from game.server.sweeper import Sweeper

STOP_SECONDS = 10


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, TypeError) as error:  # a TypeError for a host name that cannot be encoded
        cause = os.strerror(error.errno) if isinstance(error, OSError) and error.errno and error.errno > 0 else error
        raise StartError(f"Port {port} on {host} cannot be used: {cause}.") from None


def address_of(listener: socket.socket) -> str:
    host, port, *_ = listener.getsockname()
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def run(settings: Settings, listener: socket.socket, ready: Callable[[], object] = lambda: None) -> None:
    services = Services(settings)
    config = uvicorn.Config(
        make_app(services),
        lifespan="off",
        log_config=None,
        access_log=False,
        server_header=False,
        forwarded_allow_ips=settings.proxies,
        timeout_graceful_shutdown=STOP_SECONDS,
        ws_max_size=MOST_MESSAGE_BYTES,
        ws_ping_interval=None,  # Socket.IO has its own
        ws_per_message_deflate=False,  # it would take more memory than all else that a match needs
    )
    with asyncio.Runner(loop_factory=config.get_loop_factory()) as runner:
        runner.run(_serve(services, uvicorn.Server(config), listener, ready))


async def _serve(
    services: Services, server: uvicorn.Server, listener: socket.socket, ready: Callable[[], object]
) -> None:
    stopping = asyncio.Event()
    try:
        await services.database.migrate()
        # Uvicorn raises the signal again once it has stopped, which would skip all that follows.
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: setattr(server, "should_exit", True))
        sweeping = asyncio.create_task(Sweeper(services, Sockets(services)).run(stopping))
        gc.freeze()  # or each full collection would pause play to look through the libraries
        database = services.database.url.get_backend_name()
        log.info("started", address=address_of(listener), database=database, redis=bool(services.settings.redis_url))
        ready()
        await server.serve([listener])
        stopping.set()
        await asyncio.wait([sweeping], timeout=STOP_SECONDS)
    finally:
        await services.close()
    log.info("stopped")


async def reset_password(settings: Settings, name: str, password: str) -> None:
    database = Database(settings)
    try:
        await database.migrate()
        await Accounts(database, settings).reset_password(name, password)
    finally:
        await database.close()
