"""A device's save, kept with the account. The server never reads it, so nothing in it can be credited."""

import asyncio
import time
import zlib
from typing import Any

from sqlalchemy import delete, insert, select

from game.server.accounts.rows import lock_member, next_revision
from game.server.refusals import RefusalError
from game.server.storage.database import Database
from game.server.storage.tables import saves

MOST_SAVE_BYTES = 2 * 1024 * 1024


class Saves:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def read(self, account: str) -> dict[str, Any] | None:
        row = (await self._database.run(select(saves).filter_by(account_id=account))).first()
        if row is None:
            return None
        return {"revision": row.revision, "saved_at": row.saved_at, "data": zlib.decompress(row.data).decode()}

    async def keep(self, account: str, text: str, replaced: int) -> dict[str, Any]:
        if len(text.encode()) > MOST_SAVE_BYTES:
            raise RefusalError("too_large", limit=MOST_SAVE_BYTES)
        data = await asyncio.to_thread(zlib.compress, text.encode())
        async with self._database.transaction() as connection:
            owner = await lock_member(connection, account)
            earlier = (await connection.execute(select(saves).filter_by(account_id=account))).first()
            if earlier and earlier.data == data:
                return {"revision": earlier.revision, "saved_at": earlier.saved_at}
            if replaced != (current := earlier.revision if earlier else 0):
                raise RefusalError("save_changed", revision=current)
            stamp = {"revision": await next_revision(connection, owner), "saved_at": time.time()}
            await connection.execute(delete(saves).filter_by(account_id=account))
            await connection.execute(insert(saves).values(account_id=account, data=data, **stamp))
            return stamp

    async def delete(self, account: str) -> None:
        await self._database.run(delete(saves).filter_by(account_id=account))
