"""Runs on Pyodide itself, the one Python that is sure to write bytecode which Pyodide reads.

Compiles the Python in files.zip into bytecode.zip, imports the modules in wanted.txt, and lists all that were loaded in
loaded.txt. Then it imports the game, and keeps the code that the standard library wrote for its classes in written.bin.
"""

import ast
import collections
import contextlib
import dataclasses
import importlib.util
import marshal
import sys
import zipfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

NEVER_CHECK_THE_SOURCE = (1).to_bytes(4, "little")
UNPACKED = Path("/unpacked")
NO_DOCSTRING = "-"  # the compiler would strip a space


def bytecode(name: str, source: bytes) -> bytes:
    # Pyodide reads its own docstrings, and the game's assertions are meant.
    optimize = 0 if name.startswith(("pyodide/", "_pyodide/", "assets/")) else 2
    module = without_docstrings(source) if name.startswith("assets/") else source
    code = compile(module, name, "exec", dont_inherit=True, optimize=optimize)
    header = importlib.util.MAGIC_NUMBER + NEVER_CHECK_THE_SOURCE + importlib.util.source_hash(source)
    return header + marshal.dumps(code)


def without_docstrings(source: bytes) -> ast.Module:
    tree = ast.parse(source)
    for node in ast.walk(tree):
        match node:
            case ast.Expr(value=ast.Constant(value=str()) as docstring):
                docstring.value = NO_DOCSTRING
            case ast.ClassDef() if ast.get_docstring(node, clean=False) is None:
                # A dataclass with none writes its own from its signature, which takes a quarter as long again.
                node.body.insert(
                    0, ast.copy_location(ast.Expr(ast.copy_location(ast.Constant(NO_DOCSTRING), node)), node)
                )
    return tree


def written_code(home: Path) -> dict[bytes, bytes]:
    """Dataclasses and named tuples write their methods as source. bundled_start.py hands them that, compiled."""
    written: dict[bytes, bytes] = {}

    def keep(run: Callable[..., object], source: str, *scopes: dict[str, Any]) -> object:
        code = compile(source, "<written>", run.__name__, dont_inherit=True)
        written[importlib.util.source_hash(source.encode())] = marshal.dumps(code)
        return run(code, *scopes)

    vars(dataclasses)["exec"], vars(collections)["eval"] = partial(keep, exec), partial(keep, eval)
    sys.path.append(str(home))
    for path in sorted(home.glob("game/**/*.pyc")):
        with contextlib.suppress(Exception):  # the page reports a module that fails
            importlib.import_module(".".join(path.relative_to(home).with_suffix("").parts).removesuffix(".__init__"))
    return written


def main() -> None:
    with zipfile.ZipFile("files.zip") as files, zipfile.ZipFile("bytecode.zip", "w") as compiled:
        for name in files.namelist():
            data, copy = files.read(name), UNPACKED / name
            if name.endswith(".py"):
                data, copy = bytecode(name, data), copy.with_suffix(".pyc")
                compiled.writestr(name, data)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(data)

    sys.path.append("/pygame")
    for name in Path("wanted.txt").read_bytes().decode().split():
        with contextlib.suppress(ImportError):  # such as the desktop's libraries
            importlib.import_module(name)
    Path("loaded.txt").write_bytes("\n".join(sorted(sys.modules)).encode())
    Path("written.bin").write_bytes(marshal.dumps(written_code(UNPACKED / "assets")))


if __name__ == "__main__":
    main()
