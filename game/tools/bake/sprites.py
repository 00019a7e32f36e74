"""Packs each folder of drawings into an atlas, and lists every sprite's place in the group's index."""

import io
import json
import math
from pathlib import Path

import numpy as np
from PIL import Image

from game.core.checked import ContentError, Problem
from game.tools.bake import palette, svg
from game.tools.support.files import Files, write_files

PADDING = 2
BLEED = 8  # as far as a scaler reaches when it shrinks a sprite to an eighth
NOT_SPRITES = {"scenery", "cards", "rivals", "brand/app_icon"}  # only the page shows these
EARLY = {"board", "brand", "cat", "effects", "icons", "kit", "map", "obstacles", "pieces"}  # these come with the code
LATE_PAGE_PIXELS = 400_000  # a late page is decoded during play, within a frame

Pair = tuple[int, int]


def groups(root: Path) -> dict[str, list[Path]]:
    found: dict[str, list[Path]] = {}
    for folder in sorted((root / "assets" / "art").iterdir()):
        for path in svg.drawings(folder):
            if NOT_SPRITES.isdisjoint({folder.name, f"{folder.name}/{path.stem}"}):
                found.setdefault(folder.name, []).append(path)
    return found


def bake(root: Path) -> None:
    files: Files = {}
    for group, paths in groups(root).items():
        index: dict[str, dict[str, object]] = {}
        early = group in EARLY
        for number, on_page in enumerate([paths] if early else _pages(paths), 1):
            page = f"{group}.png" if early else f"sprites/{group}_{number}.png"
            files[f"assets/baked/{page}" if early else f"static/{page}"], rects = _atlas(on_page)
            for path, rect in zip(on_page, rects, strict=True):
                index[f"{group}/{path.stem}"] = {"page": page, "rect": rect, **_slice(path)}
        lines = ",\n".join(f"{json.dumps(name)}: {json.dumps(entry)}" for name, entry in index.items())
        files[f"assets/baked/{group}.json"] = f"{{\n{lines}\n}}\n".encode()
    write_files(root, files)


def _pages(paths: list[Path]) -> list[list[Path]]:
    """In name order, so that drawings of a kind share a page and its colours."""
    pages: list[list[Path]] = []
    room = 0
    for path in paths:
        pixels = math.prod(svg.size(path))
        if pixels > room:
            pages.append([])
            room = LATE_PAGE_PIXELS
        pages[-1].append(path)
        room -= pixels
    return pages


def _atlas(paths: list[Path]) -> tuple[bytes, list[list[int]]]:
    """A PNG of the drawings, and each one's rectangle in it."""
    images = [svg.render(path) for path in paths]
    size, places = pack([(image.width + 2 * PADDING, image.height + 2 * PADDING) for image in images])
    atlas = Image.new("RGBA", size)
    rects = []
    for image, (x, y) in zip(images, places, strict=True):
        atlas.paste(bleed(image.crop((-PADDING, -PADDING, image.width + PADDING, image.height + PADDING))), (x, y))
        rects.append([x + PADDING, y + PADDING, *image.size])
    png = io.BytesIO()
    palette.reduce(atlas).save(png, "PNG", optimize=True)
    return png.getvalue(), rects


def pack(sizes: list[Pair]) -> tuple[Pair, list[Pair]]:
    """The size of a small, roughly square atlas that holds the boxes, and each one's top left corner in it."""
    side = math.isqrt(sum(width * height for width, height in sizes))
    widest = max(width for width, _ in sizes)
    layouts = (_drop(sizes, max(widest, side * percent // 100)) for percent in range(80, 150, 3))
    return min(layouts, key=lambda layout: math.prod(layout[0]))


def _drop(sizes: list[Pair], limit: int) -> tuple[Pair, list[Pair]]:
    """Lets each box, tallest first, settle as near the top as it can in a strip `limit` wide."""
    skyline = [0] * limit
    edges = {0}
    places = [(0, 0)] * len(sizes)
    for at in sorted(range(len(sizes)), key=lambda at: sizes[at][::-1], reverse=True):
        width, height = sizes[at]
        y, x = min((max(skyline[x : x + width]), x) for x in edges if x + width <= limit)
        skyline[x : x + width] = [y + height] * width
        edges.add(x + width)
        places[at] = x, y
    return (max(edges), max(skyline)), places


def bleed(image: Image.Image) -> Image.Image:
    """Spreads colour into transparent pixels, whose black would otherwise darken the edges of a scaled sprite."""
    pixels = np.array(image)
    known = np.pad(pixels[..., 3] > 0, 1)
    colours = np.pad(pixels.view(np.uint32)[..., 0], 1)  # whole pixels are much quicker to copy than channels
    inside = np.s_[1:-1, 1:-1]
    for _ in range(BLEED):
        known_before = known.copy()
        for y, x in ((0, 1), (2, 1), (1, 0), (1, 2), (0, 0), (0, 2), (2, 0), (2, 2)):
            window = np.s_[y : y + image.height, x : x + image.width]
            reached = known_before[window] & ~known[inside]
            colours[inside][reached] = colours[window][reached]
            known[inside] |= reached
    spread = Image.frombytes("RGBA", image.size, colours[inside].tobytes())
    spread.putalpha(image.getchannel("A"))
    return spread


def _slice(path: Path) -> dict[str, list[int]]:
    text = svg.parse(path).get("data-slice")
    if text is None:
        return {}
    if len(text.split()) == 4 and all(part.isdecimal() for part in text.split()):
        top, right, bottom, left = map(int, text.split())
        width, height = svg.size(path)
        if left + right <= width and top + bottom <= height:
            return {"slice": [top, right, bottom, left]}
    message = "must be four whole numbers (top, right, bottom, left) that fit inside the viewBox"
    raise ContentError(Problem(path.name, "data-slice", message))
