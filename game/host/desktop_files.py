"""The player's files on a desktop: the save, exports and dropped files."""

import itertools
import os
import tempfile
from pathlib import Path

import platformdirs

from game.host.events import FileChosen
from game.host.storage import StorageError


def default_data_folder() -> Path:
    return Path(os.environ.get("PHO_LOGIC_DATA") or platformdirs.user_data_dir("pho-logic", appauthor=False))


class FolderStorage:
    """One file for each key."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def path(self, key: str) -> Path:
        return self.folder / f"{key}.json"

    def read(self, key: str) -> str | None:
        try:
            return self.path(key).read_bytes().decode(errors="replace")
        except FileNotFoundError:
            return None
        except OSError as error:
            raise StorageError(f"{self.path(key)} cannot be read: {error.strerror}") from error

    def write(self, key: str, text: str) -> None:
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            _replace(self.path(key), text.encode(errors="replace"))
        except OSError as error:
            raise StorageError(f"{self.path(key)} cannot be written: {error.strerror}") from error


def _replace(path: Path, data: bytes) -> None:
    descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(descriptor)  # or a power cut could leave the new name on an empty file
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)


def write_new_file(folder: Path, name: str, text: str) -> Path:
    """Writes "name.json", or "name (2).json" and so on when that is taken."""
    folder.mkdir(parents=True, exist_ok=True)
    path = first = folder / Path(name).name
    numbers = itertools.count(2)
    while True:
        try:
            with path.open("xb") as file:
                file.write(text.encode(errors="replace"))
            return path
        except FileExistsError:
            path = first.with_stem(f"{first.stem} ({next(numbers)})")


def read_dropped_file(path: Path, limit: int) -> FileChosen:
    """What cannot be read comes back empty, for the game to refuse like any other bad file."""
    try:
        with path.open("rb") as file:
            return FileChosen(path.name, file.read(limit + 1))
    except OSError:
        return FileChosen(path.name, b"")
