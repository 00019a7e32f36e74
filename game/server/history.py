"""An account's finished matches, and their replays."""

from typing import Any

from sqlalchemy import select

from game.server.database import Database
from game.server.match import replay
from game.server.refusals import RefusalError
from game.server.tables import accounts, matches, seats
from game.server.workers import Workers


class History:
    def __init__(self, database: Database, workers: Workers) -> None:
        self._database = database
        self._workers = workers

    async def page(self, account: str, limit: int, before: float | None) -> list[dict[str, Any]]:
        theirs = seats.alias()
        opponent = (
            select(accounts.c.name)
            .join_from(accounts, theirs)
            .where(theirs.c.match_id == matches.c.id, theirs.c.account_id != account)
            .scalar_subquery()
        )
        wanted = (
            select(*matches.c["id", "kind", "format", "ai", "started_at", "ended_at"], opponent.label("opponent"))
            .add_columns(*seats.c["seat", "outcome", "reason", "coins"])
            .join_from(matches, seats)
            .where(seats.c.account_id == account, matches.c.ended_at.is_not(None))
            .order_by(matches.c.started_at.desc())
            .limit(limit)
        )
        if before is not None:
            wanted = wanted.where(matches.c.started_at < before)
        return [dict(row) for row in (await self._database.run(wanted)).mappings()]

    async def replay(self, account: str, match_id: str) -> bytes:
        wanted = (
            select(matches, seats.c.seat)
            .join_from(matches, seats)
            .where(matches.c.id == match_id, seats.c.account_id == account)
        )
        row = (await self._database.run(wanted)).first()
        if row is None:
            raise RefusalError("not_found")
        if row.ended_at is None:
            raise RefusalError("match_running")
        steps = await self._workers.run(replay, row.opening, row.log, row.state, row.seat)
        if steps is None:
            raise RefusalError("old_rules")
        return steps
