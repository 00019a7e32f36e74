"""Runs the bake steps whose sources have changed, side by side, and brings the checkout up to date."""

import itertools
import os
import re
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass
from functools import cache, partial
from importlib.metadata import version
from pathlib import Path

from game.core.paths import PACKAGE
from game.tools.bake.steps import OUTPUTS, Step, steps_for
from game.tools.bake.workers import Workers
from game.tools.support.cache import cached, fingerprint, is_cached
from game.tools.support.errors import ToolError
from game.tools.support.files import Files, read_files, write_files

BAKERS = Path(__file__).parent
# Pygbag writes these beside the files that it optimises, and ships them even when they are stale.
TWINS = ("*-pygbag.*", "assets/**/*-pygbag.*", "game/**/*-pygbag.*")


@dataclass(frozen=True)
class Order:
    """A step with its sources as they stand, and where the cache keeps what is baked from them."""

    step: Step
    sources: Files
    kind: str
    key: str


def bake_changed(root: Path, report: Callable[[str], None]) -> None:
    if root.is_relative_to(PACKAGE):
        return  # a wheel was baked when it was built, and its folder is not ours to write in
    _delete(root, TWINS)
    recipe = cache(_recipe)
    orders = [_order(step, root, recipe(step.module, step.libraries)) for step in steps_for(root)]
    changed = sum(not is_cached(order.kind, order.key) for order in orders)
    begun = itertools.count(1)

    def make(order: Order, folder: Path) -> None:
        report(f"Baking {next(begun)} of {changed}: {order.step.name}")
        write_files(folder, _bake(order, workers, root))

    def outputs(order: Order) -> Files:
        try:
            return read_files(cached(order.kind, order.key, partial(make, order)))
        except ToolError as error:
            if not order.step.without:
                raise
            report(f"{error}\nThe game will lack {order.step.without} until a later bake succeeds.")
            return {}

    with Workers() as workers:
        pool = ThreadPoolExecutor(os.cpu_count())
        try:
            jobs = [pool.submit(outputs, order) for order in orders]
            wait(jobs)
        finally:
            pool.shutdown(cancel_futures=True)  # after Ctrl+C, no more steps begin
    # One broken source does not hold back the rest; its step keeps what it baked last.
    baked = {name: data for job in jobs if not job.exception() for name, data in job.result().items()}
    write_files(root, baked)
    for job in jobs:
        job.result()
    _delete(root, OUTPUTS, keep=baked)


def _recipe(module: str, libraries: tuple[str, ...]) -> list[bytes | str]:
    """All but its sources that decides what a step makes."""
    return [*_code_of(module).values(), *map(version, libraries)]


def _order(step: Step, root: Path, recipe: list[bytes | str]) -> Order:
    sources = read_files(root, *step.sources) if step.sources else {}
    return Order(step, sources, f"baked/{step.name}", fingerprint([*sources, *sources.values(), *recipe]))


def _bake(order: Order, workers: Workers, root: Path) -> Files:
    with tempfile.TemporaryDirectory() as scratch:
        write_files(Path(scratch), order.sources)
        if problem := workers.bake(order.step.module, scratch):
            raise ToolError(f"Baking {order.step.name} failed:\n{problem.replace(scratch, str(root)).strip()}")
        return read_files(Path(scratch), *OUTPUTS)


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
