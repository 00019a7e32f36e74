"""What the players of a match are told."""

from typing import Any

from sqlalchemy import func, select

from game.cards.fingerprint import fingerprint
from game.server.duels.history import RESULT
from game.server.duels.match import Allowance, Match
from game.server.refusals import RefusalError
from game.server.relay import Relay
from game.server.storage.database import Database
from game.server.storage.tables import FIRST_RATING, accounts, matches, ratings, seats


class Announcer:
    def __init__(self, database: Database, relay: Relay, allowance: Allowance) -> None:
        self._database = database
        self._relay = relay
        self._allowance = allowance

    async def begin(self, match: Match, now: float) -> None:
        found = await self._introduction(match)
        for seat, account in match.humans:
            await self._relay.tell(account, "matchmaking:found", found | {"seat": seat})
        await self.update(match, now)

    async def update(self, match: Match, now: float) -> None:
        await self._relay.tell_each(
            "game:state", {account: match.state_for(seat, now) for seat, account in match.humans}
        )
        if match.over:
            for seat, account in match.humans:
                await self._relay.tell(account, "game:ended", await self._ending(match, seat))

    async def repeat(self, match: Match, seat: int, room: str, now: float) -> None:
        await self._relay.tell_here(room, "matchmaking:found", await self._introduction(match) | {"seat": seat})
        await self._relay.tell_here(room, "game:state", match.state_for(seat, now))
        if match.over:
            await self._relay.tell_here(room, "game:ended", await self._ending(match, seat))

    async def emote(self, account: str, match_id: str, emote: str) -> None:
        """Only between players who are still at that table."""
        seated = select(*seats.c["account_id", "seat"]).join(accounts).where(accounts.c.match_id == match_id)
        rows = await self._database.run(seated.where(seats.c.match_id == match_id))
        players = {row.account_id: row.seat for row in rows}
        if account not in players:
            raise RefusalError("not_found")
        said = {"match": match_id, "seat": players[account], "emote": emote}
        await self._relay.tell_each("game:emote", dict.fromkeys(players, said))

    async def _introduction(self, match: Match) -> dict[str, Any]:
        rating = func.coalesce(seats.c.rating - seats.c.rating_change, ratings.c.rating, FIRST_RATING).label("rating")
        wanted = select(seats.c.seat, *accounts.c["name", "guest"], rating, *matches.c["kind", "opening"])
        joined = seats.join(matches).join(accounts).outerjoin(ratings, ratings.c.account_id == accounts.c.id)
        rows = (await self._database.run(wanted.select_from(joined).where(seats.c.match_id == match.id))).all()
        if not rows:
            raise RefusalError("not_found")
        sides = [next((row for row in rows if row.seat == seat), None) for seat in (0, 1)]
        return {
            "match": match.id,
            "kind": rows[0].kind,
            "format": match.duel.format.id,
            "rules": rows[0].opening.get("rules", {}),
            "names": [side.name if side else None for side in sides],
            "guests": [bool(side and side.guest) for side in sides],
            "ratings": [side.rating if side else FIRST_RATING for side in sides] if rows[0].kind == "queue" else None,
            "ai": match.ai,
            "clock": self._allowance._asdict(),
            "content": fingerprint(),
        }

    async def _ending(self, match: Match, seat: int) -> dict[str, Any]:
        wanted = select(*RESULT, accounts.c.coins.label("balance")).join(accounts)
        found = await self._database.run(wanted.where(seats.c.match_id == match.id, seats.c.seat == seat))
        # An account that is being deleted has no seat left.
        gone = dict.fromkeys(RESULT.keys()) | match.result_for(seat) | {"coins": 0, "balance": 0}
        result = found.mappings().first() or gone
        return {"match": match.id} | {key: result[key] for key in map(str, gone)}
