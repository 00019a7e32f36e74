"""What is baked, from what and to where. Patterns are relative to the checkout."""

from dataclasses import dataclass
from pathlib import Path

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
    """Slowest first. Each piece of scenery is a step of its own, so that changing one bakes only that one."""
    art = root / "assets/art"
    groups = sorted({folder.name for folder in art.glob("*") if folder.is_dir()} - {"scenery", "cards", "rivals"})
    scenery = [
        Step(
            f"scenery-{drawing.stem}",
            "scenery",
            (SHARED_DRAWINGS, "assets/art/scenery/_*", f"assets/art/scenery/{drawing.name}"),
            (*RENDERER, "numpy"),
        )
        for drawing in sorted(art.glob("scenery/[!_]*.svg"))
    ]
    return [
        Step("sound", "sound", ("assets/sound/**/*",), ("numpy", "soundfile")),
        Step(
            "sprites",
            "sprites",
            (SHARED_DRAWINGS, *(f"assets/art/{group}/*" for group in groups)),
            (*RENDERER, "imagequant", "numpy"),
        ),
        Step("fonts", "fonts", (), ("fontpkg-baloo-2", "fonttools", "skia-pathops")),
        *scenery,
        Step(
            "page",
            "page",
            (SHARED_DRAWINGS, "assets/art/brand/*", "web_template/**/*"),
            (*RENDERER, "fontpkg-baloo-2", "fonttools"),
        ),
    ]
