"""A content pack's pictures. They come from strangers, so each must stand alone, and be within limits."""

from __future__ import annotations

import re
import tempfile
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from xml.etree.ElementTree import Element

from PIL import Image, ImageFilter, ImageOps

from game.core.checked import ContentError, Problem
from game.tools.bake import scenery, svg
from game.tools.bake.pictures import PICTURE_WIDTHS
from game.tools.support.cache import cached, fingerprint

SUFFIXES = (".svg", ".png", ".jpg", ".jpeg", ".webp")
FORMATS = ("PNG", "JPEG", "WEBP")
MOST_BYTES = 4 * 1024 * 1024
MOST_ELEMENTS = 50_000  # counting each every time that it is used
DEEPEST = 100
MOST_ASPECT = 4
CARD = PICTURE_WIDTHS["cards"], PICTURE_WIDTHS["cards"] * 4 // 5
ROAD, STAGE = (scenery.WIDTH,) * 2, (scenery.STAGE_WIDTH,) * 2
GROUND = "#1D1850"  # behind what is transparent

# A picture inside the file is fine, unless it is another SVG, which could name files in its turn.
INSIDE = re.compile(r"\s*(#|data:image/(png|jpe?g|webp);base64,)", re.I)
URL = re.compile(r"""url\(\s*['"]?([^)'"]*)|(@import)""", re.I)


def check(path: Path) -> list[Problem]:
    """Returns its warnings."""
    as_jpeg(path)
    has_text = _is_drawing(path) and any(_tag(element) == "text" for element in svg.parse(path).iter())
    return [Problem(str(path), "<text>", "is not drawn: turn text into paths")] * has_text


def _size_for(path: Path) -> tuple[int, int]:
    return CARD if path.parent.name != "scenery" else STAGE if path.stem.lower() == "stage" else ROAD


def _is_drawing(path: Path) -> bool:
    return path.suffix.lower() == ".svg"


def as_jpeg(path: Path) -> bytes:
    size = _size_for(path)
    if path.stat().st_size > MOST_BYTES:
        raise ContentError(Problem(str(path), "", f"is over the limit of {MOST_BYTES // 2**20} MB"))

    def make(folder: Path) -> None:
        try:
            picture = _drawn(path, size) if _is_drawing(path) else _photo(path)
        except ContentError as error:
            raise ContentError(*(problem._replace(file=str(path)) for problem in error.problems)) from error
        flat = Image.alpha_composite(Image.new("RGBA", size, GROUND), ImageOps.fit(picture, size)).convert("RGB")
        blurred = flat.filter(ImageFilter.GaussianBlur(scenery.STAGE_BLUR)) if size == STAGE else flat
        (folder / "picture.jpg").write_bytes(scenery.jpeg(blurred))

    key = fingerprint([path.read_bytes(), path.suffix, str(size), Path(__file__).read_bytes()])
    return (cached(f"content-pictures/{fingerprint([path.name])}", key, make) / "picture.jpg").read_bytes()


def _photo(path: Path) -> Image.Image:
    try:
        with Image.open(path, formats=FORMATS) as image:
            if max(image.size) <= svg.MAX_SIDE:
                return ImageOps.exif_transpose(image).convert("RGBA")
    except Image.DecompressionBombError:
        pass
    except (OSError, SyntaxError, ValueError) as error:
        raise ContentError(Problem(path.name, "", "is damaged, or is not a PNG, JPEG or WebP picture")) from error
    raise ContentError(Problem(path.name, "", f"is over the limit of {svg.MAX_SIDE} pixels a side"))


def _drawn(path: Path, size: tuple[int, int]) -> Image.Image:
    root = svg.parse(path)
    if problems := [*_outside_references(path, root), *_excesses(path, root)]:
        raise ContentError(*problems)
    width, height = svg.size(path)
    if max(width / height, height / width) > MOST_ASPECT:
        raise ContentError(Problem(path.name, "viewBox", f"may be at most {MOST_ASPECT} times as long as it is wide"))
    # The renderer takes shared parts from the files around a drawing, so this one is drawn with none around it.
    with tempfile.TemporaryDirectory() as scratch:
        alone = Path(scratch, "alone", "drawing.svg")
        alone.parent.mkdir()
        alone.write_bytes(path.read_bytes())
        return svg.render(alone, round(max(size[0], size[1] * width / height)))


def _outside_references(path: Path, root: Element) -> Iterator[Problem]:
    for element in root.iter():
        style = [("", "".join(element.itertext()))] if _tag(element) == "style" else []
        for key, value in (*element.items(), *style):
            name = key.rpartition("}")[2]
            targets = [value] if name == "href" else ["".join(found) for found in URL.findall(value)]
            if _tag(element) != "a" and not all(map(INSIDE.match, targets)):
                where = f"<{_tag(element)}> {name}".strip()
                yield Problem(path.name, where, "names another file, and a pack's drawing may use only its own parts")


def _excesses(path: Path, root: Element) -> list[Problem]:
    """A few lines that use one another ten times over would keep the renderer busy for ever."""
    by_id = {element.get("id"): element for element in root.iter()}

    @cache
    def count(element: Element, depth: int) -> int:
        if depth > DEEPEST:
            raise RecursionError
        used = [by_id[name] for name in svg.used_ids(Element("", element.attrib)) if name in by_id]
        return 1 + sum(count(part, depth + 1) for part in (*element, *used))

    try:
        if count(root, 0) <= MOST_ELEMENTS:
            return []
    except RecursionError:
        return [Problem(path.name, "", f"is nested over the limit of {DEEPEST} deep, or has a part that uses itself")]
    return [Problem(path.name, "", f"draws over the limit of {MOST_ELEMENTS:,} elements")]


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]
