"""Who someone is: guests and accounts, their names, and signing in and out."""

import contextlib
import re
import time
from collections.abc import AsyncIterator
from typing import Any, NamedTuple

from sqlalchemy import Row, delete, exists, func, insert, select, update
from sqlalchemy.exc import IntegrityError
from sqlalchemy.ext.asyncio import AsyncConnection

from game.cards.economy import economy
from game.cards.packs import granted_decks, starter_collection
from game.server.accounts.credentials import (
    check_password,
    checked_name,
    digest,
    hash_password,
    is_name,
    name_key,
    new_id,
    new_recovery_code,
    new_secret,
    recovery_digest,
    tidy,
)
from game.server.accounts.rows import change_account, lock_account, lock_member
from game.server.logs import log
from game.server.refusals import RefusalError
from game.server.settings import Settings
from game.server.storage.database import Database
from game.server.storage.tables import accounts, decks, tokens

DAY_SECONDS = 86_400
MOST_TOKENS = 50  # for an account; one more signs the oldest out
RECOVERY_CODES = 8
# What someone is called whose provider gave no name, today or in the first release.
STAND_IN = re.compile(r"(Player|Guest)( [0-9a-f]{4})?")


class Token(NamedTuple):
    secret: str
    account: str
    expires_at: float


class Accounts:
    def __init__(self, database: Database, settings: Settings) -> None:
        self._database = database
        self._lifetime = settings.token_days * DAY_SECONDS
        self._most_guests = settings.most_guests

    async def register(self, name: str, password: str) -> Token:
        row = _named(checked_name(name)) | {"password_hash": await hash_password(password)}
        async with self._naming() as connection:
            return await self._create(connection, row)

    async def admit_guest(self, name: str) -> Token:
        row = _named(checked_name(name), is_guest=True)
        async with self._database.transaction() as connection:
            if (
                await connection.execute(select(func.count()).where(accounts.c.guest))
            ).scalar_one() >= self._most_guests:
                raise RefusalError("too_many_guests")
            return await self._create(connection, row)

    async def claim(self, guest: str, name: str, password: str) -> Token:
        """Makes an account of a guest, with all that it has. The guest's token may have been kept less safely."""
        row = _named(checked_name(name)) | {"password_hash": await hash_password(password)}
        async with self._naming() as connection:
            if not (await lock_account(connection, guest)).guest:
                raise RefusalError("not_guest")
            return await self._sign_in_afresh(connection, guest, row)

    async def rename(self, account: str, name: str, password: str) -> None:
        name = checked_name(name)
        await self.confirm(account, password)
        async with self._naming() as connection:
            owner = await lock_account(connection, account)
            await change_account(connection, account, **_named(name, owner.guest))

    async def log_in(self, name: str, password: str) -> Token:
        found = await self._find(name)
        await check_password(found.password_hash if found else None, password)
        assert found
        async with self._database.transaction() as connection:
            # A password that was changed during the check must not still get a token.
            if (await lock_account(connection, found.id)).password_hash != found.password_hash:
                raise RefusalError("wrong_password")
            return await self._issue(connection, found.id)

    async def log_in_through_provider(self, identity: str, wanted_name: str, visitor: str | None) -> Token:
        """A `visitor` who is a guest becomes the account, if the person has none yet."""
        stem = tidy(wanted_name)[:15].strip()
        name = stem = stem if is_name(stem) else "Player"
        while True:
            try:
                async with self._naming() as connection:
                    return await self._enter(connection, identity, name, visitor)
            except RefusalError as refusal:
                if refusal.code != "name_taken":
                    raise
                name = f"{stem} {new_id()[:4]}"

    async def _enter(self, connection: AsyncConnection, identity: str, name: str, visitor: str | None) -> Token:
        if known := (await connection.execute(select(accounts).filter_by(oidc_identity=identity))).first():
            if STAND_IN.fullmatch(known.name) and not STAND_IN.fullmatch(name):
                await change_account(connection, known.id, **_named(name))
            return await self._issue(connection, known.id)
        row = _named(name) | {"oidc_identity": identity}
        if visitor and (await lock_account(connection, visitor)).guest:
            return await self._sign_in_afresh(connection, visitor, row)
        return await self._create(connection, row)

    async def owner_of(self, secret: str) -> str:
        live = select(tokens.c.account_id).where(tokens.c.digest == digest(secret), tokens.c.expires_at > time.time())
        account: str | None = (await self._database.run(live)).scalar()
        if account is None:
            raise RefusalError("signed_out")
        return account

    async def prolong_if_guest(self, secret: str) -> None:
        """A guest cannot sign in again, so its token lasts from its latest visit."""
        is_guest = exists().where(accounts.c.id == tokens.c.account_id, accounts.c.guest)
        own = update(tokens).where(tokens.c.digest == digest(secret), is_guest)
        await self._database.run(own.values(expires_at=time.time() + self._lifetime))

    async def departed_guests(self, most: int) -> list[str]:
        can_return = exists().where(tokens.c.account_id == accounts.c.id, tokens.c.expires_at > time.time())
        return list(
            (await self._database.run(select(accounts.c.id).where(accounts.c.guest, ~can_return).limit(most))).scalars()
        )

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
        return await self._set_password(account, new_password)

    async def reset_password(self, name: str, password: str) -> None:
        found = await self._find(name)
        if found is None:
            raise RefusalError("not_found")
        await self.log_out((await self._set_password(found.id, password)).secret)

    async def make_recovery_codes(self, account: str, password: str) -> list[str]:
        has_password = await self.confirm(account, password)
        codes = [new_recovery_code() for _ in range(RECOVERY_CODES)]
        async with self._database.transaction() as connection:
            await lock_member(connection, account)
            if not has_password:
                raise RefusalError("no_password")
            await change_account(connection, account, recovery=[recovery_digest(code) for code in codes])
        return codes

    async def recover(self, name: str, code: str, new_password: str) -> Token:
        hashed, found, spent = await hash_password(new_password), await self._find(name), recovery_digest(code)
        async with self._database.transaction() as connection:
            codes = (await lock_account(connection, found.id)).recovery if found else []
            if not found or spent not in codes:
                raise RefusalError("wrong_code")
            left = [each for each in codes if each != spent]
            return await self._sign_in_afresh(connection, found.id, {"password_hash": hashed, "recovery": left})

    async def _set_password(self, account: str, password: str) -> Token:
        hashed = await hash_password(password)
        async with self._database.transaction() as connection:
            await lock_account(connection, account)
            return await self._sign_in_afresh(connection, account, {"password_hash": hashed})

    @contextlib.asynccontextmanager
    async def _naming(self) -> AsyncIterator[AsyncConnection]:
        try:
            async with self._database.transaction() as connection:
                yield connection
        except IntegrityError:
            raise RefusalError("name_taken") from None

    async def _find(self, name: str) -> Row[Any] | None:
        if not is_name(tidy(name)):
            return None
        wanted = select(accounts.c.id, accounts.c.password_hash).filter_by(name_key=name_key(name))
        return (await self._database.run(wanted)).first()

    async def _create(self, connection: AsyncConnection, row: dict[str, Any]) -> Token:
        account = new_id()
        belongings = {"coins": economy().starting_coins, "cards": starter_collection(), "puzzles": []}
        await connection.execute(insert(accounts), row | belongings | {"id": account, "created_at": time.time()})
        await connection.execute(insert(decks).values(account_id=account), _first_decks())
        log.info("account_made", account=account, guest=row["guest"])
        return await self._issue(connection, account)

    async def _sign_in_afresh(self, connection: AsyncConnection, account: str, changes: dict[str, Any]) -> Token:
        """Changes how the account is proved, and revokes all its tokens."""
        await change_account(connection, account, **changes)
        await connection.execute(delete(tokens).filter_by(account_id=account))
        return await self._issue(connection, account)

    async def _issue(self, connection: AsyncConnection, account: str) -> Token:
        newest_first = select(tokens.c.digest).filter_by(account_id=account).order_by(tokens.c.expires_at.desc())
        await connection.execute(delete(tokens).where(tokens.c.digest.in_(newest_first.offset(MOST_TOKENS - 1))))
        token = Token(new_secret(), account, time.time() + self._lifetime)
        row = {"digest": digest(token.secret), "account_id": account, "expires_at": token.expires_at}
        await connection.execute(insert(tokens), row)
        return token


def _named(name: str, is_guest: bool = False) -> dict[str, Any]:
    """A guest holds no name against anyone. Its key begins with a space, as no name's can."""
    return {"name": name, "name_key": f" {new_id()}" if is_guest else name_key(name), "guest": is_guest}


def _first_decks() -> list[dict[str, Any]]:
    """Their times only keep them in order."""
    return [
        {"id": deck.id, "name": deck.name["en"], "format": deck.format, "cards": deck.cards, "created_at": place}
        for place, deck in enumerate(granted_decks())
    ]
