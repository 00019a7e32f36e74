"""The two statements that every action needs go straight to asyncpg, on connections of their own.

SQLAlchemy and a general pool would take more CPU than the statement does, and other work could hold a move up.
"""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from sqlalchemy import Select, Update
from sqlalchemy.dialects.postgresql.asyncpg import PGDialect_asyncpg


class Prepared:
    """Its columns and values must be plain numbers or text."""

    def __init__(self, statement: Select[*tuple[Any, ...]] | Update) -> None:
        self.statement = statement
        compiled = statement.compile(dialect=PGDialect_asyncpg())  # type: ignore[no-untyped-call]
        self.sql, self.names = str(compiled), compiled.positiontup or []


class DirectPool:
    def __init__(self, connect: Callable[[], Awaitable[Any]], size: int, patience_seconds: float) -> None:
        self._connect = connect
        self._patience_seconds = patience_seconds
        self._places = asyncio.Semaphore(size)
        self._idle: list[Any] = []

    async def first(self, prepared: Prepared, values: Mapping[str, Any]) -> Any:
        taking = self._places.acquire()
        await (asyncio.wait_for(taking, self._patience_seconds) if self._places.locked() else taking)
        try:
            connection = await self._take()
            timer = asyncio.get_running_loop().call_later(self._patience_seconds, connection.terminate)
            try:
                row = await connection.fetchrow(prepared.sql, *[values[name] for name in prepared.names])
            except BaseException:
                connection.terminate()
                raise
            finally:
                timer.cancel()
            self._idle.append(connection)
            return row
        finally:
            self._places.release()

    async def _take(self) -> Any:
        while self._idle:
            if not (connection := self._idle.pop()).is_closed():
                return connection
        return await self._connect()

    def close(self) -> None:
        while self._idle:
            self._idle.pop().terminate()
