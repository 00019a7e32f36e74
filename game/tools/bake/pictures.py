"""Renders each card's and each rival's picture to a JPEG, which the game fetches when it wants it."""

import io
from pathlib import Path

from game.tools.bake import svg
from game.tools.support.files import write_files

PICTURE_WIDTHS = {"cards": 840, "rivals": 480}
QUALITY = 82


def bake(root: Path) -> None:
    for folder, width in PICTURE_WIDTHS.items():
        for path in svg.drawings(root / "assets" / "art" / folder):
            file = io.BytesIO()
            svg.render(path, width).convert("RGB").save(file, "JPEG", quality=QUALITY, optimize=True)
            write_files(root / "static" / folder, {f"{path.stem}.jpg": file.getvalue()})
