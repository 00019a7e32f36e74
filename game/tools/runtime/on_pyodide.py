"""Runs on Pyodide itself, the one Python that is sure to write bytecode which Pyodide reads.

Compiles sources.zip into bytecode.zip, imports the modules in wanted.txt, and lists all that were loaded in loaded.txt.
"""

import ast
import contextlib
import importlib.util
import marshal
import sys
import zipfile
from pathlib import Path

NEVER_CHECK_THE_SOURCE = (1).to_bytes(4, "little")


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
                docstring.value = " "
            case ast.ClassDef() if ast.get_docstring(node, clean=False) is None:
                # A dataclass with none writes its own from its signature, which takes a quarter as long again.
                node.body.insert(0, ast.copy_location(ast.Expr(ast.copy_location(ast.Constant(" "), node)), node))
    return tree


def main() -> None:
    with zipfile.ZipFile("sources.zip") as sources, zipfile.ZipFile("bytecode.zip", "w") as compiled:
        for name in sources.namelist():
            compiled.writestr(name, bytecode(name, sources.read(name)))

    sys.path.append("/pygame")
    for name in Path("wanted.txt").read_bytes().decode().split():
        with contextlib.suppress(ImportError):  # such as the desktop's libraries
            importlib.import_module(name)
    Path("loaded.txt").write_bytes("\n".join(sorted(sys.modules)).encode())


if __name__ == "__main__":
    main()
