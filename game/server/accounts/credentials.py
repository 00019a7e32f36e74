"""Names, passwords, recovery codes and tokens."""

import asyncio
import hashlib
import secrets
import unicodedata
from concurrent.futures import ThreadPoolExecutor

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError

from game.server.refusals import RefusalError

NAME_LENGTHS = range(2, 21)
PASSWORD_LENGTHS = range(8, 129)
# Letters and marks that Python calls printable but that show nothing, so they could pass one name off as another.
BLANKS = frozenset("\u034f\u115f\u1160\u17b4\u17b5\u2800") | set(map(chr, range(0xFE00, 0xFE10)))
RECOVERY_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that looks like another

# Argon2id with OWASP's parameters. Two threads bound its memory, and keep it off the event loop.
_hasher = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)
_threads = ThreadPoolExecutor(2, "argon2")


def tidy(text: str) -> str:
    """The same however it was typed: composed or decomposed, with stray or no-break spaces."""
    return " ".join(unicodedata.normalize("NFKC", text).split())


def is_name(name: str) -> bool:
    return len(name) in NAME_LENGTHS and name.isprintable() and BLANKS.isdisjoint(name)


def checked_name(typed: str) -> str:
    if not is_name(name := tidy(typed)):
        raise RefusalError("bad_name")
    return name


def name_key(name: str) -> str:
    return tidy(name).casefold()


def digest(secret: str) -> str:
    """Only this is stored, so a copy of the database signs nobody in."""
    return hashlib.sha256(secret.encode()).hexdigest()


def new_secret() -> str:
    return secrets.token_urlsafe(32)


def new_id() -> str:
    return secrets.token_hex(12)


def new_recovery_code() -> str:
    """79 bits, so a quick digest hides it well enough."""
    letters = secrets.SystemRandom().choices(RECOVERY_LETTERS, k=16)
    return "-".join("".join(letters[at : at + 4]) for at in range(0, 16, 4))


def recovery_digest(typed: str) -> str:
    return digest("".join(filter(str.isalnum, name_key(typed))))


async def hash_password(password: str) -> str:
    password = unicodedata.normalize("NFKC", password)
    if len(password) not in PASSWORD_LENGTHS:
        raise RefusalError("bad_password")
    return await asyncio.wrap_future(_threads.submit(_hasher.hash, password))


async def check_password(hashed: str | None, password: str) -> None:
    if not await asyncio.wrap_future(_threads.submit(_verify, hashed, unicodedata.normalize("NFKC", password))):
        raise RefusalError("wrong_password")


def _verify(hashed: str | None, password: str) -> bool:
    if hashed is None:
        _hasher.hash(password)  # so that an unknown name takes as long as a wrong password
        return False
    try:
        return _hasher.verify(hashed, password)
    except VerifyMismatchError:
        return False
