"""What an account owns, and the ways in which that changes outside a match."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import delete, insert, select

from game.cards.actions import Refused, action_from_json
from game.cards.crafting import Order, OrderChangedError, craft
from game.cards.packs import collect, open_pack, packs
from game.cards.puzzles import puzzles, solves
from game.rewards.events import PuzzleSolved
from game.rewards.pay import coins_for
from game.server.accounts.decks import Decks
from game.server.accounts.rows import change_account, lock_account
from game.server.refusals import RefusalError
from game.server.secret_luck import SecretLuck
from game.server.storage.database import Database
from game.server.storage.tables import FIRST_RATING, accounts, decks, matches, purchases, ratings, saves

PURCHASES_KEPT = 100
OUTCOMES = ("won", "lost", "drawn")


class Holdings:
    def __init__(self, database: Database, decks: Decks) -> None:
        self._database = database
        self._decks = decks

    async def profile(self, account: str) -> dict[str, Any]:
        live = select(matches.c.id).where(matches.c.id == accounts.c.match_id, matches.c.ended_at.is_(None))
        wanted = (
            select(accounts, live.scalar_subquery().label("match"), *ratings.c["rating", "duels"])
            .add_columns(saves.c.saved_at, saves.c.revision.label("save_revision"))
            .select_from(accounts.outerjoin(ratings).outerjoin(saves, saves.c.account_id == accounts.c.id))
        )
        row = (await self._database.run(wanted.where(accounts.c.id == account))).first()
        if row is None:
            raise RefusalError("signed_out")
        against = {outcome: row.tally.get(outcome, {}) for outcome in OUTCOMES}
        tally = {outcome: sum(counts.values()) for outcome, counts in against.items()}
        return {
            "id": row.id,
            "name": row.name,
            "guest": row.guest,
            "has_password": row.password_hash is not None,
            "recovery_codes": len(row.recovery),
            "coins": row.coins,
            "cards": row.cards,
            "decks": await self._decks.of(account),
            "deck": row.deck,
            "puzzles": row.puzzles,
            "statistics": {"played": sum(tally.values()), **tally, "packs": row.packs, "against": against},
            "rating": row.rating if row.duels else FIRST_RATING,
            "ranked": row.duels or 0,
            "save": {"revision": row.save_revision, "saved_at": row.saved_at} if row.saved_at else None,
            "match": row.match,
        }

    async def purchase(self, account: str, purchase_id: str) -> dict[str, Any]:
        wanted = select(purchases.c.cards.label("pulls"), *accounts.c["coins", "cards"]).join(accounts)
        found = await self._database.run(wanted.where(accounts.c.id == account, purchases.c.id == purchase_id))
        if (row := found.mappings().first()) is None:
            raise RefusalError("not_found")
        return dict(row)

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
            number = owner.packs + 1
            await change_account(connection, account, packs=number, **after)
            await connection.execute(
                insert(purchases).values(account_id=account, id=purchase_id, cards=pulls, number=number)
            )
            is_old = purchases.c.number <= number - PURCHASES_KEPT
            await connection.execute(delete(purchases).where(purchases.c.account_id == account, is_old))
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
