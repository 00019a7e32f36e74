"""Renders a drawing, together with the gradients, filters and parts that drawings share."""

import io
import re
from pathlib import Path
from xml.etree import ElementTree

import resvg_py
from PIL import Image

from game.core.checked import ContentError, Problem

SVG = "http://www.w3.org/2000/svg"
MAX_SIDE = 4096
ElementTree.register_namespace("", SVG)


def drawings(folder: Path) -> list[Path]:
    """The folder's drawings by name; a file that starts with "_" only holds shared parts."""
    return sorted(path for path in folder.glob("*.svg") if not path.name.startswith("_"))


def parse(path: Path) -> ElementTree.Element:
    try:
        return ElementTree.parse(path).getroot()
    except OSError as error:
        raise ContentError(Problem(path.name, "", f"cannot be read: {error.strerror}")) from error
    except ElementTree.ParseError as error:
        raise ContentError(Problem(path.name, "", f"is not SVG: {error}")) from error
    except (ValueError, LookupError) as error:
        raise ContentError(Problem(path.name, "", f"must be saved as UTF-8: {error}")) from error


def size(path: Path) -> tuple[int, int]:
    """The width and height of the drawing's viewBox."""
    try:
        _, _, width, height = (round(float(part)) for part in parse(path).get("viewBox", "").replace(",", " ").split())
    except ContentError:
        raise
    except (ValueError, OverflowError):
        width = height = 0
    if width <= 0 or height <= 0:
        raise ContentError(Problem(path.name, "viewBox", 'must be four numbers, such as "0 0 192 192"'))
    if max(width, height) > MAX_SIDE:
        raise ContentError(Problem(path.name, "viewBox", f"is over the limit of {MAX_SIDE} a side"))
    return width, height


def render(path: Path, width: int | None = None) -> Image.Image:
    """The drawing as RGBA, at its viewBox's size unless `width` is given."""
    natural_width, natural_height = size(path)
    width = width or natural_width
    root = parse(path)
    root.set("width", str(width))
    root.set("height", str(max(1, round(natural_height * width / natural_width))))
    defs = _shared_defs(path, root)
    _check_references(path, root, defs)
    root.insert(0, defs)
    try:
        png = resvg_py.svg_to_bytes(svg_string=ElementTree.tostring(root, encoding="unicode"), skip_system_fonts=True)
    except ValueError as error:
        raise ContentError(Problem(path.name, "", f"cannot be drawn: {error}")) from error
    return Image.open(io.BytesIO(png)).convert("RGBA")


def defined_ids(tree: ElementTree.Element) -> set[str]:
    return {element.attrib["id"] for element in tree.iter() if "id" in element.attrib}


def used_ids(tree: ElementTree.Element) -> set[str]:
    return {
        name
        for element in tree.iter()
        for key, value in element.attrib.items()
        for name in re.findall(r"^#(.+)" if key.endswith("href") else r"url\(#([^)]+)\)", value)
    }


def _shared_defs(path: Path, root: ElementTree.Element) -> ElementTree.Element:
    """Where an id is defined twice, the drawing wins over its folder, and the folder over all of the art."""
    taken = {element.get("id") for element in root.iter()}
    defs = ElementTree.Element(f"{{{SVG}}}defs")
    for library in [*sorted(path.parent.glob("_*.svg")), *path.parent.parent.glob("_defs.svg")]:
        for part in parse(library).iterfind(f"{{{SVG}}}defs/*"):
            if part.get("id") is None or part.get("id") not in taken:
                taken.add(part.get("id"))
                defs.append(part)
    return defs


def _check_references(path: Path, root: ElementTree.Element, defs: ElementTree.Element) -> None:
    """resvg silently leaves out a shape whose filter, gradient or part is misspelt."""
    known = defined_ids(root) | defined_ids(defs)
    if missing := sorted(used_ids(root) - known):
        raise ContentError(*(Problem(path.name, f"#{name}", "is used but not defined") for name in missing))
