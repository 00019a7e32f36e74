"""Connections and transactions that mean the same on SQLite and PostgreSQL."""

import contextlib
from collections.abc import AsyncIterator
from enum import IntEnum
from pathlib import Path
from typing import Any

import asyncpg
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from filelock import AsyncFileLock
from sqlalchemy import Connection, CursorResult, Executable, event, exc, func, select
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from game.server.refusals import StartError
from game.server.settings import Settings

MIGRATIONS = Path(__file__).parent / "migrations"
PATIENCE_SECONDS = 10
# What is raised when the database is out of reach, restarting or overloaded.
OUTAGES = (OSError, exc.DBAPIError, exc.TimeoutError, asyncpg.PostgresError, asyncpg.InterfaceError)


class Lock(IntEnum):
    """Held by one transaction at a time, across all instances. Taken first, then a match's row, then accounts by id."""

    MIGRATION = 0x70686F01
    LOBBY = 0x70686F02


class Database:
    def __init__(self, settings: Settings) -> None:
        self.url = settings.database
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        # A lone statement commits by itself, which saves an action four round trips.
        self.engine = create_async_engine(
            self.url,
            isolation_level="AUTOCOMMIT",
            pool_size=1 if self.is_sqlite else settings.database_connections,
            max_overflow=0,
            pool_timeout=PATIENCE_SECONDS,
            pool_reset_on_return=None,
            skip_autocommit_rollback=True,
            connect_args={"timeout": PATIENCE_SECONDS},
            hide_parameters=True,
        )
        if self.is_sqlite:
            event.listen(self.engine.sync_engine, "connect", _prepare_sqlite)

    async def run(self, statement: Executable, values: dict[str, Any] | None = None) -> CursorResult[Any]:
        """Never call this inside `transaction`: SQLite has one connection."""
        connection = await self.engine.connect()
        try:
            return await connection.execute(statement, values)
        finally:
            await connection.close()

    @contextlib.asynccontextmanager
    async def transaction(self, lock: Lock | None = None) -> AsyncIterator[AsyncConnection]:
        async with self.engine.connect() as connection:
            try:
                # IMMEDIATE takes SQLite's only lock, which stands in for all of PostgreSQL's.
                await connection.exec_driver_sql("BEGIN IMMEDIATE" if self.is_sqlite else "BEGIN")
                if lock and not self.is_sqlite:
                    await connection.execute(select(func.pg_advisory_xact_lock(lock.value)))
                yield connection
                await connection.exec_driver_sql("COMMIT")
            except BaseException:
                await _undo(connection)
                raise

    async def migrate(self) -> None:
        """Instances that start together take turns, and all but the first find nothing to do."""
        shown = self.url.database if self.is_sqlite else self.url.set(drivername="postgresql", query={})
        try:
            async with contextlib.AsyncExitStack() as stack:
                if self.is_sqlite:
                    Path(str(shown)).parent.mkdir(parents=True, exist_ok=True)
                    Path(str(shown)).touch(0o600)
                    # Turning a new file's journal to WAL fails, and does not wait, if another process is at it.
                    await stack.enter_async_context(AsyncFileLock(f"{shown}.lock"))
                connection = await stack.enter_async_context(self.transaction(Lock.MIGRATION))
                await connection.run_sync(_upgrade)
        except CommandError as error:
            raise StartError(
                f"The database {shown} was made by a newer Pho Logic ({error}). Upgrade this one."
            ) from None
        except (*OUTAGES, TypeError) as error:  # asyncpg gives a TypeError for an unknown option in the address
            cause = getattr(error, "orig", error)
            raise StartError(f"The database {shown} cannot be used: {str(cause) or 'no answer'}") from None

    async def close(self) -> None:
        await self.engine.dispose()


async def _undo(connection: AsyncConnection) -> None:
    try:
        await connection.exec_driver_sql("ROLLBACK")
    except BaseException:
        # Closing it undoes the transaction too, and keeps it from going back to the pool half done.
        await connection.invalidate()


def _prepare_sqlite(connection: Any, _record: object) -> None:
    cursor = connection.cursor()
    for pragma in ("journal_mode = WAL", "foreign_keys = ON"):
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()


def _upgrade(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
