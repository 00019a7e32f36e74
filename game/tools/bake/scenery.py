"""Renders each backdrop to a JPEG small enough to fetch on a phone."""

import io
from pathlib import Path

from PIL import Image, ImageFilter

from game.tools.bake import svg
from game.tools.support.files import write_files

WIDTH = 2400  # backdrops are soft, and both the bake and the download grow with the area
STAGE_WIDTH = 1600
STAGE_BLUR = 1.8
MAX_BYTES = 350_000
# Smooth pictures, where bands would show, are small and so get the best quality.
QUALITIES = range(94, 49, -3)


def bake(root: Path) -> None:
    for path in svg.drawings(root / "assets" / "art" / "scenery"):
        write_files(root / "static" / "scenery", {f"{path.stem}.jpg": jpeg(picture(path))})


def picture(path: Path) -> Image.Image:
    """What stands behind a board is put out of focus here, since a blur in the drawing is many times slower."""
    if path.stem.startswith("stage_"):
        return svg.render(path, STAGE_WIDTH).convert("RGB").filter(ImageFilter.GaussianBlur(STAGE_BLUR))
    return svg.render(path, WIDTH).convert("RGB")


def jpeg(image: Image.Image) -> bytes:
    """At the best quality that fits in MAX_BYTES, or else the lowest that still looks clean."""
    for quality in QUALITIES:
        file = io.BytesIO()
        image.save(file, "JPEG", quality=quality, optimize=True)
        if file.tell() <= MAX_BYTES:
            break
    return file.getvalue()
