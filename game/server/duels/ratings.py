"""Skill, as openskill's Plackett-Luce model estimates it from ranked duels."""

from collections.abc import Sequence

from openskill.models import PlackettLuce
from sqlalchemy import delete, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from game.server.storage.tables import FIRST_RATING, ratings

POINTS = 40  # for each of the model's units

_MODEL = PlackettLuce()


async def rating_of(connection: AsyncConnection, account: str) -> int:
    rating: int | None = await connection.scalar(select(ratings.c.rating).filter_by(account_id=account))
    return FIRST_RATING if rating is None else rating


async def rate(connection: AsyncConnection, players: Sequence[str], winner: int | None) -> list[dict[str, int]]:
    """Each seat's new rating and its change. A rating is the skill that the model is sure of: μ − 3σ."""
    theirs = ratings.c.account_id.in_(players)
    known = {row.account_id: row for row in await connection.execute(select(ratings).where(theirs))}
    rows = [known.get(account) for account in players]
    teams = [[_MODEL.rating(row.mu, row.sigma) if row else _MODEL.rating()] for row in rows]
    rated = _MODEL.rate(teams, ranks=[1.0 if winner in (seat, None) else 2.0 for seat in (0, 1)])
    await connection.execute(delete(ratings).where(theirs))
    results = []
    for account, row, (skill,) in zip(players, rows, rated, strict=True):
        before, duels = (row.rating, row.duels) if row else (FIRST_RATING, 0)
        rating = FIRST_RATING + round(POINTS * skill.ordinal())
        after = {"mu": skill.mu, "sigma": skill.sigma, "rating": rating, "duels": duels + 1}
        await connection.execute(insert(ratings).values(account_id=account, **after))
        results.append({"rating": rating, "rating_change": rating - before})
    return results
