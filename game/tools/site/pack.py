"""Has Pygbag pack a clean copy of only what ships."""

import os
import sys
import tempfile
from pathlib import Path

from game.core.content_packs import IN_A_SITE, content_folder, content_packs
from game.core.paths import PACKAGE, ROOT
from game.tools.runtime.late import HOME
from game.tools.support.files import Files, read_files, unzipped, write_files, zipped
from game.tools.support.programs import run

NAME = "pho-logic"
ARCHIVE = f"{NAME}.apk"
SHIPPED = ("main.py", "pygbag.ini", "default.tmpl", "favicon.png", "assets/**/*", "stages/*.json", "static/**/*")


def pack(cdn: str | None = None) -> Files:
    """What `pygbag --build` makes. pygbag.ini decides what goes into the archive, here as in a checkout."""
    code = {f"game/{name}": data for name, data in read_files(PACKAGE, "**/*.py").items() if "_data/" not in name}
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, NAME)
        write_files(copy, read_files(ROOT, *SHIPPED) | code)
        options = ["--build", "--no_opt", *(["--cdn", cdn] if cdn else [])]
        run(sys.executable, "-m", "pygbag", *options, ".", cwd=copy, env={**os.environ, "PYTHONUTF8": "1"})
        site = read_files(copy / "build/web")
    del site[f"{NAME}.tar.gz"]  # the same files again, for a template that is not ours
    return _with_content_packs(site) if content_packs() else site


def _with_content_packs(site: Files) -> Files:
    home = f"{HOME}{IN_A_SITE.relative_to(ROOT).as_posix()}/"
    data = {home + name: data for name, data in read_files(content_folder(), "*.json", "*/*/*.json").items()}
    return site | read_files(content_folder() / "static") | {ARCHIVE: zipped(unzipped(site[ARCHIVE]) | data)}
