"""What is baked, from what and to where. Patterns are relative to the checkout."""

from dataclasses import dataclass
from pathlib import Path

from game.tools.bake import svg
from game.tools.bake.pictures import PICTURE_WIDTHS

SHARED_DRAWINGS = "assets/art/_*.svg"
RENDERER = ("resvg-py", "pillow")


@dataclass(frozen=True)
class Step:
    """A call of `bake(root)` in a module of this package. It sees only the sources that are listed here."""

    name: str
    module: str
    sources: tuple[str, ...]
    libraries: tuple[str, ...]


# A file here that no step has made is left over from an earlier bake.
OUTPUTS = ("assets/baked/**/*", "static/**/*", "default.tmpl", "favicon.png")


def steps_for(root: Path) -> list[Step]:
    """Slowest first. Each picture and each group of sprites is a step, so that a change bakes only that one."""
    art = root / "assets/art"
    groups = sorted({drawing.parent.name for drawing in art.glob("*/[!_]*.svg")} - {"scenery", *PICTURE_WIDTHS})
    sprites = [
        Step(
            f"sprites-{group}",
            "sprites",
            (SHARED_DRAWINGS, f"assets/art/{group}/*"),
            (*RENDERER, "imagequant", "numpy"),
        )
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
    pictures = [
        Step(
            f"{folder}-{drawing.stem}",
            "pictures",
            (SHARED_DRAWINGS, *(f"assets/art/{folder}/{path.name}" for path in _with_its_parts(drawing))),
            RENDERER,
        )
        for folder in PICTURE_WIDTHS
        for drawing in sorted(art.glob(f"{folder}/[!_]*.svg"))
    ]
    return [
        Step("sound", "sound", ("assets/sound/**/*",), ("numpy", "soundfile")),
        Step("fonts", "fonts", ("game/core/letters.py",), ("fontpkg-baloo-2", "fonttools", "skia-pathops")),
        *scenery,
        *sprites,
        *pictures,
        Step(
            "page",
            "page",
            (SHARED_DRAWINGS, "assets/art/brand/*", "web_template/**/*"),
            (*RENDERER, "fontpkg-baloo-2", "fonttools"),
        ),
    ]


def _with_its_parts(drawing: Path) -> list[Path]:
    """The drawing, and those files of shared parts beside it that it draws on, directly or through one another."""
    spare = {path: svg.defined_ids(svg.parse(path)) for path in sorted(drawing.parent.glob("_*.svg"))}
    used = [drawing]
    for path in used:
        wanted = svg.used_ids(svg.parse(path))
        for library in [library for library, ids in spare.items() if ids & wanted]:
            used.append(library)
            del spare[library]
    return used
