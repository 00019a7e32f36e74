"""The leaderboards. Only accounts are listed, as a guest's name may be anyone's."""

import datetime
import time
from collections.abc import Sequence
from typing import Any

from sqlalchemy import ColumnElement, Select, delete, func, insert, literal, select, tuple_

from game.server.accounts.rows import lock_member
from game.server.boards.records import Daily, edition, judge
from game.server.refusals import RefusalError
from game.server.storage.database import Database
from game.server.storage.tables import accounts, ratings, scores
from game.server.workers import Workers

ROWS = 50
LAST_PLACE = 10_000  # that is counted
DAYS_KEPT = 30
# Dates are the players' own. One begins at UTC+14 and ends at UTC−12, and a game begun on it gets a day more.
HOURS_AHEAD, HOURS_BEHIND = 14, 12 + 24


class Boards:
    def __init__(self, database: Database, judges: Workers) -> None:
        self._database = database
        self._judges = judges

    async def ranked(self, account: str | None) -> dict[str, Any]:
        rows = select(ratings.c.rating.label("score"), ratings.c.duels.label("count")).join(accounts)
        return await self._board(rows, ratings.c.rating, (-ratings.c.duels, ratings.c.account_id), account)

    async def daily(self, game: Daily, date: datetime.date, account: str | None) -> dict[str, Any]:
        rows = select(*scores.c["score", "count"]).filter_by(**_key(game, date)).join(accounts)
        return await self._board(rows, scores.c.score, scores.c["count", "posted_at"].values(), account)

    async def post(self, game: Daily, date: datetime.date, account: str, body: bytes) -> None:
        if not is_open(date, time.time()):
            raise RefusalError("board_closed")
        if (await self._database.run(select(accounts.c.guest).filter_by(id=account))).scalar():
            raise RefusalError("account_needed")
        score, count = await self._judges.run(judge, game, date.isoformat(), body)
        key = _key(game, date) | {"account_id": account}
        async with self._database.transaction() as connection:
            await lock_member(connection, account)
            best = (await connection.execute(select(*scores.c["score", "count"]).filter_by(**key))).first()
            if best is None or (score, -count) > (best[0], -best[1]):
                await connection.execute(delete(scores).filter_by(**key))
                await connection.execute(insert(scores).values(score=score, count=count, posted_at=time.time(), **key))

    async def purge(self) -> None:
        oldest = _date_at(time.time()) - datetime.timedelta(DAYS_KEPT)
        await self._database.run(delete(scores).where(scores.c.date < oldest.isoformat()))

    async def _board(
        self, rows: Select[int, int], score: ColumnElement[int], ties: Sequence[ColumnElement[Any]], account: str | None
    ) -> dict[str, Any]:
        """Higher scores come first, and then lower `ties`."""
        run, named = self._database.run, rows.add_columns(accounts.c.name)
        listed = named.where(~accounts.c.guest)
        top = (await run(listed.order_by(score.desc(), *ties).limit(ROWS))).mappings()
        board = {"top": [{"place": place, **row} for place, row in enumerate(top, 1)], "you": None}
        own = named.add_columns(accounts.c.guest, *(tie.label(f"tie_{at}") for at, tie in enumerate(ties)))
        row = (await run(own.where(accounts.c.id == account))).mappings().first() if account else None
        if row is None:
            return board
        rank = -row["score"], *(row[f"tie_{at}"] for at in range(len(ties)))
        ahead = listed.where(score >= row["score"], tuple_(-score, *ties) < tuple_(*map(literal, rank)))
        place = (await run(select(func.count()).select_from(ahead.limit(LAST_PLACE).subquery()))).scalar_one() + 1
        you = {key: row[key] for key in ("name", "score", "count")}
        return board | {"you": you | {"place": None if row["guest"] or place > LAST_PLACE else place}}


def is_open(date: datetime.date, now: float) -> bool:
    return _date_at(now - HOURS_BEHIND * 3600) <= date <= _date_at(now + HOURS_AHEAD * 3600)


def _date_at(moment: float) -> datetime.date:
    return datetime.datetime.fromtimestamp(moment, datetime.UTC).date()


def _key(game: Daily, date: datetime.date) -> dict[str, str]:
    return {"date": date.isoformat(), "board": f"{game} {edition(game)}"}
