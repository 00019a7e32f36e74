"""What an account owns, and the ways in which that changes outside a match."""

import time
from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import delete, func, insert, select, update

from game.cards.actions import Refused, action_from_json
from game.cards.crafting import Order, OrderChangedError, craft
from game.cards.decks import deck_problems, starters
from game.cards.formats import formats
from game.cards.packs import collect, open_pack, packs
from game.cards.puzzles import puzzles, solves
from game.cards.wording import Wording
from game.rewards.events import PuzzleSolved
from game.rewards.pay import coins_for
from game.server.accounts import change_account, lock_account
from game.server.database import Database
from game.server.refusals import RefusalError
from game.server.secret_luck import SecretLuck
from game.server.tables import accounts, decks, matches, purchases, seats

MOST_DECKS = 30
OUTCOMES = ("won", "lost", "drawn")


class Holdings:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def profile(self, account: str) -> dict[str, Any]:
        run = self._database.run
        bought = select(func.count()).where(purchases.c.account_id == account).scalar_subquery()
        live = select(matches.c.id).where(matches.c.id == accounts.c.match_id, matches.c.ended_at.is_(None))
        wanted = select(accounts, bought.label("packs"), live.scalar_subquery().label("match"))
        row = (await run(wanted.where(accounts.c.id == account))).first()
        if row is None:
            raise RefusalError("signed_out")
        kinds = matches.c.ai, seats.c.outcome
        counted = (
            select(*kinds, func.count().label("duels")).join_from(seats, matches).where(seats.c.account_id == account)
        )
        against: dict[str, dict[str, int]] = {outcome: {} for outcome in OUTCOMES}
        for kind in await run(counted.where(seats.c.outcome.is_not(None)).group_by(*kinds)):
            against[kind.outcome][kind.ai or "online"] = kind.duels
        tally = {outcome: sum(counts.values()) for outcome, counts in against.items()}
        return {
            "name": row.name,
            "has_password": row.password_hash is not None,
            "coins": row.coins,
            "cards": row.cards,
            "decks": await self.decks(account),
            "puzzles": row.puzzles,
            "statistics": {"played": sum(tally.values()), **tally, "packs": row.packs, "against": against},
            "match": row.match,
        }

    async def decks(self, account: str) -> list[dict[str, Any]]:
        wanted = select(*decks.c["id", "name", "format", "cards"]).where(decks.c.account_id == account)
        return [dict(row) for row in (await self._database.run(wanted.order_by(decks.c.created_at))).mappings()]

    async def save_deck(self, account: str, deck_id: str, deck: dict[str, Any]) -> None:
        """A deck may be unfinished. It is judged when it is brought to a match."""
        async with self._database.transaction() as connection:
            await lock_account(connection, account)
            if (await connection.execute(update(decks).filter_by(account_id=account, id=deck_id), deck)).rowcount:
                return
            kept = await connection.execute(select(func.count()).where(decks.c.account_id == account))
            if kept.scalar_one() >= MOST_DECKS:
                raise RefusalError("too_many_decks", limit=MOST_DECKS)
            await connection.execute(insert(decks).values(account_id=account, id=deck_id, created_at=time.time()), deck)

    async def delete_deck(self, account: str, deck_id: str) -> None:
        if not (await self._database.run(delete(decks).filter_by(account_id=account, id=deck_id))).rowcount:
            raise RefusalError("not_found")

    async def buy_pack(self, account: str, pack_id: str, purchase_id: str) -> dict[str, Any]:
        pack = packs().get(pack_id)
        if pack is None:
            raise RefusalError("not_found")
        async with self._database.transaction() as connection:
            owner = await lock_account(connection, account)
            earlier = await connection.scalar(select(purchases.c.cards).filter_by(account_id=account, id=purchase_id))
            if earlier is not None:
                return {"pulls": earlier, "coins": owner.coins, "cards": owner.cards}
            if owner.coins < pack.price:
                raise RefusalError("not_enough_coins", price=pack.price, coins=owner.coins)
            haul = collect(owner.cards, open_pack(pack, owner.cards, SecretLuck()))
            pulls = [{"card": pull.card.id, "new": pull.new, "coins": pull.coins} for pull in haul.pulls]
            after = {"coins": owner.coins - pack.price + haul.coins, "cards": dict(haul.owned)}
            await change_account(connection, account, **after)
            await connection.execute(insert(purchases).values(account_id=account, id=purchase_id, cards=pulls))
            return {"pulls": pulls, **after}

    async def craft(self, account: str, order: Order) -> dict[str, Any]:
        async with self._database.transaction() as connection:
            owner = await lock_account(connection, account)
            lists = await connection.scalars(select(decks.c.cards).where(decks.c.account_id == account))
            try:
                cards, due = craft(order, owner.cards, lists.all())
            except OrderChangedError:
                raise RefusalError("order_changed") from None
            if owner.coins < due:
                raise RefusalError("not_enough_coins", price=due, coins=owner.coins)
            after = {"coins": owner.coins - due, "cards": cards}
            await change_account(connection, account, **after)
            return after

    async def solve_puzzle(self, account: str, puzzle_id: str, actions: Sequence[object]) -> dict[str, int]:
        puzzle = puzzles().get(puzzle_id)
        if puzzle is None:
            raise RefusalError("not_found")
        try:
            solved = solves(puzzle, [action_from_json(action) for action in actions])
        except Refused:
            solved = False
        if not solved:
            raise RefusalError("not_solved")
        async with self._database.transaction() as connection:
            owner = await lock_account(connection, account)
            if puzzle_id in owner.puzzles:
                return {"reward": 0, "coins": owner.coins}
            reward = coins_for(PuzzleSolved(puzzle.id, puzzle.difficulty))
            await change_account(connection, account, coins=owner.coins + reward, puzzles=[*owner.puzzles, puzzle_id])
            return {"reward": reward, "coins": owner.coins + reward}


def check_deck(deck: Mapping[str, int], format_id: str, owned: Mapping[str, int]) -> None:
    if any(deck == starter.cards for starter in starters(format_id)):
        return
    if problems := deck_problems(deck, formats()[format_id], owned):
        reasons = list(dict.fromkeys(problem.reason for problem in problems))
        raise RefusalError("bad_deck", reasons=reasons, needs=[Wording("en").deck_problem(each) for each in problems])
