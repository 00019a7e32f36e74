"""Where text is kept between visits. No pygame here, so that the save can be read without it."""

from typing import Protocol


class StorageError(OSError):
    """The storage is blocked or full. Nothing was changed."""


class Storage(Protocol):
    """Keys are short names like "save"; the host adds its own prefix or folder."""

    def read(self, key: str) -> str | None:
        """The text under `key`, or None. Bytes that are not text come back as replacement characters."""

    def write(self, key: str, text: str) -> None:
        """Replaces the whole text or, raising StorageError, none of it."""
