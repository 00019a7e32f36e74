"""The code and data that a built site leaves out of its first download. Anywhere else they are there already."""

import importlib
import io
from collections.abc import Iterator
from pathlib import Path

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
    importlib.invalidate_caches()
