"""What the end of a match pays and changes, inside the transaction that ends it.

Two players who agree can end duels as fast as they can send messages, so no such duel may be worth anything.
"""

import time
from typing import Any

from sqlalchemy import func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from game.server.accounts.identity import DAY_SECONDS
from game.server.accounts.rows import change_account, lock_accounts
from game.server.duels.history import forget_matches
from game.server.duels.match import Match
from game.server.duels.ratings import rate
from game.server.storage.tables import matches, seats

FIRST_PAID_TURN = 5  # a ranked duel that is conceded sooner pays nothing
MOST_RANKED_MEETINGS = 3  # of the same two players in 24 hours; later ones are neither paid nor rated
MOST_COINS_A_DAY = 1000  # from duels


async def settle(connection: AsyncConnection, match: Match, keep: int) -> None:
    assert match.duel.outcome
    players = [account for _, account in match.humans]
    owners = await lock_accounts(connection, players)
    about = await _about(connection, match.id)
    results = [match.result_for(seat) for seat, _ in match.humans]
    unpaid = None
    if about.kind == "friend":
        unpaid = "friendly"
    elif about.kind == "queue" and await _meetings(connection, *players) >= MOST_RANKED_MEETINGS:
        unpaid = "repeat"
    elif about.kind == "queue":
        for result, rated in zip(results, await rate(connection, players, match.duel.outcome.winner), strict=True):
            result |= rated
        if "resign" in match.duel.outcome.reasons and match.duel.turn < FIRST_PAID_TURN:
            unpaid = "early"
    for account, result in zip(players, results, strict=True):
        await _record(
            connection, about, owners[account], result | ({"coins": 0, "unpaid": unpaid} if unpaid else {}), keep
        )


async def settle_as_called_off(connection: AsyncConnection, match_id: str, keep: int) -> None:
    players = await connection.scalars(select(seats.c.account_id).filter_by(match_id=match_id))
    about = await _about(connection, match_id)
    for owner in (await lock_accounts(connection, players.all())).values():
        await _record(connection, about, owner, {"outcome": "drawn", "reason": "abandoned", "coins": 0}, keep)


async def _about(connection: AsyncConnection, match_id: str) -> Any:
    return (await connection.execute(select(*matches.c["id", "kind", "ai", "started_at"]).filter_by(id=match_id))).one()


async def _meetings(connection: AsyncConnection, account: str, rival: str) -> int:
    theirs = seats.alias()
    rated = select(func.count()).join_from(seats, theirs, theirs.c.match_id == seats.c.match_id)
    recent = seats.c.account_id == account, seats.c.listed_at > time.time() - DAY_SECONDS, seats.c.rating.is_not(None)
    return (await connection.execute(rated.where(*recent, theirs.c.account_id == rival))).scalar_one()


async def _record(connection: AsyncConnection, match: Any, owner: Any, result: dict[str, Any], keep: int) -> None:
    today = int(time.time() // DAY_SECONDS)
    earned = owner.earned if owner.earned_on == today else 0
    if result["coins"] > (room := max(0, MOST_COINS_A_DAY - earned)):
        result = result | {"coins": room, "unpaid": "limit"}
    counts, rival = owner.tally.get(result["outcome"], {}), match.ai or "online"
    await change_account(
        connection,
        owner.id,
        coins=owner.coins + result["coins"],
        earned=earned + result["coins"],
        earned_on=today,
        tally=owner.tally | {result["outcome"]: counts | {rival: counts.get(rival, 0) + 1}},
    )
    own = update(seats).filter_by(match_id=match.id, account_id=owner.id)
    await connection.execute(own.values(listed_at=match.started_at, **result))
    await forget_matches(connection, owner.id, keep)
