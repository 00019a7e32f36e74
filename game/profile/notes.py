"""Small JSON documents beside the save. They are true of this device, and the game goes on without any of them."""

import json

from game.core.checked import ContentError, Field, parse_json
from game.host.storage import Storage, StorageError

LARGEST = 1024 * 1024


class Note:
    def __init__(self, storage: Storage, key: str) -> None:
        self._storage, self._key = storage, key

    def read(self) -> Field:
        """Its value is absent if there is none, or it is not JSON."""
        try:
            return parse_json((self._storage.read(self._key) or "null").encode(errors="replace"), self._key, LARGEST)
        except (StorageError, ContentError):
            return Field(None, self._key)

    def write(self, value: object) -> bool:
        try:
            self._storage.write(self._key, json.dumps(value, separators=(",", ":")))
        except StorageError:
            return False
        return True
