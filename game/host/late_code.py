"""The code and data that a built site leaves out of its first download. Anywhere else they are there already."""

import io
import sys
from collections.abc import Iterator
from pathlib import Path
from zipimport import zipimporter

from game.core.paths import ROOT

ARCHIVE = "code/late.zip"  # as a file of the site
SOLID = "solid.zip"  # inside it
STEP_BYTES = 128 * 1024
MARKER = "late_code_is_missing"  # a file beside main.py


def is_missing() -> bool:
    return (ROOT / MARKER).exists()


def unpack(archive: Path) -> Iterator[None]:
    """Yields after each small step. Raises OSError for a download that is not the archive."""
    import zipfile  # Pygbag's runtime never needs it

    try:
        solid = io.BytesIO()
        with zipfile.ZipFile(archive) as outer, outer.open(SOLID) as packed:
            while solid.write(packed.read(STEP_BYTES)):
                yield
        with zipfile.ZipFile(solid) as files:
            for name in files.namelist():
                yield
                files.extract(name, ROOT.parent)
    except zipfile.BadZipFile as error:
        raise OSError(f"{ARCHIVE} is damaged") from error
    finally:
        archive.unlink()
    (ROOT / MARKER).unlink()
    _forget_folders()


def _forget_folders() -> None:
    """`importlib.invalidate_caches` imports `importlib.metadata`, so it would stop to download the spare library."""
    for path, finder in list(sys.path_importer_cache.items()):
        if not isinstance(finder, zipimporter):
            del sys.path_importer_cache[path]
