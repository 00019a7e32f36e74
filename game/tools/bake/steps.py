"""What is baked, from what and to where. Patterns are relative to the checkout."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from game.tools.bake import preview, svg
from game.tools.bake.figures import is_marked
from game.tools.bake.pictures import PICTURE_WIDTHS

SHARED_DRAWINGS = "assets/art/_*.svg"
RENDERER = ("typst", "pillow")


@dataclass(frozen=True)
class Step:
    """A call of `bake(root)` in a module of this package. It sees only the sources that are listed here."""

    name: str
    module: str
    sources: tuple[str, ...]
    libraries: tuple[str, ...]
    without: str = ""  # what the game lacks if it fails; with this, the bake goes on


# A file here that no step has made is left over from an earlier bake.
OUTPUTS = ("assets/baked/**/*", "static/**/*", "default.tmpl", "favicon.png")


def steps_for(root: Path) -> list[Step]:
    """Slowest first. Each picture and each group of sprites is a step, so that a change bakes only that one."""
    art = root / "assets/art"
    groups = sorted({drawing.parent.name for drawing in art.glob("*/[!_]*.svg")} - {"scenery", *PICTURE_WIDTHS})
    sprites = [
        Step(f"sprites-{group}", "sprites", (SHARED_DRAWINGS, f"assets/art/{group}/*"), (*RENDERER, "numpy"))
        for group in groups
    ]
    scenery = [
        Step(
            f"scenery-{drawing.stem}",
            "scenery",
            (SHARED_DRAWINGS, "assets/art/scenery/_*", f"assets/art/scenery/{drawing.name}"),
            (*RENDERER, "numpy"),
        )
        for drawing in sorted(art.glob("scenery/[!_]*.svg"))
    ]
    pictures = []
    for folder in PICTURE_WIDTHS:
        for files in _drawings_with_parts(art / folder):
            sources = SHARED_DRAWINGS, *(f"assets/art/{folder}/{path.name}" for path in files)
            pictures.append(Step(f"{folder}-{files[0].stem}", "pictures", sources, RENDERER))
            if folder == "cards" and is_marked(svg.parse(files[0])):
                pictures.append(Step(f"figures-{files[0].stem}", "figures", sources, RENDERER))
    return [
        Step("sound", "sound", ("assets/sound/**/*",), ("numpy", "soundfile")),
        Step("fonts", "fonts", ("game/core/letters.py",), ("fontpkg-baloo-2", "fonttools", "skia-pathops")),
        Step("socket-library", "socket_library", (), (), without="online play"),
        *scenery,
        *sprites,
        *pictures,
        Step("preview", "preview", (SHARED_DRAWINGS, *_with_parts(preview.DRAWINGS)), RENDERER),
        Step(
            "page",
            "page",
            (SHARED_DRAWINGS, "assets/art/brand/*", "web_template/**/*"),
            (*RENDERER, "fontpkg-baloo-2", "fonttools"),
        ),
    ]


def _with_parts(drawings: Iterable[str]) -> Iterator[str]:
    for name in drawings:
        yield from (f"assets/art/{name}.svg", f"assets/art/{name.partition('/')[0]}/_*.svg")


def _drawings_with_parts(folder: Path) -> Iterator[list[Path]]:
    """Each drawing, and those files of shared parts beside it that it draws on, directly or through one another."""
    trees = {path: svg.parse(path) for path in sorted(folder.glob("*.svg"))}
    wanted = {path: svg.used_ids(tree) for path, tree in trees.items()}
    libraries = {path: svg.defined_ids(tree) for path, tree in trees.items() if path.name.startswith("_")}
    for drawing in svg.drawings(folder):
        used = [drawing]
        for path in used:
            used += [library for library, ids in libraries.items() if ids & wanted[path] and library not in used]
        yield used
