"""Who someone is: making an account, signing in and out, and passwords."""

import time
from typing import Any, NamedTuple

from sqlalchemy import Row, delete, insert, select, update
from sqlalchemy.exc import IntegrityError
from sqlalchemy.ext.asyncio import AsyncConnection

from game.cards.economy import economy
from game.cards.packs import granted_decks, starter_collection
from game.server.credentials import check_password, digest, hash_password, is_name, name_key, new_id, new_secret, tidy
from game.server.database import Database
from game.server.logs import log
from game.server.refusals import RefusalError
from game.server.settings import Settings
from game.server.tables import accounts, decks, tokens

DAY_SECONDS = 86_400


class Token(NamedTuple):
    secret: str
    account: str
    expires_at: float


class Accounts:
    def __init__(self, database: Database, settings: Settings) -> None:
        self._database = database
        self._lifetime = settings.token_days * DAY_SECONDS

    async def register(self, name: str, password: str) -> Token:
        if not is_name(tidy(name)):
            raise RefusalError("bad_name")
        return await self.create(tidy(name), password_hash=await hash_password(password))

    async def create(self, name: str, **proof: str) -> Token:
        account = new_id()
        belongings = {"coins": economy().starting_coins, "cards": starter_collection(), "puzzles": []}
        row = {"id": account, "name": name, "name_key": name_key(name), "created_at": time.time()}
        try:
            async with self._database.transaction() as connection:
                await connection.execute(insert(accounts), row | belongings | proof)
                await connection.execute(insert(decks).values(account_id=account), _first_decks())
                token = await self._issue(connection, account)
        except IntegrityError:
            raise RefusalError("name_taken") from None
        log.info("account_made", account=account)
        return token

    async def log_in(self, name: str, password: str) -> Token:
        found = await self._named(name)
        await check_password(found.password_hash if found else None, password)
        assert found
        async with self._database.transaction() as connection:
            # A password that was changed during the check must not still get a token.
            if (await lock_account(connection, found.id)).password_hash != found.password_hash:
                raise RefusalError("wrong_password")
            return await self._issue(connection, found.id)

    async def log_in_through_provider(self, identity: str, wanted_name: str) -> Token:
        stem = tidy(wanted_name)[:15].strip()
        name = stem = stem if is_name(stem) else "Guest"
        while True:
            async with self._database.transaction() as connection:
                if account := await connection.scalar(select(accounts.c.id).filter_by(oidc_identity=identity)):
                    return await self._issue(connection, account)
            try:
                return await self.create(name, oidc_identity=identity)
            except RefusalError:
                name = f"{stem} {new_id()[:4]}"

    async def owner_of(self, secret: str) -> str:
        live = select(tokens.c.account_id).where(tokens.c.digest == digest(secret), tokens.c.expires_at > time.time())
        account: str | None = (await self._database.run(live)).scalar()
        if account is None:
            raise RefusalError("signed_out")
        return account

    async def log_out(self, secret: str) -> None:
        await self._database.run(delete(tokens).filter_by(digest=digest(secret)))

    async def log_out_everywhere(self, account: str) -> None:
        await self._database.run(delete(tokens).filter_by(account_id=account))

    async def confirm(self, account: str, password: str) -> bool:
        """Checks the password, and returns False for an account that has none."""
        hashed = (await self._database.run(select(accounts.c.password_hash).filter_by(id=account))).scalar()
        if hashed:
            await check_password(hashed, password)
        return bool(hashed)

    async def change_password(self, account: str, password: str, new_password: str) -> Token:
        if not await self.confirm(account, password):
            raise RefusalError("no_password")
        hashed = await hash_password(new_password)
        async with self._database.transaction() as connection:
            await _set_password(connection, account, hashed)
            return await self._issue(connection, account)

    async def reset_password(self, name: str, password: str) -> None:
        found = await self._named(name)
        if found is None:
            raise RefusalError("not_found")
        hashed = await hash_password(password)
        async with self._database.transaction() as connection:
            await _set_password(connection, found.id, hashed)

    async def _named(self, name: str) -> Row[Any] | None:
        if not is_name(tidy(name)):
            return None
        wanted = select(accounts.c.id, accounts.c.password_hash).filter_by(name_key=name_key(name))
        return (await self._database.run(wanted)).first()

    async def _issue(self, connection: AsyncConnection, account: str) -> Token:
        token = Token(new_secret(), account, time.time() + self._lifetime)
        row = {"digest": digest(token.secret), "account_id": account, "expires_at": token.expires_at}
        await connection.execute(insert(tokens), row)
        return token


def _first_decks() -> list[dict[str, Any]]:
    """Their times only keep them in order."""
    return [
        {"id": deck.id, "name": deck.name["en"], "format": deck.format, "cards": deck.cards, "created_at": place}
        for place, deck in enumerate(granted_decks())
    ]


async def lock_account(connection: AsyncConnection, account: str) -> Any:
    """The account's row, which nobody else can change until the transaction ends."""
    row = (await connection.execute(select(accounts).filter_by(id=account).with_for_update(key_share=True))).first()
    if row is None:
        raise RefusalError("signed_out")
    return row


async def change_account(connection: AsyncConnection, account: str, **values: Any) -> None:
    await connection.execute(update(accounts).filter_by(id=account).values(values))


async def _set_password(connection: AsyncConnection, account: str, hashed: str) -> None:
    await lock_account(connection, account)
    await change_account(connection, account, password_hash=hashed)
    await connection.execute(delete(tokens).filter_by(account_id=account))
