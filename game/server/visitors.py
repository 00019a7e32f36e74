"""Who has a socket on this instance, and keeping them in step with the database."""

import asyncio
import time
from dataclasses import dataclass
from typing import Any

from game.server.duels.tickets import standing_in
from game.server.refusals import RefusalError
from game.server.relay import Progress
from game.server.services import Services
from game.server.storage.tables import accounts, tokens

MOST_SOCKETS = 32  # of one account, on one instance


@dataclass(slots=True)
class Visitor:
    socket: str
    account: str
    token_digest: str


class Visitors:
    def __init__(self, services: Services) -> None:
        self.by_socket: dict[str, Visitor] = {}
        self._services = services
        self._relay = services.relay
        self._sockets: dict[str, int] = {}  # how many, by account
        self._standings: dict[str, object] = {}  # as last told
        self._stored: dict[str, Progress] = {}  # as of the round before
        self._vouching = asyncio.Lock()  # or a round could vouch for someone just after they have left
        self._stopped = 0.0  # the play clock's count, likewise

    async def enter(self, visitor: Visitor) -> None:
        """Whoever calls this calls `leave`, even if this fails."""
        account, services = visitor.account, self._services
        # Counted before anything is awaited, or sockets that greet at the same moment would all find room.
        if len(self.by_socket) >= services.settings.most_connections or self._sockets.get(account, 0) >= MOST_SOCKETS:
            raise RefusalError("unavailable")
        self.by_socket[visitor.socket] = visitor
        self._sockets[account] = self._sockets.get(account, 0) + 1
        await self._relay.server.enter_room(visitor.socket, account)  # first, as what is noted as told must be heard
        await services.tickets.arrive(account)
        row = await services.tickets.find(account)
        self._standings.setdefault(account, standing_in(row))
        await self._relay.open_room(account, _progress(row) if row.ended_at else Progress(None))
        if row.last and not row.ended_at:
            self._relay.later(self._catch_up(account, _progress(row)))

    def leave(self, socket: str) -> None:
        if (visitor := self.by_socket.pop(socket, None)) is None:
            return
        account = visitor.account
        self._sockets[account] -= 1
        if not self._sockets[account]:
            del self._sockets[account]
            self._standings.pop(account, None)
            self._relay.close_room(account)
            self._relay.later(self._depart(account))

    async def _depart(self, account: str) -> None:
        async with self._vouching:
            if account not in self._sockets:
                await self._services.tickets.depart(account)

    def report_standing(self, account: str) -> None:
        """Tells the account's tabs here what it is waiting for. Other instances find that out in their rounds."""
        self._standings.pop(account, None)
        self._relay.later(self._report_standing(account))

    async def _report_standing(self, account: str) -> None:
        try:
            standing = standing_in(await self._services.tickets.find(account))
        except RefusalError:  # deleted
            return
        if account in self._sockets and standing != self._standings.get(account):
            self._standings[account] = standing
            await self._relay.tell_here(account, "matchmaking:standing", standing)

    async def check(self) -> None:
        """One round: drops sockets whose token has died, vouches for the rest, and tells them what they have missed."""
        visitors, services = list(self.by_socket.values()), self._services
        rows: Any = []
        if visitors:
            wanted = services.tickets.whereabouts().add_columns(tokens.c.digest)
            wanted = wanted.join(tokens, tokens.c.account_id == accounts.c.id).where(tokens.c.expires_at > time.time())
            rows = (
                await services.database.run(wanted.where(tokens.c.digest.in_({each.token_digest for each in visitors})))
            ).all()
        live = {row.digest for row in rows}
        for visitor in visitors:
            if visitor.token_digest not in live:
                await self._relay.server.disconnect(visitor.socket)
        present = {row.account: row for row in rows if row.account in self._sockets}
        if waiting := [account for account, row in present.items() if row.format]:
            async with self._vouching:
                await services.tickets.vouch_for(self._sockets.keys() & waiting)
        for account, row in present.items():
            if standing_in(row) != self._standings.get(account):
                self._relay.later(self._report_standing(account))
        self._make_up_for_losses({account: _progress(row) for account, row in present.items() if row.last})
        if queued := {account for account, row in present.items() if row.is_queued}:
            await services.lobby.pair(queued, wait=False)

    def _make_up_for_losses(self, stored: dict[str, Progress]) -> None:
        # Only what was already stored a round ago counts as missed: anything newer may be on its way, with its events.
        before, self._stored = self._stored, stored
        for account, progress in stored.items():
            told, earlier = self._relay.told.get(account), before.get(account)
            if told and earlier and earlier.match == progress.match and told.lacks(earlier):
                self._relay.later(self._catch_up(account, progress))
        if self._stopped != (stopped := self._services.referee.clock.stopped):
            self._stopped = stopped
            self._relay.later(self._correct_clocks(stored))

    async def _correct_clocks(self, stored: dict[str, Progress]) -> None:
        """The players' clocks ran on through an outage. One at a time, as the database has only just come back."""
        for account, progress in stored.items():
            if not progress.ended and self._stored.get(account) == progress:
                await self._catch_up(account, progress)

    async def _catch_up(self, account: str, stored: Progress) -> None:
        assert stored.match
        try:
            await self._services.referee.resend(account, stored.match, account)
        except RefusalError:  # deleted or called off, so there is no more to tell
            if account in self._relay.told:
                self._relay.told[account] = stored


def _progress(row: Any) -> Progress:
    return Progress(row.last, row.version, row.ended_at is not None)
