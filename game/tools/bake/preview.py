"""Puts together the picture that apps show beside a link to the site."""

from pathlib import Path

from PIL import Image, ImageOps

from game.tools.bake import figures, scenery, svg
from game.tools.support.files import write_files

SIZE = 1200, 630  # as in web_template/page.html
SCENERY = "scenery/menu"
# Each with its width, its middle and its tilt, from the back to the front. Some apps show only the middle square.
PARTS = (
    ("cards/river_dragon", 330, (1040, 470), 0),
    ("cards/festival_lan", 320, (165, 470), 0),
    ("brand/logo", 600, (600, 205), 0),
    ("pieces/banh_mi", 130, (375, 550), 12),
    ("pieces/ca_phe_trung", 130, (835, 550), -10),
    ("pieces/pho", 150, (478, 540), 6),
    ("pieces/banh_xeo", 140, (728, 545), -6),
    ("cat/cheer", 210, (600, 505), 0),
)
DRAWINGS = (SCENERY, *(name for name, *_ in PARTS))


def bake(root: Path) -> None:
    art = root / "assets/art"
    picture = ImageOps.fit(svg.render(art / f"{SCENERY}.svg", SIZE[0]), SIZE)
    for name, width, (x, y), tilt in PARTS:
        path = art / f"{name}.svg"
        part = figures.render(path) if name.startswith("cards/") else svg.render(path, 2 * width)
        part = ImageOps.contain(part.rotate(tilt, Image.Resampling.BICUBIC), (width, 2 * width))
        # Figures face right, and should face the middle.
        part = ImageOps.mirror(part) if name.startswith("cards/") and x > SIZE[0] / 2 else part
        picture.alpha_composite(part, (x - part.width // 2, y - part.height // 2))
    write_files(root, {"static/preview.jpg": scenery.jpeg(picture.convert("RGB"))})
