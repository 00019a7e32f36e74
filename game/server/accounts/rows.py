"""An account's row inside a transaction. Whoever changes anything of an account's locks it first."""

from collections.abc import Collection
from typing import Any

from sqlalchemy import select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from game.server.refusals import RefusalError
from game.server.storage.tables import accounts


async def lock_accounts(connection: AsyncConnection, ids: Collection[str], *, wait: bool = True) -> dict[str, Any]:
    """Nobody else can change these until the transaction ends. One that is deleted, or not waited for, is left out."""
    wanted = select(accounts).where(accounts.c.id.in_(ids)).order_by(accounts.c.id)
    return {
        row.id: row for row in await connection.execute(wanted.with_for_update(key_share=True, skip_locked=not wait))
    }


async def lock_account(connection: AsyncConnection, account: str) -> Any:
    row = (await lock_accounts(connection, [account])).get(account)
    if row is None:
        raise RefusalError("signed_out")
    return row


async def lock_member(connection: AsyncConnection, account: str) -> Any:
    """For what a guest may not do."""
    row = await lock_account(connection, account)
    if row.guest:
        raise RefusalError("account_needed")
    return row


async def change_account(connection: AsyncConnection, account: str, **values: Any) -> None:
    await connection.execute(update(accounts).filter_by(id=account).values(values))


async def next_revision(connection: AsyncConnection, owner: Any) -> int:
    """One count for all that an account keeps, so that a thing deleted and made again never repeats a revision."""
    revision: int = owner.revision + 1
    await change_account(connection, owner.id, revision=revision)
    return revision
