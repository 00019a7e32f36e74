"""What reaches the browser must get by with what Pygbag's runtime has."""

import ast
import sys

import pytest

from game.core.paths import ROOT

NOT_SHIPPED = ("game.tools", "game.server", "game.host.desktop", "game.__main__")
MISSING_MODULES = {"statistics", "timeit", "graphlib", "wave", "decimal", "fractions", "unicodedata"}
MISSING_MODULES |= {"threading", "concurrent", "multiprocessing", "subprocess", "platform"}
# Absent, or there and harmful: the mixer crackles, a wait blocks the page, and there is no default font.
FORBIDDEN_NAMES = {"asyncio.TaskGroup", "asyncio.to_thread", "time.sleep", "pygame.mixer", "pygame.font.SysFont"}
FORBIDDEN_NAMES |= {"pygame.init", "pygame.time.set_timer", "pygame.time.wait", "pygame.time.delay"}
MISSING_CODECS = {"ascii", "latin-1", "latin1", "latin_1", "iso-8859-1"}


def problems(source):
    for node in ast.walk(ast.parse(source)):
        names = []
        if isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and not node.level:
            names = [f"{node.module}.{alias.name}" for alias in node.names]
        elif isinstance(node, ast.Attribute) and ast.unparse(node) in FORBIDDEN_NAMES:
            yield ast.unparse(node)
        elif isinstance(node, ast.keyword) and node.arg == "encoding":
            yield from MISSING_CODECS & {str(getattr(node.value, "value", "")).lower()}
        for name in names:
            top = name.partition(".")[0]
            available = top in {"game", "pygame", *sys.stdlib_module_names} - MISSING_MODULES
            if not available or name in FORBIDDEN_NAMES or name.startswith(NOT_SHIPPED):
                yield name


def test_browser_code_uses_nothing_that_a_runtime_lacks():
    modules = {".".join(path.relative_to(ROOT).with_suffix("").parts): path for path in ROOT.glob("game/**/*.py")}
    shipped = {name: path for name, path in modules.items() if not name.startswith(NOT_SHIPPED)}
    assert "game.host.browser" in shipped
    assert [(name, problem) for name, path in shipped.items() for problem in problems(path.read_bytes())] == []


@pytest.mark.parametrize(
    "source",
    [
        "import numpy",
        "def late():\n from statistics import mean",
        "from asyncio import TaskGroup",
        "pygame.time.set_timer(1, 2)",
        "from game.host import desktop_files",
        "path.read_text(encoding='ASCII')",
    ],
)
def test_the_scan_sees_each_kind_of_slip(source):
    assert len(list(problems(source))) == 1


def test_the_entry_point_asks_pygbag_for_exactly_pygame_ce():
    assert (
        (ROOT / "main.py").read_text(encoding="utf-8").startswith('# /// script\n# dependencies = ["pygame-ce"]\n# ///')
    )
