"""Each instance's rounds. They make up for any message that was lost and any instance that has gone."""

import asyncio
import contextlib
import time

from sqlalchemy import delete, select

from game.server.database import OUTAGES, Lock
from game.server.logs import log
from game.server.refusals import RefusalError
from game.server.relay import Progress
from game.server.services import Services
from game.server.sockets import Sockets
from game.server.tables import accounts, matches, sign_ins, tickets, tokens

PURGE_SECONDS = 600


class Sweeper:
    def __init__(self, services: Services, sockets: Sockets) -> None:
        self._services = services
        self._sockets = sockets
        self._stored: dict[str, Progress] = {}  # as of the round before
        self._purged_at = 0.0

    async def run(self, stopping: asyncio.Event) -> None:
        chores = (
            self._services.referee.attend_to_due,
            self._check_visitors,
            self._keep_places,
            self._sockets.drop_strangers,
            self._purge,
        )
        while not stopping.is_set():
            for chore in chores:
                try:
                    await chore()
                except OUTAGES as error:
                    log.warning("database_unreachable", cause=repr(error))
                    break
                except Exception:
                    log.exception("sweep_failed")
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(stopping.wait(), self._services.settings.sweep_seconds)

    async def _check_visitors(self) -> None:
        """Drops sockets whose token has died, and catches up those who have missed something."""
        visitors, relay = list(self._sockets.visitors.values()), self._services.relay
        if not visitors:
            return
        wanted = (
            select(*tokens.c["digest", "account_id"], *matches.c["id", "version", "ended_at"])
            .select_from(tokens.join(accounts).outerjoin(matches, matches.c.id == accounts.c.match_id))
            .where(tokens.c.digest.in_({visitor.token_digest for visitor in visitors}))
            .where(tokens.c.expires_at > time.time())
        )
        rows = (await self._services.database.run(wanted)).all()
        live = {row.digest for row in rows}
        for visitor in visitors:
            if visitor.token_digest not in live:
                await relay.server.disconnect(visitor.socket, ignore_queue=True)

        # Only what was already stored a round ago counts as missed: anything newer may be on its way, with its events.
        before = self._stored
        self._stored = {
            row.account_id: Progress(row.id, row.version, row.ended_at is not None) for row in rows if row.id
        }
        for account, stored in self._stored.items():
            told, earlier = relay.told.get(account), before.get(account)
            if told and earlier and earlier.match == stored.match and told.lacks(earlier):
                relay.later(self._catch_up(account, stored))

    async def _catch_up(self, account: str, stored: Progress) -> None:
        assert stored.match
        try:
            await self._services.referee.resend(account, stored.match, account)
        except RefusalError:  # deleted or called off, so there is no more to tell
            if account in self._services.relay.told:
                self._services.relay.told[account] = stored

    async def _keep_places(self) -> None:
        waiting = [(visitor, visitor.place) for visitor in self._sockets.visitors.values() if visitor.place]
        if not waiting:
            return
        kept, paired = await self._services.lobby.keep_places([visitor.socket for visitor, _ in waiting])
        for visitor, place in waiting:
            if visitor.socket not in kept and visitor.place is place:
                visitor.place = None
        for match in paired:
            self._services.relay.later(self._services.referee.begin(match))

    async def _purge(self) -> None:
        now = time.time()
        if now > self._purged_at + PURGE_SECONDS:
            self._purged_at = now
            async with self._services.database.transaction(Lock.LOBBY) as connection:
                for table in (tickets, sign_ins, tokens):
                    await connection.execute(delete(table).where(table.c.expires_at < now - PURGE_SECONDS))
