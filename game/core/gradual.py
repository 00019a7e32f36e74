"""Imports one of the game's modules a little at a time, so that no frame has to wait for all that it needs."""

import importlib
import importlib.util
import sys
from collections.abc import Iterator
from importlib.machinery import SourceFileLoader, SourcelessFileLoader
from pathlib import Path


def import_gradually(name: str, begun: set[str] | None = None) -> Iterator[None]:
    """Yields after each of the game's modules that `name` imports, deepest first, and last after `name` itself."""
    begun = set() if begun is None else begun
    if name in sys.modules or name in begun:
        return
    begun.add(name)
    names = _names_in(name)
    yield
    for needed in names:
        if needed.startswith("game."):
            yield from import_gradually(needed, begun)
            for folder in getattr(sys.modules.get(needed), "__path__", ()):
                for part in sorted({path.stem for path in Path(folder).iterdir() if path.suffix}.intersection(names)):
                    yield from import_gradually(f"{needed}.{part}", begun)
    importlib.import_module(name)
    yield


def _names_in(module: str) -> tuple[str, ...]:
    """Every name that the top level of its code uses, which includes those of the modules that it imports."""
    spec = importlib.util.find_spec(module)
    code = (
        spec.loader.get_code(module)
        if spec and isinstance(spec.loader, SourceFileLoader | SourcelessFileLoader)
        else None
    )
    return code.co_names if code else ()
