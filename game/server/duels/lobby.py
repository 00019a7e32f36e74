"""Who plays whom. A match begins with both accounts locked, so nobody is paired twice or is in two matches."""

import secrets
import time
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import delete, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from game.cards.decks import starters
from game.server.accounts.credentials import new_id
from game.server.accounts.decks import check_deck
from game.server.accounts.rows import change_account, lock_account, lock_accounts
from game.server.duels.history import forget_matches
from game.server.duels.match import Kind, Match, Terms, deal, new_opening
from game.server.duels.pairing import Place, pairs
from game.server.duels.ratings import rating_of
from game.server.duels.referee import Referee
from game.server.duels.tickets import IS_PLACE, Tickets, standing_in
from game.server.logs import log
from game.server.refusals import RefusalError
from game.server.storage.database import Database, unlocked
from game.server.storage.tables import accounts, matches, seats, tickets

QUEUE_SECONDS = 86_400
INVITE_SECONDS = 3600
REMATCH_SECONDS = 120
MOST_PAIRED = 200  # of the queue's oldest places, in one look


class Entrant(NamedTuple):
    account: str
    deck: Mapping[str, int]


class Lobby:
    """Each way in returns the id of the match that it began, if it did."""

    def __init__(self, database: Database, tickets: Tickets, referee: Referee) -> None:
        self._database = database
        self._tickets = tickets
        self._referee = referee

    async def queue(self, entrant: Entrant, format_id: str) -> str | None:
        terms = Terms(format_id, {})
        async with self._database.transaction() as connection:
            owner = await _lock_idle(connection, entrant.account)
            check_deck(entrant.deck, terms.rules, owner.cards)
            same = select(tickets.c.created_at).filter_by(account_id=owner.id, format=format_id)
            since = await connection.scalar(same.where(IS_PLACE, self._tickets.is_ready())) or time.time()
            rating = await rating_of(connection, owner.id)
            await _add_ticket(connection, entrant, terms, QUEUE_SECONDS, rating=rating, created_at=since)
        await self.pair([entrant.account], wait=True)
        return standing_in(await self._tickets.find(entrant.account))["match"]  # a sweeper may have begun it

    async def pair(self, local: Collection[str], *, wait: bool) -> None:
        """Begins the queue's matches that any of these accounts is due. Unless it may `wait`, it skips busy ones."""
        line = select(*tickets.c["created_at", "account_id", "format", "rating"]).order_by(tickets.c.created_at)
        places = await self._database.run(line.where(IS_PLACE, self._tickets.is_ready()).limit(MOST_PAIRED))
        for first, second in pairs(map(Place._make, places), time.time()):
            if first.account in local or second.account in local:
                await self._meet(first, second, wait)

    async def _meet(self, first: Place, second: Place, wait: bool) -> None:
        now = await self._referee.clock.now()
        async with self._database.transaction() as connection:
            owners = await lock_accounts(connection, [first.account, second.account], wait=wait)
            theirs = select(tickets).where(tickets.c.account_id.in_(owners), tickets.c.format == first.format)
            found = await connection.execute(theirs.where(IS_PLACE, self._tickets.is_ready()).order_by("created_at"))
            entrants = [Entrant(ticket.account_id, ticket.deck) for ticket in found]
            if len(entrants) < 2:
                return
            match = await self._start(connection, now, "queue", Terms(first.format, {}), entrants)
        self._referee.begin(match)

    async def invite(self, entrant: Entrant, terms: Terms) -> str:
        """Returns its code. That stays the same while the terms do, as the link may have been sent already."""
        async with self._database.transaction() as connection:
            await _lock_idle(connection, entrant.account)
            check_deck(entrant.deck, terms.rules, None)
            own = select(tickets).where(tickets.c.account_id == entrant.account, tickets.c.expires_at > time.time())
            earlier = (await connection.execute(own)).first()
            is_same = earlier and earlier.code and Terms(earlier.format, earlier.rules) == terms
            code: str = earlier.code if earlier and is_same else secrets.token_hex(8)
            await _add_ticket(connection, entrant, terms, INVITE_SECONDS, code=code)
        return code

    async def accept(self, entrant: Entrant, format_id: str, code: str) -> str:
        now = await self._referee.clock.now()
        is_open = tickets.c.code == code, tickets.c.expires_at > time.time()
        async with self._database.transaction() as connection:
            hosts = await connection.scalars(select(tickets.c.account_id).where(*is_open))
            await lock_accounts(connection, [entrant.account, *hosts])
            await _lock_idle(connection, entrant.account)
            wanted = select(tickets, self._tickets.is_ready().label("is_ready")).where(*is_open)
            host = (await connection.execute(wanted)).first()
            if host is None:
                raise RefusalError("no_invite")
            if host.account_id == entrant.account:
                raise RefusalError("own_invite")
            if host.format != format_id:
                raise RefusalError("bad_deck", reasons=["format"])
            terms = Terms(host.format, host.rules)
            check_deck(entrant.deck, terms.rules, None)
            if not host.is_ready:
                raise RefusalError("host_away")
            match = await self._start(connection, now, "friend", terms, [Entrant(host.account_id, host.deck), entrant])
        return self._referee.begin(match)

    async def challenge(self, entrant: Entrant, format_id: str, level: str) -> str:
        now, terms = await self._referee.clock.now(), Terms(format_id, {})
        async with self._database.transaction() as connection:
            check_deck(entrant.deck, terms.rules, (await _lock_idle(connection, entrant.account)).cards)
            match = await self._start(connection, now, "ai", terms, [entrant], level)
        return self._referee.begin(match)

    async def rematch(self, account: str, match_id: str, deck: Mapping[str, int] | None) -> str | None:
        """It is always friendly, so two players cannot choose each other for rating or coins."""
        now = await self._referee.clock.now()
        played = select(*seats.c["account_id", "seat"], *matches.c["format", "opening"]).join_from(seats, matches)
        async with self._database.transaction() as connection:
            sides = {row.account_id: row for row in await connection.execute(played.where(matches.c.id == match_id))}
            if account not in sides:
                raise RefusalError("not_found")
            owners = await lock_accounts(connection, list(sides))
            await _lock_idle(connection, account)
            if [owner.match_id for owner in owners.values()] != [match_id] * 2:
                raise RefusalError("rival_gone")
            own = sides[account]
            terms = Terms(own.format, own.opening.get("rules", {}))
            entrant = Entrant(account, own.opening["decks"][own.seat] if deck is None else deck)
            check_deck(entrant.deck, terms.rules, None)
            theirs = tickets.c.rematch == match_id, tickets.c.account_id != account
            offer = (await connection.execute(select(tickets).where(*theirs, self._tickets.is_ready()))).first()
            if offer is None:
                await connection.execute(delete(tickets).where(*theirs))  # a sleeper is asked anew on waking
                await _add_ticket(connection, entrant, terms, REMATCH_SECONDS, rematch=match_id)
                return None
            match = await self._start(
                connection, now, "friend", terms, [Entrant(offer.account_id, offer.deck), entrant]
            )
        return self._referee.begin(match)

    async def leave(self, account: str) -> None:
        async with self._database.transaction() as connection:
            await lock_account(connection, account)
            await _withdraw(connection, account)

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
        async with self._database.transaction() as connection:
            await lock_accounts(connection, [account])
            if match_id := await _live_match(connection, account):
                return match_id
            await _withdraw(connection, account)
            await forget_matches(connection, account, keep=0)
            await connection.execute(delete(accounts).filter_by(id=account))
        return None

    async def _start(
        self,
        connection: AsyncConnection,
        now: float,
        kind: Kind,
        terms: Terms,
        entrants: Sequence[Entrant],
        ai: str | None = None,
    ) -> Match:
        players: list[str | None] = [entrant.account for entrant in entrants]
        decks = [entrant.deck for entrant in entrants]
        if ai:
            players.append(None)
            decks.append(secrets.choice(starters(terms.format)).cards)
        opening = new_opening(decks, terms)
        duel, events = deal(opening, terms.rules)
        match = Match(new_id(), ai, duel, players, events=events)
        match.wind(self._referee.allowance, now)
        fixed = {"id": match.id, "kind": kind, "format": terms.format, "ai": ai, "opening": opening}
        row = match.to_row(now)
        await connection.execute(insert(matches), fixed | row | {"started_at": time.time()})
        match.stored = row["state"]
        for seat, account in match.humans:
            await _withdraw(connection, account)
            await change_account(connection, account, match_id=match.id)
            await connection.execute(insert(seats), {"match_id": match.id, "seat": seat, "account_id": account})
        log.info("match_started", match=match.id, kind=kind, format=terms.format)
        return match


