"""Runs matches out of the database. No instance owns one: each step is load, decide, and save if nobody else has."""

import contextlib
import time
from typing import Any

from sqlalchemy import bindparam, select, update

from game.cards.actions import RESIGN, Action
from game.core.checked import ContentError
from game.server.duels.announcer import Announcer
from game.server.duels.clock import PlayClock
from game.server.duels.match import AI_LEASE_SECONDS, AI_SEAT, Allowance, Match
from game.server.duels.settling import settle, settle_as_called_off
from game.server.logs import log
from game.server.refusals import RefusalError
from game.server.relay import Relay
from game.server.settings import Settings
from game.server.storage.database import Database, unlocked
from game.server.storage.direct import Prepared
from game.server.storage.tables import matches
from game.server.workers import Workers, think

MOST_REMEMBERED = 2000
MOST_CLAIMED = 200  # in one round

_THIS = matches.c.id == bindparam("match")
_LOAD = Prepared(select(*matches.c["id", "ai", "version", "state", "log", "ended_at"]).where(_THIS))
_LOAD_WITH_CARDS = select(*matches.c["id", "ai", "version", "state", "log", "ended_at", "opening"]).where(_THIS)
# The state is compared as well as the version, since a database that is put back to a backup uses versions again.
_SAVE = Prepared(
    update(matches)
    .where(_THIS, matches.c.ended_at.is_(None))
    .where(matches.c.version == bindparam("loaded"), matches.c.state == bindparam("stored"))
    .values({name: bindparam(name) for name in ("version", "state", "log", "due_at", "ended_at")})
    .returning(matches.c.version)
)


class Referee:
    def __init__(self, database: Database, settings: Settings, relay: Relay, thinkers: Workers) -> None:
        self._database = database
        self._relay = relay
        self._thinkers = thinkers
        self._matches_kept = settings.matches_kept
        self._recent: dict[str, Match] = {}  # as last stored or loaded here, and never changed again
        self._thinking: set[str] = set()
        self.clock = PlayClock(database, settings)
        self.allowance = Allowance(settings.turn_seconds, settings.absent_seconds)
        self.announcer = Announcer(database, relay, self.allowance)

    async def act(self, account: str, match_id: str, action: Action, action_id: str, version: int) -> int:
        """Returns the version that the action made, once that is stored. A repeated id is answered, not applied."""

        async def attempt(match: Match) -> int | None:
            seat, now = match.seat_of(account), await self.clock.now()
            if made := match.version_made_by(seat, action_id):
                return made
            match.act(seat, action, action_id, version, self.allowance, now)
            return match.version if await self._save(match, now) else None

        # Within a turn, what is remembered is mostly still what is stored. Only what is stored can refuse, though.
        made, known = None, self._recent.get(match_id)
        if known and known.version == version:
            with contextlib.suppress(RefusalError):
                made = await attempt(known.copy())
        while not made:
            made = await attempt(await self._load(match_id))
        return made

    async def resign(self, account: str, match_id: str) -> None:
        await self.act(account, match_id, RESIGN, "(resign)", -1)

    def begin(self, match: Match) -> str:
        """For a match that has just been stored."""
        self._remember(match)
        self._relay.later(self._introduce(match))
        return match.id

    async def _introduce(self, match: Match) -> None:
        await self.announcer.begin(match, await self.clock.now())
        self._prompt_ai(match)

    async def resend(self, account: str, match_id: str, room: str) -> None:
        match = await self._load(match_id)
        await self.announcer.repeat(match, match.seat_of(account), room, await self.clock.now())

    async def attend_to_due(self) -> None:
        """Claims the matches whose clock has run out, or whose AI was left thinking by an instance that has gone."""
        now = await self.clock.beat()
        due = unlocked(matches, matches.c.ended_at.is_(None), matches.c.due_at <= now, most=MOST_CLAIMED)
        claim = update(matches).where(due).values(due_at=now + AI_LEASE_SECONDS).returning(matches.c.id)
        for match_id in (await self._database.run(claim)).scalars().all():
            self._relay.later(self._attend(match_id, now))

    async def _attend(self, match_id: str, claimed_at: float) -> None:
        while (match := await self._load(match_id)).is_late(claimed_at):
            now = await self.clock.now()
            match.run_out(self.allowance, now)
            await self._save(match, now)
        self._prompt_ai(match)

    def _prompt_ai(self, match: Match) -> None:
        if match.awaits_ai:
            self._relay.later(self._think(match.id))

    async def _think(self, match_id: str) -> None:
        if match_id in self._thinking:
            return
        self._thinking.add(match_id)
        try:
            match = await self._load(match_id)
            if not (match.ai and match.awaits_ai):
                return
            action = await think(self._thinkers, match.ai, match.duel.view(AI_SEAT))
            now = await self.clock.now()
            match.act(AI_SEAT, action, "", match.version, self.allowance, now)
            if not await self._save(match, now):  # the player set up or resigned meanwhile
                self._relay.later(self._think(match_id))
        finally:
            self._thinking.discard(match_id)

    async def _load(self, match_id: str) -> Match:
        earlier, which = self._recent.get(match_id), {"match": match_id}
        row = await self._database.first(_LOAD, which) if earlier else None
        if not (earlier and row and row["log"].startswith(earlier.log)):  # or the database is back at a backup
            earlier, row = None, (await self._database.run(_LOAD_WITH_CARDS, which)).mappings().first()
        if row is None:
            raise RefusalError("not_found")
        try:
            match = Match.from_row(row, earlier)
        except ContentError:
            await self._call_off(match_id)
            raise RefusalError("old_rules") from None
        if row["ended_at"] and not match.over:  # called off by a release that could not read it
            raise RefusalError("old_rules")
        if not earlier:
            self._remember(match.copy())
        return match

    async def _save(self, match: Match, now: float) -> bool:
        """Stores the next version and tells the players, unless another has been stored first."""
        row = match.to_row(now)
        values = row | {"match": match.id, "loaded": match.version - 1, "stored": match.stored}
        if match.over:
            saved = await self._finish(match, values | {"ended_at": time.time()})
        else:
            saved = await self._database.first(_SAVE, values | {"ended_at": None}) is not None
        if saved:
            match.stored = row["state"]
            self._remember(match)
            self._relay.later(self._announce(match, now))
        return saved

    async def _announce(self, match: Match, now: float) -> None:
        await self.announcer.update(match, now)
        self._prompt_ai(match)

    def _remember(self, match: Match) -> None:
        self._recent.pop(match.id, None)
        if not match.over:
            self._recent[match.id] = match
        if len(self._recent) > MOST_REMEMBERED:
            del self._recent[next(iter(self._recent))]

    async def _finish(self, match: Match, values: dict[str, Any]) -> bool:
        """The last version and the rewards are one transaction, so they are paid exactly once."""
        async with self._database.transaction() as connection:
            if not (await connection.execute(_SAVE.statement, values)).first():
                return False
            await settle(connection, match, self._matches_kept)
        log.info("match_ended", match=match.id, versions=match.version, reason=match.result_for(0)["reason"])
        return True

    async def _call_off(self, match_id: str) -> None:
        """An upgrade has left the match unreadable. Its players must not be stuck in it."""
        async with self._database.transaction() as connection:
            ending = update(matches).filter_by(id=match_id, ended_at=None).values(ended_at=time.time())
            if (await connection.execute(ending)).rowcount:
                await settle_as_called_off(connection, match_id, self._matches_kept)
                log.warning("match_called_off", match=match_id)
