"""An account's decks. A change may name the revision that it began from, and is refused if the deck has moved on."""

import time
from collections.abc import Mapping
from typing import Any

from sqlalchemy import delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from game.cards.decks import deck_problems, starters
from game.cards.formats import Format
from game.cards.wording import Wording
from game.server.accounts.rows import change_account, lock_account, next_revision
from game.server.refusals import RefusalError
from game.server.storage.database import Database
from game.server.storage.tables import decks

MOST_DECKS = 30

_IN_ORDER = select(*decks.c["id", "name", "format", "cards", "revision"]).order_by(decks.c.created_at)


class Decks:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, account: str) -> list[dict[str, Any]]:
        return [dict(row) for row in (await self._database.run(_IN_ORDER.filter_by(account_id=account))).mappings()]

    async def save(self, account: str, deck_id: str, deck: dict[str, Any], revision: int | None) -> dict[str, Any]:
        """A deck may be unfinished. It is judged when it is brought to a match."""
        async with self._database.transaction() as connection:
            owner, kept = await lock_account(connection, account), await _by_id(connection, account)
            earlier = kept.get(deck_id)
            if earlier and earlier == earlier | deck:
                return earlier
            _check_revision(earlier, revision)
            if not earlier and len(kept) >= MOST_DECKS:
                raise RefusalError("too_many_decks", limit=MOST_DECKS)
            row = deck | {"id": deck_id, "revision": await next_revision(connection, owner)}
            if earlier:
                await connection.execute(update(decks).filter_by(account_id=account, id=deck_id).values(row))
            else:
                await connection.execute(insert(decks).values(account_id=account, created_at=time.time(), **row))
            return row

    async def delete(self, account: str, deck_id: str, revision: int | None) -> None:
        async with self._database.transaction() as connection:
            owner = await lock_account(connection, account)
            _check_revision(await _existing(connection, account, deck_id), revision)
            await connection.execute(delete(decks).filter_by(account_id=account, id=deck_id))
            if owner.deck == deck_id:
                await change_account(connection, account, deck=None)

    async def choose(self, account: str, deck_id: str) -> None:
        async with self._database.transaction() as connection:
            await lock_account(connection, account)
            await _existing(connection, account, deck_id)
            await change_account(connection, account, deck=deck_id)


def check_deck(deck: Mapping[str, int], rules: Format, owned: Mapping[str, int] | None) -> None:
    """A starter deck needs no cards, and nor does any deck when `owned` is None."""
    is_starter = any(deck == starter.cards for starter in starters(rules.id))
    if problems := deck_problems(deck, rules, None if is_starter else owned):
        reasons = list(dict.fromkeys(problem.reason for problem in problems))
        raise RefusalError("bad_deck", reasons=reasons, needs=[Wording("en").deck_problem(each) for each in problems])


async def _by_id(connection: AsyncConnection, account: str) -> dict[str, dict[str, Any]]:
    return {
        row["id"]: dict(row) for row in (await connection.execute(_IN_ORDER.filter_by(account_id=account))).mappings()
    }


async def _existing(connection: AsyncConnection, account: str, deck_id: str) -> dict[str, Any]:
    deck = (await _by_id(connection, account)).get(deck_id)
    if deck is None:
        raise RefusalError("not_found")
    return deck


def _check_revision(deck: dict[str, Any] | None, revision: int | None) -> None:
    if revision is not None and revision != (deck["revision"] if deck else 0):
        raise RefusalError("deck_changed", deck=deck)
