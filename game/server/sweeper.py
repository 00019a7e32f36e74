"""Each instance's rounds. They make up for any message that was lost and any instance that has gone."""

import asyncio
import contextlib
import time
from collections.abc import Awaitable, Callable

from sqlalchemy import delete

from game.server.logs import log
from game.server.services import Services
from game.server.storage.database import is_outage, unlocked
from game.server.storage.tables import sign_ins, tickets, tokens
from game.server.visitors import Visitors

STUCK_SECONDS = 3
PURGE_SECONDS = 600
MOST_GUESTS_PURGED = 200  # in one round

Chore = Callable[[], Awaitable[None]]


async def sweep(services: Services, visitors: Visitors, stopping: asyncio.Event) -> None:
    """Each chore keeps its own time, so that one that is slow or failing delays no other."""

    async def repeat(chore: Chore, seconds: float) -> None:
        while not stopping.is_set():
            try:
                await chore()
            except Exception as error:
                if is_outage(error):
                    log.warning("database_unreachable", cause=repr(error))
                else:
                    log.exception("sweep_failed")
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(stopping.wait(), seconds)

    await asyncio.gather(
        repeat(services.referee.attend_to_due, services.settings.sweep_seconds),
        repeat(visitors.check, services.settings.sweep_seconds),
        repeat(services.database.end_stuck_transactions, STUCK_SECONDS),
        repeat(lambda: _purge(services), PURGE_SECONDS),
    )


async def _purge(services: Services) -> None:
    for table in (tickets, sign_ins, tokens):
        await services.database.run(delete(table).where(unlocked(table, table.c.expires_at < time.time())))
    await services.boards.purge()
    for guest in await services.accounts.departed_guests(MOST_GUESTS_PURGED):
        await services.lobby.delete_account(guest)
