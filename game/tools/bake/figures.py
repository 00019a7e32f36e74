"""Cuts each creature out of its card's drawing, as a figure that can stand in a scene."""

import io
import json
import tempfile
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image, ImageOps

from game.core.checked import ContentError, Problem
from game.tools.bake import svg
from game.tools.support.files import read_files, write_files

MARGIN = 120  # how far a figure may reach past the card's edges, in the drawing's units
PIXELS_A_UNIT = 1.5
FAINTEST = 24  # the least alpha that counts in trimming
QUALITY = 86
UNDRAWN = {"defs", "style", "linearGradient", "radialGradient", "clipPath", "mask", "filter", "pattern", "symbol"}


def bake(root: Path) -> None:
    for path in svg.drawings(root / "assets" / "art" / "cards"):
        figure, file = render(path), io.BytesIO()
        figure.save(file, "WEBP", quality=QUALITY, method=3)
        size = json.dumps(figure.size).encode()
        write_files(
            root, {f"static/figures/{path.stem}.webp": file.getvalue(), f"assets/baked/figures/{path.stem}.json": size}
        )


def is_marked(drawing: ElementTree.Element) -> bool:
    return any(_has_class(element, "figure") for element in drawing.iter())


def render(path: Path) -> Image.Image:
    """Trimmed on all sides, and facing right."""
    drawing, (width, height) = svg.parse(path), svg.size(path)
    facing = drawing.get("data-facing", "right")
    if facing not in ("left", "right"):
        raise ContentError(Problem(path.name, "data-facing", 'must be "left" or "right"'))
    _keep_figure(drawing, is_inside=False)
    left, top = (float(edge) - MARGIN for edge in drawing.attrib["viewBox"].replace(",", " ").split()[:2])
    drawing.set("viewBox", f"{left} {top} {width + 2 * MARGIN} {height + 2 * MARGIN}")
    with tempfile.TemporaryDirectory() as art:
        shared = read_files(path.parent.parent, "_*.svg", "cards/_*.svg")
        write_files(Path(art), {**shared, f"cards/{path.name}": ElementTree.tostring(drawing)})
        image = svg.render(Path(art, "cards", path.name), round((width + 2 * MARGIN) * PIXELS_A_UNIT))
    box = image.getchannel("A").point(lambda alpha: 255 * (alpha >= FAINTEST)).getbbox()
    if box is None:
        raise ContentError(Problem(path.name, "class", 'what is marked "figure" draws nothing'))
    if min(box) == 0 or box[2] == image.width or box[3] == image.height:
        raise ContentError(Problem(path.name, "class", f'a "figure" may reach at most {MARGIN} past the viewBox'))
    return ImageOps.mirror(image.crop(box)) if facing == "left" else image.crop(box)


def _keep_figure(parent: ElementTree.Element, *, is_inside: bool) -> None:
    """The rest goes into <defs>, where it draws nothing and the figure can still refer to it."""
    for place, element in enumerate(parent):
        if _has_class(element, "figure"):
            element.attrib.pop("display", None)
            _keep_figure(element, is_inside=True)
        elif not _has_class(element, "scenery") and (is_inside or is_marked(element)):
            _keep_figure(element, is_inside=is_inside)
        elif element.tag.rpartition("}")[2] not in UNDRAWN:
            parent[place] = ElementTree.Element(f"{{{svg.SVG}}}defs")
            parent[place].append(element)


def _has_class(element: ElementTree.Element, name: str) -> bool:
    return name in element.get("class", "").split()
