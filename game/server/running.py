"""Starts an instance, and stops it cleanly on Ctrl+C or SIGTERM."""

import asyncio
import contextlib
import gc
import os
import signal
import socket
import sys
from collections.abc import Callable, Mapping

import uvicorn

from game.server.accounts.identity import Accounts
from game.server.logs import log
from game.server.refusals import StartError
from game.server.relay import MOST_MESSAGE_BYTES
from game.server.services import Services
from game.server.settings import Settings
from game.server.storage.database import Database
from game.server.sweeper import sweep
from game.server.visitors import Visitors
from game.server.web.app import make_app
from game.server.web.connections import Http, WebSocket
from game.server.web.site import File

STOP_SECONDS = 10
MOST_FILES = 65_536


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


def run(
    settings: Settings,
    listener: socket.socket,
    ready: Callable[[], object] = lambda: None,
    site: Mapping[str, File] | None = None,
) -> None:
    _allow_many_files()
    services = Services(settings)
    visitors = Visitors(services)
    config = uvicorn.Config(
        make_app(services, visitors, site),
        http=Http,
        ws=WebSocket,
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
        runner.run(_serve(services, visitors, uvicorn.Server(config), listener, ready))


def _allow_many_files() -> None:
    """The usual soft limit is fewer than `most_connections`."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(
                resource.RLIMIT_NOFILE, (max(soft, MOST_FILES if hard < 0 else min(hard, MOST_FILES)), hard)
            )


async def _serve(
    services: Services, visitors: Visitors, server: uvicorn.Server, listener: socket.socket, ready: Callable[[], object]
) -> None:
    stopping = asyncio.Event()
    try:
        await services.database.migrate()
        # Uvicorn raises the signal again once it has stopped, which would skip all that follows.
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: setattr(server, "should_exit", True))
        services.relay.start()
        sweeping = asyncio.create_task(sweep(services, visitors, stopping))
        gc.freeze()  # or each full collection would pause play to look through the libraries
        gc.set_threshold(20_000)  # an action makes many lists, and no cycles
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