async def _live_match(connection: AsyncConnection, account: str) -> str | None:
    latest = select(matches.c.id).join(accounts, accounts.c.match_id == matches.c.id)
    match: str | None = await connection.scalar(latest.where(accounts.c.id == account, matches.c.ended_at.is_(None)))
    return match


async def _lock_idle(connection: AsyncConnection, account: str) -> Any:
    owner = await lock_account(connection, account)
    if owner.match_id and (match_id := await _live_match(connection, account)):
        raise RefusalError("in_match", match=match_id)
    return owner


async def _withdraw(connection: AsyncConnection, account: str) -> None:
    """Takes the account's ticket away, and declines a rematch."""
    await connection.execute(delete(tickets).filter_by(account_id=account))
    latest = select(accounts.c.match_id).filter_by(id=account).scalar_subquery()
    await connection.execute(delete(tickets).where(unlocked(tickets, tickets.c.rematch == latest)))


async def _add_ticket(connection: AsyncConnection, entrant: Entrant, terms: Terms, seconds: float, **more: Any) -> None:
    """It takes the place of any that the account had."""
    now = time.time()
    await connection.execute(delete(tickets).filter_by(account_id=entrant.account))
    row = {"account_id": entrant.account, "format": terms.format, "rules": terms.changes, "deck": entrant.deck}
    times = {"created_at": now, "expires_at": now + seconds, "seen_at": now, "present": True}
    await connection.execute(insert(tickets), row | times | more)
