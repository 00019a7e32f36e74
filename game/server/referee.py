"""Runs matches out of the database. No instance owns one: each step is load, decide, and save if nobody else has."""

import time
from typing import Any

from sqlalchemy import bindparam, select, update

from game.cards.actions import RESIGN, Action
from game.cards.fingerprint import fingerprint
from game.core.checked import ContentError
from game.server.database import Database
from game.server.logs import log
from game.server.match import AI_LEASE_SECONDS, AI_SEAT, Clock, Match
from game.server.refusals import RefusalError
from game.server.relay import Relay
from game.server.settings import Settings
from game.server.tables import accounts, matches, seats
from game.server.workers import Workers

OUTAGE_SECONDS = 15  # a clock this far past its end was not being watched, so its player could not move either
MOST_REMEMBERED = 1000

_LOAD = select(*matches.c["id", "ai", "version", "state", "log"]).where(matches.c.id == bindparam("match"))
_LOAD_WITH_CARDS = _LOAD.add_columns(matches.c.opening)
_SAVE = update(matches).where(matches.c.id == bindparam("match"), matches.c.version == bindparam("loaded"))


class Referee:
    def __init__(self, database: Database, settings: Settings, relay: Relay, workers: Workers) -> None:
        self._database = database
        self._relay = relay
        self._workers = workers
        self._recent: dict[str, Match] = {}  # as last stored from here, and never changed again
        self._thinking: set[str] = set()
        self._outage_seconds = OUTAGE_SECONDS + settings.sweep_seconds
        self.clock = Clock(settings.turn_seconds, settings.absent_seconds)

    async def act(self, account: str, match_id: str, action: Action, action_id: str, version: int) -> int:
        """Returns the version that the action made, once that is stored. A repeated id is answered, not applied."""
        while True:
            match = await self._load(match_id)
            seat = match.seat_of(account)
            if made := match.version_made_by(seat, action_id):
                return made
            match.act(seat, action, action_id, version, self.clock, time.time())
            if await self._save(match):
                return match.version

    async def resign(self, account: str, match_id: str) -> None:
        await self.act(account, match_id, RESIGN, "(resign)", 0)

    async def begin(self, match: Match) -> None:
        self._remember(match)
        for seat, account in match.humans:
            await self._relay.tell(account, "matchmaking:found", await self._introduce(match, seat))
        await self._announce(match)

    async def resend(self, account: str, match_id: str, room: str) -> None:
        match = await self._load(match_id)
        seat = match.seat_of(account)
        await self._relay.tell_here(room, "matchmaking:found", await self._introduce(match, seat))
        await self._relay.tell_here(room, "game:state", match.state_for(seat, time.time()))
        if match.over:
            await self._relay.tell_here(room, "game:ended", await self._ending(match, seat))

    async def attend_to_due(self) -> None:
        """Claims the matches whose clock has run out, or whose AI was left thinking by an instance that has gone."""
        now = time.time()
        due = select(matches.c.id).where(matches.c.ended_at.is_(None), matches.c.due_at <= now).limit(200)
        # Rows that another instance is claiming are skipped, or two sweepers could each wait for the other.
        free = matches.c.id.in_(due.with_for_update(skip_locked=True, key_share=True))
        claim = update(matches).where(free).values(due_at=now + AI_LEASE_SECONDS).returning(matches.c.id)
        for match_id in (await self._database.run(claim)).scalars().all():
            self._relay.later(self._attend(match_id))

    async def _attend(self, match_id: str) -> None:
        while True:
            match, now = await self._load(match_id), time.time()
            if not match.is_late(now):
                return await self._think(match_id)
            loaded = match.version
            if now - match.deadline > self._outage_seconds:
                match.wind(self.clock, now)
                await self._database.run(_SAVE, match.to_row(now) | {"match": match_id, "loaded": loaded})
            else:
                match.run_out(self.clock, now)
                await self._save(match)

    async def _think(self, match_id: str) -> None:
        if match_id in self._thinking:
            return
        self._thinking.add(match_id)
        try:
            match = await self._load(match_id)
            if not (match.ai and match.awaits_ai):
                return
            action = await self._workers.decide(match.ai, match.duel.view(AI_SEAT))
            match.act(AI_SEAT, action, "", match.version, self.clock, time.time())
            if not await self._save(match):  # the player set up or resigned meanwhile
                self._relay.later(self._think(match_id))
        finally:
            self._thinking.discard(match_id)

    async def _load(self, match_id: str) -> Match:
        earlier = self._recent.get(match_id)
        row = (await self._database.run(_LOAD if earlier else _LOAD_WITH_CARDS, {"match": match_id})).first()
        if row is None:
            raise RefusalError("not_found")
        if earlier and not row.log.startswith(earlier.log):  # the database has been put back to a backup
            self._recent.pop(match_id, None)
            return await self._load(match_id)
        try:
            return Match.from_row(row, earlier)
        except ContentError:
            await self._call_off(match_id)
            raise RefusalError("old_rules") from None

    async def _save(self, match: Match) -> bool:
        """Stores the next version and tells the players, unless another has been stored first."""
        now = time.time()
        values = match.to_row(now) | {"match": match.id, "loaded": match.version - 1}
        if match.over:
            saved = await self._settle(match, values | {"ended_at": now})
        else:
            saved = bool((await self._database.run(_SAVE, values)).rowcount)
        if saved:
            self._remember(match)
            self._relay.later(self._announce(match))
        return saved

    def _remember(self, match: Match) -> None:
        self._recent.pop(match.id, None)
        if not match.over:
            self._recent[match.id] = match
        if len(self._recent) > MOST_REMEMBERED:
            del self._recent[next(iter(self._recent))]

    async def _settle(self, match: Match, values: dict[str, Any]) -> bool:
        """The last version and the rewards are one transaction, so they are paid exactly once."""
        async with self._database.transaction() as connection:
            if not (await connection.execute(_SAVE, values)).rowcount:
                return False
            for seat, account in sorted(match.humans, key=lambda human: human[1]):
                result = match.result_for(seat)
                paid = accounts.c.coins + result["coins"]
                await connection.execute(update(accounts).filter_by(id=account).values(coins=paid))
                await connection.execute(update(seats).filter_by(match_id=match.id, seat=seat).values(result))
        log.info("match_ended", match=match.id, versions=match.version, reason=match.result_for(0)["reason"])
        return True

    async def _call_off(self, match_id: str) -> None:
        """An upgrade has left the match unreadable. Its players must not be stuck in it."""
        async with self._database.transaction() as connection:
            ending = update(matches).filter_by(id=match_id, ended_at=None).values(ended_at=time.time())
            if (await connection.execute(ending)).rowcount:
                drawn = update(seats).filter_by(match_id=match_id).values(outcome="drawn", reason="abandoned", coins=0)
                await connection.execute(drawn)
                log.warning("match_called_off", match=match_id)

    async def _announce(self, match: Match) -> None:
        for seat, account in match.humans:
            await self._relay.tell(account, "game:state", match.state_for(seat, time.time()))
            if match.over:
                await self._relay.tell(account, "game:ended", await self._ending(match, seat))
        if match.awaits_ai:
            self._relay.later(self._think(match.id))

    async def _introduce(self, match: Match, seat: int) -> dict[str, Any]:
        wanted = select(seats.c.seat, accounts.c.name, matches.c.kind).select_from(seats.join(accounts).join(matches))
        rows = (await self._database.run(wanted.where(seats.c.match_id == match.id))).all()
        if not rows:
            raise RefusalError("not_found")
        names = {row.seat: row.name for row in rows}
        return {
            "match": match.id,
            "kind": rows[0].kind,
            "format": match.duel.format.id,
            "seat": seat,
            "names": [names.get(0), names.get(1)],
            "ai": match.ai,
            "content": fingerprint(),
        }

    async def _ending(self, match: Match, seat: int) -> dict[str, Any]:
        wanted = select(*seats.c["outcome", "reason", "coins"], accounts.c.coins.label("balance")).join(accounts)
        found = await self._database.run(wanted.where(seats.c.match_id == match.id, seats.c.seat == seat))
        # An account that is being deleted has no seat left.
        result = found.mappings().first() or match.result_for(seat) | {"balance": 0}
        return {"match": match.id} | {key: result[key] for key in ("outcome", "reason", "coins", "balance")}
