"""All that the server keeps about a player, except what would sign someone in."""

from typing import Any

from sqlalchemy import Column, select

from game.server.services import Services
from game.server.storage.tables import accounts, purchases, ratings, scores, tokens


async def export(services: Services, account: str) -> dict[str, Any]:
    async def rows(*columns: Column[Any]) -> list[dict[str, Any]]:
        owner = columns[0].table.c.get("account_id", accounts.c.id)
        return [dict(row) for row in (await services.database.run(select(*columns).where(owner == account))).mappings()]

    profile = await services.holdings.profile(account)
    for row in await rows(*accounts.c["created_at", "oidc_identity"]):
        profile |= row
    return {
        "account": profile,
        "sign_ins": await rows(tokens.c.expires_at),
        "purchases": await rows(*purchases.c["id", "cards"]),
        "skill": next(iter(await rows(*ratings.c["mu", "sigma"])), None),
        "scores": await rows(*scores.c["board", "date", "score", "count", "posted_at"]),
        "matches": await services.history.page(account, None, None),
        "save": await services.saves.read(account),
    }
