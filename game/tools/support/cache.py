"""Keeps what is slow to make in the user's cache folder, under a hash of all that it was made from."""

import hashlib
import os
import shutil
import tempfile
import time
from collections.abc import Callable, Iterable
from pathlib import Path

import platformdirs
from filelock import FileLock

KEPT_VERSIONS = 4
IN_USE_SECONDS = 3600


def cache_folder() -> Path:
    return Path(os.environ.get("PHO_LOGIC_CACHE") or platformdirs.user_cache_path("pho-logic")).resolve()


def fingerprint(parts: Iterable[bytes | str], length: int = 16) -> str:
    digest = hashlib.sha256()
    for part in parts:
        digest.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return digest.hexdigest()[:length]


def is_cached(kind: str, key: str) -> bool:
    return (cache_folder() / kind / key).is_dir()


def cached(kind: str, key: str, make: Callable[[Path], None]) -> Path:
    """The folder that `make` filled for this key, now or earlier. It appears whole or not at all.

    Processes that want the same kind take turns, so the second finds the first one's work.
    """
    shelf = cache_folder() / kind
    entry = shelf / key
    if not entry.is_dir():
        shelf.mkdir(parents=True, exist_ok=True)
        with FileLock(shelf / ".lock"):
            if not entry.is_dir():
                with tempfile.TemporaryDirectory(dir=shelf, prefix=".") as scratch:
                    draft = Path(scratch, key)
                    draft.mkdir()
                    make(draft)
                    draft.rename(entry)
                _drop_old_versions(shelf)
    os.utime(entry)
    return entry


def _drop_old_versions(shelf: Path) -> None:
    last_used = {entry: entry.stat().st_mtime for entry in shelf.iterdir() if entry.is_dir()}
    for entry in sorted(last_used, key=last_used.__getitem__)[:-KEPT_VERSIONS]:
        if time.time() - last_used[entry] > IN_USE_SECONDS:
            shutil.rmtree(entry, ignore_errors=True)
