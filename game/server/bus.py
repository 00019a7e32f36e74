"""Redis between the instances. Each account has a channel, so an instance hears only of its own players.

Nothing here waits for Redis, and nothing is sure to arrive.
"""

import asyncio
import contextlib
import secrets
from collections.abc import Callable, Collection
from typing import Any

from redis.asyncio import ConnectionPool
from redis.asyncio.connection import AbstractConnection
from redis.exceptions import RedisError

from game.server.logs import log

PREFIX = b"pho-logic:"
PATIENCE_SECONDS = 1
MOST_UNSENT = 5000  # commands; a Redis that has not taken these is dialled again

Command = tuple[bytes, ...]


class Bus:
    def __init__(self, url: str, deliver: Callable[[str, bytes], None]) -> None:
        pool = ConnectionPool.from_url(
            url, socket_connect_timeout=PATIENCE_SECONDS, socket_timeout=None, socket_keepalive=True, protocol=2
        )
        self._deliver = deliver
        self._signature = secrets.token_bytes(8)
        self._channels: dict[bytes, asyncio.Event] = {}  # set once Redis has confirmed it
        self._listener = _Link(pool, self._hear, lambda: [(b"SUBSCRIBE", channel) for channel in self._channels])
        self._publisher = _Link(pool, lambda _: None, list)

    async def run(self) -> None:
        await asyncio.gather(self._listener.run(), self._publisher.run())

    def publish(self, account: str, message: bytes) -> None:
        self._publisher.send((b"PUBLISH", PREFIX + account.encode(), self._signature + message))

    async def subscribe(self, account: str) -> None:
        channel = PREFIX + account.encode()
        confirmed = self._channels[channel] = asyncio.Event()
        if self._listener.send((b"SUBSCRIBE", channel)):
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(confirmed.wait(), PATIENCE_SECONDS)

    def unsubscribe(self, account: str) -> None:
        del self._channels[channel := PREFIX + account.encode()]
        self._listener.send((b"UNSUBSCRIBE", channel))

    def _hear(self, reply: Any) -> None:
        kind, channel, message = reply
        if kind == b"message" and not message.startswith(self._signature):
            self._deliver(channel.removeprefix(PREFIX).decode(), message[len(self._signature) :])
        elif kind == b"subscribe" and channel in self._channels:
            self._channels[channel].set()


class _Link:
    """One connection, dialled again whenever it is lost. All that is sent in one turn of the loop is one write."""

    def __init__(
        self, pool: ConnectionPool, hear: Callable[[Any], None], greeting: Callable[[], Collection[Command]]
    ) -> None:
        self._pool, self._hear, self._greeting = pool, hear, greeting
        self._unsent: list[Command] | None = None  # None while it is down
        self._wake = asyncio.Event()
        self._writing: asyncio.Task[None] | None = None

    def send(self, command: Command) -> bool:
        if self._unsent is None:
            return False
        self._unsent.append(command)
        self._wake.set()
        if len(self._unsent) > MOST_UNSENT and self._writing:
            self._writing.cancel()
        return True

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
            self._hear(await connection.read_response(disable_decoding=True))
