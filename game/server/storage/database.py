"""Connections and transactions that mean the same on SQLite and PostgreSQL, and that never wait without end.

No lock covers the cluster. A transaction locks a running match first, then accounts in the order of their ids.
"""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import asyncpg
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from filelock import AsyncFileLock
from sqlalchemy import (
    ColumnElement,
    Connection,
    CursorResult,
    Executable,
    Table,
    event,
    exc,
    select,
    text,
)
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from game.server.refusals import StartError
from game.server.settings import Settings
from game.server.storage.address import asyncpg_address
from game.server.storage.direct import DirectPool, Prepared

MIGRATIONS = Path(__file__).parent / "migrations"
MIGRATION_LOCK = 0x70686F01
PATIENCE_SECONDS = 10
HEALTH_SECONDS = 5
# What is raised when the database is out of reach, restarting or overloaded.
OUTAGES = (
    OSError,
    exc.DBAPIError,
    exc.TimeoutError,
    asyncpg.PostgresError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
)

# PostgreSQL itself ends a transaction whose instance has frozen, and with it the locks that others wait for.
_MARK = "'pho-logic transaction'"
_LIMIT = (
    f"SELECT set_config('application_name', {_MARK}, true), set_config('lock_timeout', '8s', true),"
    " set_config('idle_in_transaction_session_timeout', '5s', true)"
)
# One that froze while preparing a statement does not count as idle, so the other instances end those.
_END_STUCK = text(
    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database()"
    f" AND usename = current_user AND application_name = {_MARK}"
    f" AND xact_start < now() - interval '{PATIENCE_SECONDS} seconds'"
)
_TAKE_TURN = (
    f"SELECT set_config('idle_in_transaction_session_timeout', '60s', true), pg_advisory_xact_lock({MIGRATION_LOCK})"
)


class Database:
    def __init__(self, settings: Settings) -> None:
        self.url = settings.database
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        size = 1 if self.is_sqlite else settings.database_connections
        connect = partial(
            asyncpg.connect, "" if self.is_sqlite else asyncpg_address(self.url), timeout=PATIENCE_SECONDS
        )
        self._direct = DirectPool(connect, size, PATIENCE_SECONDS)
        self._probe: asyncio.Task[bool] | None = None
        # A lone statement commits by itself, which saves it two round trips.
        self.engine = create_async_engine(
            self.url if self.is_sqlite else f"{self.url.drivername}://",
            isolation_level="AUTOCOMMIT",
            pool_size=size,
            max_overflow=0,
            pool_timeout=PATIENCE_SECONDS,
            pool_reset_on_return=None,
            skip_autocommit_rollback=True,
            hide_parameters=True,
            **({"connect_args": {"timeout": PATIENCE_SECONDS}} if self.is_sqlite else {"async_creator": connect}),
        )
        if self.is_sqlite:
            event.listen(self.engine.sync_engine, "connect", _prepare_sqlite)

    async def run(self, statement: Executable, values: dict[str, Any] | None = None) -> CursorResult[Any]:
        """Never call this inside `transaction`: SQLite has one connection."""
        connection = await self.engine.connect()
        try:
            with self._watching(connection):
                return await connection.execute(statement, values)
        finally:
            await connection.close()

    async def first(self, prepared: Prepared, values: dict[str, Any]) -> Any:
        """The first row as a mapping, or None."""
        if self.is_sqlite:
            return (await self.run(prepared.statement, values)).mappings().first()
        return await self._direct.first(prepared, values)

    @contextlib.asynccontextmanager
    async def transaction(self) -> AsyncIterator[AsyncConnection]:
        async with self.engine.connect() as connection:
            with self._watching(connection):
                async with self._atomically(connection, _LIMIT):
                    yield connection

    @contextlib.asynccontextmanager
    async def _atomically(self, connection: AsyncConnection, first_on_postgres: str) -> AsyncIterator[None]:
        try:
            # IMMEDIATE takes SQLite's only lock, which stands in for all of PostgreSQL's.
            for statement in ("BEGIN IMMEDIATE",) if self.is_sqlite else ("BEGIN", first_on_postgres):
                await connection.exec_driver_sql(statement)
            yield
            await connection.exec_driver_sql("COMMIT")
        except BaseException:
            await _undo(connection)
            raise

    def _watching(self, connection: AsyncConnection) -> contextlib.AbstractContextManager[None]:
        assert connection.sync_connection
        driver = connection.sync_connection.connection.driver_connection
        return contextlib.nullcontext() if self.is_sqlite else _cut_if_silent(driver)

    async def answers(self) -> bool:
        """Whether it does so soon. All who ask meanwhile share one query."""
        if self._probe is None or self._probe.done():
            self._probe = asyncio.create_task(self._ask())
        done, _ = await asyncio.wait([self._probe], timeout=HEALTH_SECONDS)
        return any(probe.result() for probe in done)

    async def _ask(self) -> bool:
        try:
            await self.run(select(1))
        except OUTAGES:
            return False
        return True

    async def end_stuck_transactions(self) -> None:
        if not self.is_sqlite:
            await self.run(_END_STUCK)

    async def migrate(self) -> None:
        """Instances that start together take turns, and all but the first find nothing to do. It may take long."""
        shown = self.url.database if self.is_sqlite else self.url.set(drivername="postgresql", query={})
        try:
            async with contextlib.AsyncExitStack() as stack:
                if self.is_sqlite:
                    Path(str(shown)).parent.mkdir(parents=True, exist_ok=True)
                    Path(str(shown)).touch(0o600)
                    # Turning a new file's journal to WAL fails, and does not wait, if another process is at it.
                    await stack.enter_async_context(AsyncFileLock(f"{shown}.lock"))
                connection = await stack.enter_async_context(self.engine.connect())
                async with self._atomically(connection, _TAKE_TURN):
                    await connection.run_sync(_upgrade)
        except CommandError as error:
            raise StartError(
                f"The database {shown} was made by a newer Pho Logic ({error}). Upgrade this one."
            ) from None
        except (*OUTAGES, ValueError) as error:  # a ValueError for an option in the address that makes no sense
            cause = getattr(error, "orig", error)
            raise StartError(f"The database {shown} cannot be used: {str(cause) or 'no answer'}") from None

    async def close(self) -> None:
        self._direct.close()
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE_SECONDS):
                await self.engine.dispose()


def unlocked(table: Table, *conditions: ColumnElement[bool], most: int | None = None) -> ColumnElement[bool]:
    """Picks those rows that nobody else is changing, so that a change to many can neither wait nor deadlock."""
    (key,) = table.primary_key
    return key.in_(select(key).where(*conditions).limit(most).with_for_update(skip_locked=True).correlate(None))


def is_outage(error: BaseException) -> bool:
    """Whether trying again may help. A statement that is wrong in itself stays wrong."""
    state = getattr(getattr(error, "orig", error), "sqlstate", None) or ""
    is_wrong = isinstance(error, exc.IntegrityError) or state.startswith(("22", "23", "42"))
    return isinstance(error, OUTAGES) and not is_wrong


@contextlib.contextmanager
def _cut_if_silent(connection: Any) -> Iterator[None]:
    """Cancelling the query would wait for an answer too. Closing the connection fails it at once."""
    timer = asyncio.get_running_loop().call_later(PATIENCE_SECONDS, connection.terminate)
    try:
        yield
    finally:
        timer.cancel()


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
