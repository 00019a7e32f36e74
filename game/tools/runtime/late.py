"""Finds what only Mantimon and the Night Run need, which a built site downloads after its menu."""

import ast
from collections.abc import Iterator

from game.core.words import languages
from game.tools.support.files import Files

HOME = "assets/"  # the folder of main.py in Pygbag's archive
# The router imports these only once the late code has come.
ENTRANCES = ("game.screens.mantimon.entrance", "game.screens.run.entrance")
# Data goes late if the module that reads it does.
DATA = {
    "game.cards.formats": ("assets/cards/", "assets/content/cards/"),
    "game.run.content": ("assets/run/",),
    "game.screens.mantimon.entrance": ("assets/layouts/stall_", "assets/layouts/duel", "assets/layouts/online_"),
    "game.online.visit": tuple(f"assets/texts/{language}/online.json" for language in languages()),
    "game.screens.run.entrance": ("assets/layouts/run_",),
}


def late_files(game: Files) -> set[str]:
    """`game` is what Pygbag packed. A module is late if main.py reaches it only through one of the entrances."""
    files = {_module_name(name): name for name in game if name.endswith(".py")}
    imports = {module: set(_imports(ast.parse(game[name]))) & files.keys() for module, name in files.items()}
    early = _reached(imports, ["main"], ENTRANCES)
    late = _reached(imports, list(ENTRANCES), ()) - early
    folders = tuple(HOME + prefix for module, prefixes in DATA.items() if module in late for prefix in prefixes)
    return {files[module] for module in late} | {name for name in game if name.startswith(folders)}


def _reached(imports: dict[str, set[str]], starts: list[str], shut: tuple[str, ...]) -> set[str]:
    found, waiting = set(), starts[:]
    while waiting:
        module = waiting.pop()
        if module in imports and module not in found and module not in shut:
            found.add(module)
            waiting += [*imports[module], module.rpartition(".")[0]]
    return found


def _imports(node: ast.AST) -> Iterator[str]:
    """Inside functions too, but not those that are only for the type checker."""
    match node:
        case ast.Import(names):
            yield from (alias.name for alias in names)
        case ast.ImportFrom(str(module), names):
            yield from (module, *(f"{module}.{alias.name}" for alias in names))
        case ast.If(ast.Name("TYPE_CHECKING")):
            pass
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _imports(child)


def _module_name(file: str) -> str:
    return file.removeprefix(HOME).removesuffix(".py").removesuffix("/__init__").replace("/", ".")
