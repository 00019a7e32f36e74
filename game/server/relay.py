"""Carries messages to players on any instance, and notes how far the players on this one have been told.

Delivery is not sure: Redis may be down, or an instance may die between saving and telling. The sweeper compares these
notes with the database and makes up the difference.
"""

import asyncio
import contextlib
import logging
from collections.abc import Coroutine
from typing import Any, NamedTuple

import orjson
import socketio
from socketio.packet import Packet

from game.server.logs import log
from game.server.settings import Settings

MOST_MESSAGE_BYTES = 16 * 1024
PUBLISH_PATIENCE_SECONDS = 1


class Progress(NamedTuple):
    match: str | None
    version: int = -1
    ended: bool = False

    def lacks(self, other: "Progress") -> bool:
        return self.match != other.match or self < other


class _Json:
    loads = staticmethod(orjson.loads)

    @staticmethod
    def dumps(value: Any, **_options: Any) -> str:
        return orjson.dumps(value).decode()


class _TextPacket(Packet):  # type: ignore[misc]
    uses_binary_events = False


class _NotingManager(socketio.AsyncManager):  # type: ignore[misc]
    """Every message for this instance's sockets comes through `emit`, whichever instance sent it."""

    told: dict[str, Progress]

    async def emit(self, event: str, data: Any, namespace: str, room: str | None = None, **options: Any) -> None:
        if room in self.told:
            told = self.told[room]
            if event == "matchmaking:found" and told.match != data["match"]:
                self.told[room] = Progress(data["match"])
            elif event == "game:state" and told.match == data["match"]:
                self.told[room] = max(told, told._replace(version=data["version"]))
            elif event == "game:ended" and told.match == data["match"]:
                self.told[room] = told._replace(ended=True)
        await super().emit(event, data, namespace, room=room, **options)


class _RedisManager(socketio.AsyncRedisManager, _NotingManager):  # type: ignore[misc]
    pass


class Relay:
    """Each account has a room, named by its id."""

    def __init__(self, settings: Settings) -> None:
        self.told: dict[str, Progress] = {}  # for each account that has a socket here
        self._tasks: set[asyncio.Task[None]] = set()
        manager = _NotingManager()
        if settings.redis_url:
            options = {"socket_connect_timeout": PUBLISH_PATIENCE_SECONDS, "socket_keepalive": True}
            manager = _RedisManager(settings.redis_url, "pho-logic", redis_options=options)
        manager.told = self.told
        self.server = socketio.AsyncServer(
            client_manager=manager,
            async_mode="asgi",
            transports=["websocket"],
            serializer=_TextPacket,
            json=_Json,
            async_handlers=False,  # a socket's messages are answered in order, and a flood only holds up its sender
            cors_allowed_origins="*",  # the gate has checked the origin, as for every request
            max_http_buffer_size=MOST_MESSAGE_BYTES,
            ping_interval=15,
            ping_timeout=15,
            logger=logging.getLogger("socketio"),
            engineio_logger=logging.getLogger("engineio"),
        )

    async def tell(self, account: str, event: str, data: dict[str, Any]) -> None:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(PUBLISH_PATIENCE_SECONDS):
                await self.server.emit(event, data, room=account)

    async def tell_here(self, room: str, event: str, data: dict[str, Any]) -> None:
        """To one socket, or to an account's sockets on this instance."""
        await self.server.emit(event, data, room=room, ignore_queue=True)

    def later(self, work: Coroutine[Any, Any, None]) -> None:
        """For work that the sweeper will do again if it fails or is cut short."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("task_failed", exc_info=error)

    async def close(self) -> None:
        await self.server.shutdown()
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=PUBLISH_PATIENCE_SECONDS)
        while self._tasks:
            for task in self._tasks:
                task.cancel()
            await asyncio.wait(self._tasks)
