"""Renders a drawing, together with the gradients, filters and parts that drawings share."""

import io
import math
import re
from pathlib import Path
from xml.etree import ElementTree

import typst
from PIL import Image

from game.core.checked import ContentError, Problem

SVG = "http://www.w3.org/2000/svg"
MAX_SIDE = 4096
HREF = re.compile(r"^#(.+)")
URL = re.compile(r"""url\(\s*['"]?#([^)'"\s]+)""")
# Typst draws SVG with resvg. Its wheels are compiled for speed, and take a third of the time of resvg-py's.
PAGE = b"""
#set page(width: int(sys.inputs.width) * 1pt, height: int(sys.inputs.height) * 1pt, margin: 0pt, fill: none)
#image(bytes(sys.inputs.svg), format: "svg", width: 100%, height: 100%, fit: "stretch")
"""
POINTS_PER_INCH = 72
NO_FONTS = typst.Fonts(include_system_fonts=False, include_embedded_fonts=False)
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
    height = max(1, round(natural_height * width / natural_width))
    root = parse(path)
    if root.tag.removeprefix(f"{{{SVG}}}") != "svg":
        raise ContentError(Problem(path.name, "", "cannot be drawn: its outermost element must be <svg>"))
    shared = _shared_parts(path, root)
    _check_references(path, root, shared)
    root.attrib.update(x="0", y="0", width=str(width), height=str(height), overflow="visible")
    defs = ElementTree.Element(f"{{{SVG}}}defs")
    defs.extend(_only_used(shared, root))
    root.insert(0, defs)

    page = _page_size(width, height)
    canvas = ElementTree.Element(f"{{{SVG}}}svg", page)
    canvas.append(root)
    inputs = {"svg": ElementTree.tostring(canvas, encoding="unicode"), **page}
    try:
        png = typst.compile(PAGE, format="png", ppi=POINTS_PER_INCH, sys_inputs=inputs, font_paths=NO_FONTS)
    except typst.TypstError as error:
        raise ContentError(Problem(path.name, "", f"cannot be drawn: {error.message}")) from error
    return Image.open(io.BytesIO(png)).crop((0, 0, width, height)).convert("RGBA")


def _page_size(width: int, height: int) -> dict[str, str]:
    """A little larger than the picture, so that width / height is exact in binary.

    Typst works out a picture's pixels from that ratio and rounds up. One row too many would then be scaled away.
    """
    power_of_two = 1 << max(0, height.bit_length() - 5)
    factor = math.ceil(height / power_of_two)
    return {"width": str(math.ceil(width / factor) * factor), "height": str(factor * power_of_two)}


def defined_ids(tree: ElementTree.Element) -> set[str]:
    return {element.attrib["id"] for element in tree.iter() if "id" in element.attrib}


def used_ids(tree: ElementTree.Element) -> set[str]:
    """Those that an attribute or a style sheet refers to."""
    values = [(key, value) for element in tree.iter() for key, value in (*element.items(), ("", element.text or ""))]
    return {
        name for key, value in values if "#" in value for name in (HREF if key.endswith("href") else URL).findall(value)
    }


def _shared_parts(path: Path, root: ElementTree.Element) -> list[ElementTree.Element]:
    """Where an id is defined twice, the drawing wins over its folder, and the folder over all of the art."""
    taken = {element.get("id") for element in root.iter()}
    parts = []
    for library in [*sorted(path.parent.glob("_*.svg")), *path.parent.parent.glob("_defs.svg")]:
        for part in parse(library).iterfind(f"{{{SVG}}}defs/*"):
            if part.get("id") is None or part.get("id") not in taken:
                taken.add(part.get("id"))
                parts.append(part)
    return parts


def _only_used(parts: list[ElementTree.Element], root: ElementTree.Element) -> list[ElementTree.Element]:
    """So that a drawing does not get slower as the shared parts grow. One with no id, such as a style, always stays."""
    spare = {part: defined_ids(part) for part in parts if "id" in part.attrib}
    used = [root, *(part for part in parts if part not in spare)]
    while used:
        wanted = set().union(*map(used_ids, used))
        used = [part for part, ids in spare.items() if ids & wanted]
        for part in used:
            del spare[part]
    return [part for part in parts if part not in spare]


def _check_references(path: Path, root: ElementTree.Element, shared: list[ElementTree.Element]) -> None:
    """resvg silently leaves out a shape whose filter, gradient or part is misspelt."""
    if missing := sorted(used_ids(root).difference(*map(defined_ids, [root, *shared]))):
        raise ContentError(*(Problem(path.name, f"#{name}", "is used but not defined") for name in missing))
