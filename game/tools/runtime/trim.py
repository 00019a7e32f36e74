"""Compiles all Python ahead of time, and leaves what the game never imports out of the first download."""

import ast
import os
import tempfile
from dataclasses import dataclass
from pathlib import Path

import playwright

from game.host import late_code
from game.tools.runtime.late import HOME, late_files
from game.tools.runtime.stock import wheel_in
from game.tools.support.cache import cached, fingerprint
from game.tools.support.console import console, say
from game.tools.support.errors import ToolError
from game.tools.support.files import PICTURES, Files, unzipped, write_files, zipped
from game.tools.support.programs import run

HERE = Path(__file__).parent
ENTRY = "assets/main.py"
WRITTEN = f"{HOME}written.bin"  # as in bundled_start.py
DESKTOP_ONLY = (f"{HOME}game/host/desktop", f"{HOME}game/render/desktop")
# Python imports these only on first use, which reading the game's imports cannot show.
LATE_IMPORTS = ("encodings.ascii", "encodings.cp437", "encodings.latin_1", "encodings.utf_8_sig", "_strptime")
ICON_IMPORTS = ("importlib.readers", "importlib.resources._adapters")  # with which pygame finds its window's icon
# The game brings its own fonts, and a page has no dock.
UNUSED_IN_PYGAME = (
    "pygame/docs/",
    "pygame/examples/",
    "pygame/tests/",
    "pygame/freesansbold",
    "pygame/pygame_icon_mac",
)


@dataclass(frozen=True)
class Trimmed:
    library: bytes  # the standard modules that a start needs
    spare_library: bytes  # the others, fetched only if one of them is ever imported
    spare_modules: list[str]
    pygame: bytes
    game: bytes
    late_game: bytes  # fetched after the menu


def trim(runtime: Path, game: Files, starter: bytes) -> Trimmed:
    """`game` is what Pygbag packed, and `starter` the source of the module that runs it."""
    whole = _compiled_runtime(runtime)
    game = {name: data for name, data in game.items() if not name.startswith(DESKTOP_ONLY)}
    sources = {**_python_in(game), "bundled_start.py": starter}

    def make(folder: Path) -> None:
        say("Compiling the game for the browser.")
        _run_on_pyodide(runtime, whole / "library.zip", game | sources, _imports(sources), folder)

    result = cached("bytecode", fingerprint([whole.name, *sources, *sources.values()]), make)
    bytecode = unzipped((result / "bytecode.zip").read_bytes())
    loaded = set((result / "loaded.txt").read_text(encoding="utf-8").split())

    library = unzipped((whole / "library.zip").read_bytes())
    needed = {name: data for name, data in library.items() if _module_name(name) in loaded}
    needed["bundled_start.pyc"] = bytecode.pop("bundled_start.py")
    spare = {name: data for name, data in library.items() if name not in needed}
    late = late_files(game)
    early = {name: data for name, data in game.items() if name not in late} | {HOME + late_code.MARKER: b""}
    early[WRITTEN] = (result / "written.bin").read_bytes()
    return Trimmed(
        library=_zipped_solid(needed),
        spare_library=zipped(spare),
        spare_modules=[_module_name(name) for name in spare],
        pygame=(whole / "pygame.whl").read_bytes(),
        game=_zipped_solid(_compiled(early, bytecode)),
        late_game=_zipped_solid(_compiled({name: game[name] for name in late}, bytecode)),
    )


def _zipped_solid(files: Files) -> bytes:
    """Hundreds of small files are a fifth smaller when deflated as one. The page opens the inner archive."""
    pictures = {name: data for name, data in files.items() if name.endswith(PICTURES)}
    others = {name: data for name, data in files.items() if name not in pictures}
    return zipped(pictures | {late_code.SOLID: zipped(others, compress=False)})


def _compiled_runtime(runtime: Path) -> Path:
    stock_library, wheel = runtime / "python_stdlib.zip", wheel_in(runtime).read_bytes()

    def make(folder: Path) -> None:
        say("Compiling Python's standard library for the browser. This happens once.")
        library = _python_in(unzipped(stock_library.read_bytes()))
        pygame = {name: data for name, data in unzipped(wheel).items() if not name.startswith(UNUSED_IN_PYGAME)}
        with tempfile.TemporaryDirectory() as scratch:
            _run_on_pyodide(runtime, stock_library, library | _python_in(pygame), [], Path(scratch))
            bytecode = unzipped(Path(scratch, "bytecode.zip").read_bytes())
        (folder / "library.zip").write_bytes(zipped({f"{name}c": bytecode.pop(name) for name in library}))
        (folder / "pygame.whl").write_bytes(zipped(_compiled(pygame, bytecode)))

    recipe = [(HERE / name).read_bytes() for name in ("trim.py", "on_pyodide.py", "run_python.mjs")]
    return cached("compiled-runtime", fingerprint([runtime.name, wheel, *recipe]), make)


def _run_on_pyodide(runtime: Path, library: Path, files: Files, wanted: list[str], folder: Path) -> None:
    write_files(folder, {"files.zip": zipped(files, compress=False), "wanted.txt": "\n".join(wanted).encode()})
    with console.status("Compiling"):
        run_script(runtime, library, HERE / "on_pyodide.py", folder)
    (folder / "files.zip").unlink()


def run_script(runtime: Path, library: Path, script: Path, folder: Path) -> None:
    """On Pyodide, under Node, with `folder` as its working directory."""
    shipped = Path(playwright.__file__).with_name("driver") / ("node.exe" if os.name == "nt" else "node")
    node = os.environ.get("PLAYWRIGHT_NODEJS_PATH") or shipped
    run(node, HERE / "run_python.mjs", runtime, library, script, folder, wheel_in(runtime), cwd=folder)


def _imports(sources: Files) -> list[str]:
    """Every module that the sources name, inside functions too, other than the game's own."""
    names = {*LATE_IMPORTS, *ICON_IMPORTS}
    for file, source in sources.items():
        try:
            tree = ast.parse(source)
        except SyntaxError as error:
            raise ToolError(f"{file.removeprefix('assets/')}, line {error.lineno}: {error.msg}") from error
        for node in ast.walk(tree):
            if isinstance(node, ast.Import):
                names.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                names.update([node.module, *(f"{node.module}.{alias.name}" for alias in node.names)])
    return sorted(name for name in names if name.partition(".")[0] != "game")


def _python_in(files: Files) -> Files:
    return {name: data for name, data in files.items() if name.endswith(".py")}


def _compiled(files: Files, bytecode: Files) -> Files:
    """The files with each module's bytecode in the place of its source. The entry script is read as text."""
    swapped = bytecode.keys() - {ENTRY}
    return dict((f"{name}c", bytecode[name]) if name in swapped else (name, data) for name, data in files.items())


def _module_name(file: str) -> str:
    return file.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")
