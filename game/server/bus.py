"""Redis between the instances. Each account has a channel, so an instance hears only of its own players.

Nothing here waits for Redis, and nothing is sure to arrive.
"""

import asyncio
import contextlib
import secrets
from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass, field
from typing import Any

from redis.asyncio import ConnectionPool
from redis.asyncio.connection import AbstractConnection
from redis.exceptions import RedisError

from game.server.logs import log

PREFIX = b"pho-logic:"
PATIENCE_SECONDS = 1
MOST_UNSENT = 10_000  # commands; a Redis that has not taken these is dialled again

Command = tuple[bytes, ...]


@dataclass(slots=True)
class _Channel:
    joined: asyncio.Event = field(default_factory=asyncio.Event)
    is_alone: bool | None = None  # None until it is known


class Bus:
    """An instance says hello on each channel that it joins. While it is alone on one, it need not publish there."""

    def __init__(self, url: str, deliver: Callable[[str, bytes], Awaitable[None]]) -> None:
        pool = ConnectionPool.from_url(
            url, socket_connect_timeout=PATIENCE_SECONDS, socket_timeout=None, socket_keepalive=True, protocol=2
        )
        self._deliver = deliver
        self._signature = secrets.token_bytes(8)  # it begins each message; alone, it is a hello
        self._channels: dict[bytes, _Channel] = {}
        self._listener = _Link(pool, self._hear, self._subscribe_again)
        self._publisher = _Link(
            pool, self._hear_count, lambda: [each for name in self._channels for each in self._hello(name)]
        )

    async def run(self) -> None:
        await asyncio.gather(self._listener.run(), self._publisher.run())

    def publish(self, account: str, message: bytes) -> None:
        channel = self._channels.get(name := PREFIX + account.encode())
        if not (channel and channel.is_alone and self._listener.is_up):
            self._publisher.send((b"PUBLISH", name, self._signature + message))

    async def subscribe(self, account: str) -> None:
        channel = self._channels[name := PREFIX + account.encode()] = _Channel()
        self._listener.send((b"SUBSCRIBE", name))
        if self._listener.is_up:
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(channel.joined.wait(), PATIENCE_SECONDS)

    def unsubscribe(self, account: str) -> None:
        del self._channels[name := PREFIX + account.encode()]
        self._listener.send((b"UNSUBSCRIBE", name))

    def _subscribe_again(self) -> list[Command]:
        self._channels = {name: _Channel() for name in self._channels}
        return [(b"SUBSCRIBE", name) for name in self._channels]

    def _hello(self, name: bytes) -> list[Command]:
        if not self._channels[name].joined.is_set():
            return []
        return [(b"PUBLISH", name, self._signature), (b"PUBSUB", b"NUMSUB", name)]

    async def _hear(self, reply: Any) -> None:
        kind, name, message = reply
        if (channel := self._channels.get(name)) is None:
            return
        if kind == b"subscribe":
            channel.joined.set()
            self._publisher.send(*self._hello(name))
        elif kind == b"message" and not message.startswith(self._signature):
            if body := message[len(self._signature) :]:
                await self._deliver(name.removeprefix(PREFIX).decode(), body)
            else:
                channel.is_alone = False

    async def _hear_count(self, reply: Any) -> None:
        # A hello that has been heard outranks the count, which may be older.
        if isinstance(reply, list) and (channel := self._channels.get(reply[0])) and channel.is_alone is None:
            channel.is_alone = reply[1] == 1


class _Link:
    """One connection, dialled again whenever it is lost. All that is sent in one turn of the loop is one write."""

    def __init__(
        self, pool: ConnectionPool, hear: Callable[[Any], Awaitable[None]], greeting: Callable[[], Collection[Command]]
    ) -> None:
        self._pool, self._hear, self._greeting = pool, hear, greeting
        self._unsent: list[Command] | None = None  # None while it is down
        self._wake = asyncio.Event()
        self._writing: asyncio.Task[None] | None = None

    @property
    def is_up(self) -> bool:
        return self._unsent is not None

    def send(self, *commands: Command) -> None:
        if self._unsent is not None:
            self._unsent += commands
            self._wake.set()
            if len(self._unsent) > MOST_UNSENT and self._writing:
                self._writing.cancel()

    async def run(self) -> None:
        while True:
            connection = self._pool.make_connection()  # type: ignore[no-untyped-call]
            try:
                await connection.connect()
                await self._converse(connection)
            except (RedisError, OSError) as error:
                log.warning("redis_unreachable", cause=repr(error))
            except Exception:
                log.exception("relay_failed")
            finally:
                self._unsent = None
                await connection.disconnect(nowait=True)
            await asyncio.sleep(PATIENCE_SECONDS)

    async def _converse(self, connection: AbstractConnection) -> None:
        self._unsent = []
        self._writing = asyncio.create_task(self._write(connection, self._greeting()))
        tasks = self._writing, asyncio.create_task(self._read(connection))
        try:
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
            endings = await asyncio.gather(*tasks, return_exceptions=True)
        raise next((each for each in endings if isinstance(each, Exception)), TimeoutError("Redis takes nothing."))

    async def _write(self, connection: AbstractConnection, commands: Collection[Command]) -> None:
        while connection.is_connected:  # or redis-py would dial again by itself, without the greeting
            if commands:
                await connection.send_packed_command(connection.pack_commands(commands), check_health=False)
            await self._wake.wait()
            self._wake.clear()
            commands, self._unsent = self._unsent or (), []

    async def _read(self, connection: AbstractConnection) -> None:
        while True:
            await self._hear(await connection.read_response(disable_decoding=True))
