"""An account's latest matches, their replays, and links to those."""

import secrets
from typing import Any

import orjson
from sqlalchemy import ColumnElement, delete, exists, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from game.server.duels.match import replay
from game.server.refusals import RefusalError
from game.server.storage.database import Database
from game.server.storage.tables import accounts, matches, seats
from game.server.workers import Workers

RESULT = seats.c["outcome", "reason", "coins", "unpaid", "rating", "rating_change"]
FORGOTTEN_AT_ONCE = 200

_THEIRS = seats.alias()
_OPPONENT = (
    select(accounts.c.name)
    .join_from(accounts, _THEIRS)
    .where(_THEIRS.c.match_id == seats.c.match_id, _THEIRS.c.seat != seats.c.seat)
    .correlate(seats)
    .scalar_subquery()
    .label("opponent")
)


class History:
    def __init__(self, database: Database, replayers: Workers) -> None:
        self._database = database
        self._replayers = replayers

    async def page(self, account: str, limit: int | None, before: float | None) -> list[dict[str, Any]]:
        wanted = (
            select(*matches.c["id", "kind", "format", "ai", "started_at", "ended_at"], _OPPONENT)
            .add_columns(*seats.c["seat", "shared"], *RESULT)
            .join_from(seats, matches)
            .where(seats.c.account_id == account)
            .where(seats.c.listed_at.is_not(None) if before is None else seats.c.listed_at < before)
            .order_by(seats.c.listed_at.desc())
            .limit(limit)
        )
        return [dict(row) for row in (await self._database.run(wanted)).mappings()]

    async def log(self, account: str, match_id: str) -> bytes:
        """So far, if it is running."""
        row = await self._find(*_seat(account, match_id))
        return await self._play(row, row.opponent)

    async def replay(self, account: str, match_id: str) -> bytes:
        row = await self._find_ended(account, match_id)
        return await self._play(row, row.opponent)

    async def shared_replay(self, code: str) -> bytes:
        """The opponent has agreed to nothing, so goes unnamed, and shows only the cards that the sharer saw."""
        return await self._play(await self._find(seats.c.shared == code), None)

    async def share(self, account: str, match_id: str) -> str:
        await self._find_ended(account, match_id)
        own = update(seats).where(*_seat(account, match_id), seats.c.listed_at.is_not(None))
        sharing = own.values(shared=func.coalesce(seats.c.shared, secrets.token_hex(10))).returning(seats.c.shared)
        code: str | None = (await self._database.run(sharing)).scalar()
        if code is None:
            raise RefusalError("not_found")
        return code

    async def unshare(self, account: str, match_id: str) -> None:
        if not (await self._database.run(update(seats).where(*_seat(account, match_id)).values(shared=None))).rowcount:
            raise RefusalError("not_found")

    async def _find(self, *which: ColumnElement[bool]) -> Any:
        wanted = select(matches, *seats.c["seat", "outcome", "reason"], accounts.c.name, _OPPONENT)
        row = (await self._database.run(wanted.select_from(seats.join(matches).join(accounts)).where(*which))).first()
        if row is None:
            raise RefusalError("not_found")
        return row

    async def _find_ended(self, account: str, match_id: str) -> Any:
        row = await self._find(*_seat(account, match_id))
        if row.ended_at is None:
            raise RefusalError("match_running")
        return row

    async def _play(self, row: Any, opponent: str | None) -> bytes:
        steps = await self._replayers.run(replay, row.opening, row.log, row.state, row.seat)
        if steps is None:
            raise RefusalError("old_rules")
        about = {key: getattr(row, key) for key in ("seat", "kind", "ai", "outcome", "reason")}
        names = [opponent, row.name] if row.seat else [row.name, opponent]
        return orjson.dumps(about | {"names": names, "steps": orjson.Fragment(steps)})


async def forget_matches(connection: AsyncConnection, account: str, keep: int) -> None:
    """Takes all but its latest out of an account's history. A match is deleted once it is in nobody's."""
    listed = select(seats.c.match_id).where(seats.c.account_id == account, seats.c.listed_at.is_not(None))
    oldest = listed.order_by(seats.c.listed_at.desc()).offset(keep).limit(FORGOTTEN_AT_ONCE)
    while old := (await connection.scalars(oldest)).all():
        these = matches.c.id.in_(old)
        # Locked, or two players who forget a match at the same moment would each leave it for the other.
        await connection.execute(select(matches.c.id).where(these).order_by(matches.c.id).with_for_update())
        own = update(seats).where(seats.c.account_id == account, seats.c.match_id.in_(old))
        await connection.execute(own.values(listed_at=None, shared=None))
        is_wanted = exists().where(seats.c.match_id == matches.c.id, seats.c.listed_at.is_not(None))
        await connection.execute(delete(matches).where(these, ~is_wanted))
        if keep:  # a long history from before there was a limit shrinks over several matches
            return


def _seat(account: str, match_id: str) -> tuple[ColumnElement[bool], ...]:
    return seats.c.match_id == match_id, seats.c.account_id == account
