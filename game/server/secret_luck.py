"""Shuffles and flips that nobody can predict, even from all that came before."""

import hashlib
import secrets
from collections.abc import Mapping
from typing import Any, Self

from game.cards.luck import Luck


class SecretLuck(Luck):
    """Keyed BLAKE2 of a counter. The key never leaves the server, and replays a match exactly."""

    def __init__(self, key: str | None = None, drawn: int = 0) -> None:
        self.key = key or secrets.token_hex(32)
        self.drawn = drawn

    def below(self, limit: int) -> int:
        self.drawn += 1
        block = hashlib.blake2b(self.drawn.to_bytes(8), key=bytes.fromhex(self.key), digest_size=16)
        return int.from_bytes(block.digest()) % limit

    def copy(self) -> Self:
        return type(self)(self.key, self.drawn)

    def to_json(self) -> dict[str, object]:
        return {"key": self.key, "drawn": self.drawn}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        return cls(data["key"], data["drawn"])
