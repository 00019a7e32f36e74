"""Runs the bake steps whose sources have changed, side by side, and brings the checkout up to date."""

import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version
from pathlib import Path

from game.core.paths import PACKAGE
from game.tools.bake.steps import OUTPUTS, Step, steps_for
from game.tools.cache import cached, fingerprint
from game.tools.errors import ToolError
from game.tools.files import Files, read_files, write_files

BAKERS = Path(__file__).parent
# Pygbag writes these beside the files that it optimises, and ships them even when they are stale.
TWINS = ("*-pygbag.*", "assets/**/*-pygbag.*", "game/**/*-pygbag.*")
RUN_STEP = """
import importlib, pathlib, sys
from game.core.checked import ContentError
try:
    importlib.import_module(sys.argv[1]).bake(pathlib.Path(sys.argv[2]))
except ContentError as error:
    sys.exit(str(error))
"""


def bake_changed(root: Path, report: Callable[[str], None]) -> None:
    if root.is_relative_to(PACKAGE):
        return  # a wheel was baked when it was built, and its folder is not ours to write in
    _delete(root, TWINS)
    steps = steps_for(root)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        jobs = [pool.submit(_outputs, step, root, report) for step in steps]
    # One broken source does not hold back the rest; its step keeps what it baked last.
    baked = {name: data for job in jobs if not job.exception() for name, data in job.result().items()}
    write_files(root, baked)
    for job in jobs:
        job.result()
    _delete(root, OUTPUTS, keep=baked)


def _outputs(step: Step, root: Path, report: Callable[[str], None]) -> Files:
    sources = read_files(root, *step.sources) if step.sources else {}
    code = _code_of(step.module)
    key = fingerprint([*sources, *sources.values(), *code.values(), *map(version, step.libraries)])

    def make(folder: Path) -> None:
        report(f"Baking {step.name}")
        with tempfile.TemporaryDirectory() as scratch:
            write_files(Path(scratch), sources)
            _run(step, scratch, root)
            write_files(folder, read_files(Path(scratch), *OUTPUTS))

    return read_files(cached(f"baked/{step.name}", key, make))


def _run(step: Step, scratch: str, root: Path) -> None:
    command = [sys.executable, "-X", "utf8", "-c", RUN_STEP, f"{__package__}.{step.module}", scratch]
    done = subprocess.run(command, cwd=PACKAGE.parent, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        raise ToolError(f"Baking {step.name} failed:\n{done.stderr.replace(scratch, str(root)).strip()}")


def _code_of(module: str) -> Files:
    """The source of a bake module or package, and of those beside it that it imports."""
    code: Files = {}
    wanted = [module]
    while wanted:
        name = wanted.pop()
        for path, source in read_files(BAKERS, f"{name}.py", f"{name}/**/*.py").items():
            if path not in code:
                code[path] = source
                for imported in re.findall(r"game\.tools\.bake(?:\.| import )([\w, ]+)", source.decode()):
                    wanted += re.findall(r"\w+", imported)
    return code


def _delete(root: Path, patterns: tuple[str, ...], keep: Files | None = None) -> None:
    for path in [path for pattern in patterns for path in root.glob(pattern)]:
        # A hidden file may be one that another bake is writing now.
        if path.is_file() and not path.name.startswith(".") and path.relative_to(root).as_posix() not in (keep or {}):
            path.unlink(missing_ok=True)
