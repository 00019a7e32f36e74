"""What an account is waiting for: a rival from the queue, a friend, or a rematch. It has one ticket at most.

A ticket can begin a match only while its owner is present, in any tab on any instance. Each instance vouches for its
own players every round. An absent player's ticket sleeps: a reload must not lose a place, and a phone leaves the page
to send an invitation.
"""

import time
from collections.abc import Collection
from typing import Any

from sqlalchemy import ColumnElement, Select, and_, delete, select, update

from game.server.refusals import RefusalError
from game.server.settings import Settings
from game.server.storage.database import Database, unlocked
from game.server.storage.tables import accounts, matches, tickets

SWEEPS_A_PRESENCE_LASTS = 5
PLACE_SLEEPS_SECONDS = 30

IS_PLACE = and_(tickets.c.code.is_(None), tickets.c.rematch.is_(None))  # in the queue
_OFFERS = tickets.alias("offers")


class Tickets:
    def __init__(self, database: Database, settings: Settings) -> None:
        self._database = database
        self._presence_seconds = max(settings.sweep_seconds, 1) * SWEEPS_A_PRESENCE_LASTS

    def is_ready(self) -> ColumnElement[bool]:
        now = time.time()
        return and_(tickets.c.expires_at > now, tickets.c.present, tickets.c.seen_at > now - self._presence_seconds)

    async def vouch_for(self, present: Collection[str]) -> None:
        theirs = unlocked(tickets, tickets.c.account_id.in_(present))
        await self._database.run(update(tickets).where(theirs).values(present=True, seen_at=time.time()))

    async def arrive(self, account: str) -> None:
        overslept = IS_PLACE, tickets.c.seen_at < time.time() - self._presence_seconds - PLACE_SLEEPS_SECONDS
        await self._database.run(delete(tickets).where(unlocked(tickets, tickets.c.account_id == account, *overslept)))
        await self.vouch_for([account])

    async def depart(self, account: str) -> None:
        """If the account has a tab on another instance, that one's next round undoes this."""
        own = unlocked(tickets, tickets.c.account_id == account)
        await self._database.run(update(tickets).where(own).values(present=False))

    async def invitation(self, code: str) -> dict[str, Any]:
        about = accounts.c.name.label("host"), accounts.c.guest, *tickets.c["format", "rules"]
        wanted = select(*about, self.is_ready().label("present")).join_from(tickets, accounts)
        found = await self._database.run(wanted.where(tickets.c.code == code, tickets.c.expires_at > time.time()))
        if (invitation := found.mappings().first()) is None:
            raise RefusalError("no_invite")
        return dict(invitation)

    def whereabouts(self) -> Select[*tuple[Any, ...]]:
        """A row for each account, which `standing_in` reads: its latest match, its ticket and its rival's offer."""
        now = time.time()
        own = and_(tickets.c.account_id == accounts.c.id, tickets.c.expires_at > now)
        offer = and_(
            _OFFERS.c.rematch == accounts.c.match_id,
            _OFFERS.c.account_id != accounts.c.id,
            _OFFERS.c.expires_at > now,
            _OFFERS.c.seen_at > now - self._presence_seconds,
        )
        latest = accounts.outerjoin(matches, matches.c.id == accounts.c.match_id)
        return select(
            accounts.c.id.label("account"),
            matches.c.id.label("last"),
            *matches.c["version", "ended_at"],
            *tickets.c["format", "code", "rematch"],
            and_(IS_PLACE, tickets.c.seen_at > now - self._presence_seconds).label("is_queued"),
            _OFFERS.c.rematch.label("offer"),
        ).select_from(latest.outerjoin(tickets, own).outerjoin(_OFFERS, offer))

    async def find(self, account: str) -> Any:
        row = (await self._database.run(self.whereabouts().where(accounts.c.id == account))).first()
        if row is None:
            raise RefusalError("signed_out")
        return row


def standing_in(row: Any) -> dict[str, str | None]:
    return {
        "queued": row.format if row.is_queued else None,
        "invite": row.code,
        "rematch": row.rematch,
        "offer": row.offer,
        "match": row.last if row.ended_at is None else None,
        "last": row.last,
    }
