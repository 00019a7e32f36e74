"""Carries messages to players on any instance, and notes how far the players on this one have been told.

Delivery is not sure: Redis may be down, or an instance may die between saving and telling. The sweeper compares these
notes with the database and makes up the difference.
"""

import asyncio
import logging
from collections.abc import Coroutine, Mapping
from typing import Any, NamedTuple

import orjson
import socketio
from socketio.packet import EVENT, Packet

from game.server.bus import Bus
from game.server.logs import log
from game.server.settings import Settings
from game.server.storage.database import is_outage

MOST_MESSAGE_BYTES = 16 * 1024
CLOSING_SECONDS = 1


class Progress(NamedTuple):
    match: str | None
    version: int = -1
    ended: bool = False

    def lacks(self, other: "Progress") -> bool:
        return self.match != other.match or self < other


class Message(NamedTuple):
    """Its body is encoded once, and passes through Redis and Socket.IO unread."""

    event: str
    match: str | None
    version: int
    body: bytes

    @classmethod
    def of(cls, event: str, data: Mapping[str, Any]) -> "Message":
        return cls(event, data.get("match"), data.get("version", -1), orjson.dumps(data))

    @classmethod
    def unpack(cls, packed: bytes) -> "Message":
        head, _, body = packed.partition(b"\n")
        return cls._make((*orjson.loads(head), body))

    def pack(self) -> bytes:
        return b"%b\n%b" % (orjson.dumps(self[:3]), self.body)


class _Json:
    loads = staticmethod(orjson.loads)

    @staticmethod
    def dumps(value: Any, **_options: Any) -> str:
        return orjson.dumps(value).decode()


class _TextPacket(Packet):  # type: ignore[misc]
    uses_binary_events = allow_binary_packets = False


class _Manager(socketio.AsyncManager):  # type: ignore[misc]
    async def emit(self, event: str, data: Any, namespace: str, room: str | None = None, **_options: Any) -> None:
        """The library's own makes a task for each socket and waits for it, though sending only fills a queue."""
        text = _TextPacket(EVENT, [event, data], namespace).encode()
        for _, transport in list(self.get_participants(namespace, room)):
            await self.server.eio.send(transport, text)


class Relay:
    """Each account has a room, named by its id."""

    def __init__(self, settings: Settings) -> None:
        self.told: dict[str, Progress] = {}  # for each account that has a socket here
        self._tasks: set[asyncio.Task[None]] = set()
        self._bus = Bus(settings.redis_url, self._pass_on) if settings.redis_url else None
        self._busing: asyncio.Task[None] | None = None
        self.server = socketio.AsyncServer(
            client_manager=_Manager(),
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

    def start(self) -> None:
        if self._bus:
            self._busing = asyncio.create_task(self._bus.run())

    async def open_room(self, account: str, progress: Progress) -> None:
        if account not in self.told:
            self.told[account] = progress
            if self._bus:
                await self._bus.subscribe(account)

    def close_room(self, account: str) -> None:
        if self.told.pop(account, None) and self._bus:
            self._bus.unsubscribe(account)

    async def tell(self, account: str, event: str, data: Mapping[str, Any]) -> None:
        await self.tell_each(event, {account: data})

    async def tell_each(self, event: str, news: Mapping[str, Mapping[str, Any]]) -> None:
        messages = {account: Message.of(event, data) for account, data in news.items()}
        if self._bus:
            for account, message in messages.items():
                self._bus.publish(account, message.pack())
        for account, message in messages.items():
            if account in self.told:
                await self._emit(account, message)

    async def tell_here(self, room: str, event: str, data: Mapping[str, Any]) -> None:
        """To one socket, or to an account's sockets on this instance."""
        await self._emit(room, Message.of(event, data))

    async def _pass_on(self, account: str, packed: bytes) -> None:
        await self._emit(account, Message.unpack(packed))

    async def _emit(self, room: str, message: Message) -> None:
        if told := self.told.get(room):
            if message.event == "matchmaking:found" and told.match != message.match:
                self.told[room] = Progress(message.match)
            elif message.event == "game:state" and told.match == message.match:
                self.told[room] = Progress(told.match, max(told.version, message.version), told.ended)
            elif message.event == "game:ended" and told.match == message.match:
                self.told[room] = told._replace(ended=True)
        await self.server.emit(message.event, orjson.Fragment(message.body), room=room)

    def later(self, work: Coroutine[Any, Any, None]) -> None:
        """For work that the sweeper will do again if it fails or is cut short."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            if is_outage(error):
                log.warning("database_unreachable", cause=repr(error))
            else:
                log.error("task_failed", exc_info=error)

    async def close(self) -> None:
        await self.server.shutdown()
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=CLOSING_SECONDS)
        if self._busing:
            self._busing.cancel()
            await asyncio.gather(self._busing, return_exceptions=True)
        while self._tasks:
            for task in self._tasks:
                task.cancel()
            await asyncio.wait(self._tasks)
