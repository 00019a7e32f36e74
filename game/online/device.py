"""What the client needs of the game around it."""

import binascii
from collections.abc import Callable
from dataclasses import dataclass

from game.host.base import Host
from game.profile.account import RefusedError
from game.profile.notes import Note


@dataclass(frozen=True)
class Device:
    host: Host
    address: str  # of the server
    language: Callable[[], str]
    say: Callable[..., None]  # one of the texts, with its values
    refuse: Callable[[RefusedError], None]

    def note(self, name: str) -> Note:
        """Each server has its own."""
        return Note(self.host.storage, f"online.{binascii.crc32(self.address.encode()):08x}.{name}")

    def fresh_id(self) -> str:
        return f"{self.host.fresh_seed():x}-{self.host.fresh_seed():x}"
