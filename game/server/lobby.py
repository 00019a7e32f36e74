"""Who plays whom. Every change is made under one lock, so nobody is paired twice or is in two matches."""

import secrets
import time
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import delete, exists, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from game.cards.decks import starters
from game.cards.formats import formats
from game.server.accounts import change_account
from game.server.credentials import new_id
from game.server.database import Database, Lock
from game.server.holdings import check_deck
from game.server.logs import log
from game.server.match import Match, deal, new_opening
from game.server.referee import Referee
from game.server.refusals import RefusalError
from game.server.settings import Settings
from game.server.tables import accounts, matches, seats, tickets

INVITE_SECONDS = 3600
SWEEPS_A_PLACE_LASTS = 5


class Entrant(NamedTuple):
    account: str | None  # None for the AI
    deck: Mapping[str, int]


class Lobby:
    def __init__(self, database: Database, settings: Settings, referee: Referee) -> None:
        self._database = database
        self._referee = referee
        self._place_seconds = max(settings.sweep_seconds, 1) * SWEEPS_A_PLACE_LASTS

    async def queue(self, entrant: Entrant, format_id: str, socket: str) -> Match | None:
        async with self._database.transaction(Lock.LOBBY) as connection:
            await _admit(connection, entrant, format_id)
            await _add_ticket(connection, entrant, format_id, self._place_seconds, connection=socket)
            return await self._pair(connection, format_id)

    async def invite(self, entrant: Entrant, format_id: str) -> str:
        code = secrets.token_hex(8)
        async with self._database.transaction(Lock.LOBBY) as connection:
            await _admit(connection, entrant, format_id)
            await _add_ticket(connection, entrant, format_id, INVITE_SECONDS, code=code)
        return code

    async def accept(self, entrant: Entrant, format_id: str, code: str) -> Match:
        async with self._database.transaction(Lock.LOBBY) as connection:
            host = (await connection.execute(_live_tickets().where(tickets.c.code == code))).first()
            if host is None:
                raise RefusalError("no_invite")
            if host.account_id == entrant.account:
                raise RefusalError("own_invite")
            if host.format != format_id:
                raise RefusalError("bad_deck", reasons=["format"])
            await _admit(connection, entrant, format_id)
            return await self._start(connection, "friend", format_id, [Entrant(host.account_id, host.deck), entrant])

    async def challenge(self, entrant: Entrant, format_id: str, level: str) -> Match:
        rival = Entrant(None, secrets.choice(starters(format_id)).cards)
        async with self._database.transaction(Lock.LOBBY) as connection:
            await _admit(connection, entrant, format_id)
            return await self._start(connection, "ai", format_id, [entrant, rival], level)

    async def leave(self, **ticket: str) -> None:
        async with self._database.transaction(Lock.LOBBY) as connection:
            await connection.execute(delete(tickets).filter_by(**ticket))

    async def keep_places(self, sockets: Collection[str]) -> tuple[set[str], list[Match]]:
        """Renews places and says whose. Pairs any that had lapsed while the database was out of reach."""
        async with self._database.transaction(Lock.LOBBY) as connection:
            renewal = update(tickets).where(tickets.c.connection.in_(sockets)).returning(tickets)
            kept = (await connection.execute(renewal.values(expires_at=time.time() + self._place_seconds))).all()
            paired = [await self._pair(connection, format_id) for format_id in {ticket.format for ticket in kept}]
            return {ticket.connection for ticket in kept}, [match for match in paired if match]

    async def standing(self, account: str) -> dict[str, Any]:
        async with self._database.transaction() as connection:
            ticket = (await connection.execute(_live_tickets().where(tickets.c.account_id == account))).first()
            return {
                "queued": ticket.format if ticket and not ticket.code else None,
                "invite": ticket.code if ticket else None,
                "match": await _live_match(connection, account),
            }

    async def invitation(self, code: str) -> dict[str, str]:
        wanted = _live_tickets().add_columns(accounts.c.name).join(accounts).where(tickets.c.code == code)
        ticket = (await self._database.run(wanted)).first()
        if ticket is None:
            raise RefusalError("no_invite")
        return {"host": ticket.name, "format": ticket.format}

    async def delete_account(self, account: str) -> None:
        """Resigns first. Matches stay for the opponents' sake, without the name."""
        while match_id := await self._delete_unless_playing(account):
            try:
                await self._referee.resign(account, match_id)
            except RefusalError as refusal:
                if refusal.code not in ("match_over", "old_rules"):
                    raise
        log.info("account_deleted", account=account)

    async def _delete_unless_playing(self, account: str) -> str | None:
        async with self._database.transaction(Lock.LOBBY) as connection:
            if match_id := await _live_match(connection, account):
                return match_id
            played = select(seats.c.match_id).where(seats.c.account_id == account)
            shared = exists().where(seats.c.match_id == matches.c.id, seats.c.account_id != account)
            await connection.execute(delete(matches).where(matches.c.id.in_(played), ~shared))
            await connection.execute(delete(accounts).filter_by(id=account))
        return None

    async def _pair(self, connection: AsyncConnection, format_id: str) -> Match | None:
        line = _live_tickets().where(tickets.c.format == format_id, tickets.c.code.is_(None))
        first = await connection.execute(line.order_by(tickets.c.created_at).limit(2))
        entrants = [Entrant(ticket.account_id, ticket.deck) for ticket in first]
        return await self._start(connection, "queue", format_id, entrants) if len(entrants) == 2 else None

    async def _start(
        self, connection: AsyncConnection, kind: str, format_id: str, entrants: Sequence[Entrant], ai: str | None = None
    ) -> Match:
        now = time.time()
        opening = new_opening([entrant.deck for entrant in entrants])
        duel, events = deal(opening, formats()[format_id])
        match = Match(new_id(), ai, duel, [entrant.account for entrant in entrants], events=events)
        match.wind(self._referee.clock, now)
        fixed = {"id": match.id, "kind": kind, "format": format_id, "ai": ai, "opening": opening, "started_at": now}
        await connection.execute(insert(matches), fixed | match.to_row(now))
        for seat, account in sorted(match.humans, key=lambda human: human[1]):
            await change_account(connection, account, match_id=match.id)
            await connection.execute(insert(seats), {"match_id": match.id, "seat": seat, "account_id": account})
            await connection.execute(delete(tickets).filter_by(account_id=account))
        log.info("match_started", match=match.id, kind=kind, format=format_id)
        return match


def _live_tickets() -> Any:
    return select(tickets).where(tickets.c.expires_at > time.time())


async def _live_match(connection: AsyncConnection, account: str | None) -> str | None:
    latest = select(matches.c.id).join(accounts, accounts.c.match_id == matches.c.id)
    match: str | None = await connection.scalar(latest.where(accounts.c.id == account, matches.c.ended_at.is_(None)))
    return match


async def _admit(connection: AsyncConnection, entrant: Entrant, format_id: str) -> None:
    owned = await connection.scalar(select(accounts.c.cards).filter_by(id=entrant.account))
    if owned is None:
        raise RefusalError("signed_out")
    if match_id := await _live_match(connection, entrant.account):
        raise RefusalError("in_match", match=match_id)
    check_deck(entrant.deck, format_id, owned)


async def _add_ticket(store: AsyncConnection, entrant: Entrant, format_id: str, seconds: float, **kind: str) -> None:
    """It takes the place of any that the account had."""
    now = time.time()
    await store.execute(delete(tickets).filter_by(account_id=entrant.account))
    row = {"account_id": entrant.account, "format": format_id, "deck": entrant.deck, "created_at": now}
    await store.execute(insert(tickets), row | kind | {"expires_at": now + seconds})
