"""The baked drawings, at the size that they were drawn.

A group's atlas is one or more pages. Early pages come with the code. Late ones are fetched by group, and let go.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Collection, Iterator
from functools import cache
from pathlib import Path
from typing import NotRequired, TypedDict

import pygame

from game.core.paths import BAKED
from game.render.cache import PictureCache
from game.render.pixels import Bitmap, with_alpha

LATE_FOLDER = "sprites/"
LARGE_GROUP = 3_000_000  # pixels; such a group is read a page at a time, as each is wanted
LARGE_PAGES_PIXELS = 2_500_000

_fetched: dict[str, Path] = {}
_decoded: dict[str, pygame.Surface] = {}
_large_pages = PictureCache(LARGE_PAGES_PIXELS)


class Entry(TypedDict):
    page: str
    rect: list[int]
    slice: NotRequired[list[int]]  # for one that stretches: top, right, bottom, left


@cache
def sprite_index() -> dict[str, Entry]:
    groups = (json.loads(path.read_bytes()) for path in sorted(BAKED.glob("*.json")))
    return {name: entry for group in groups for name, entry in group.items()}


@cache
def _entries(group: str) -> list[Entry]:
    return [entry for name, entry in sprite_index().items() if name.partition("/")[0] == group]


@cache
def _is_large(group: str) -> bool:
    return sum(entry["rect"][2] * entry["rect"][3] for entry in _entries(group)) > LARGE_GROUP


def _pages(groups: Collection[str]) -> list[str]:
    return sorted({entry["page"] for group in groups for entry in _entries(group)})


def decode_early_pages() -> None:
    for entry in sprite_index().values():
        if not entry["page"].startswith(LATE_FOLDER):
            _page(entry["page"])


def fetch(groups: Collection[str], get: Callable[[str], Path | None]) -> bool:
    """True once all their pages are here. Raises the OSError of one that cannot be had."""
    for page in _pages(groups):
        if page not in _fetched and (path := get(page)):
            _fetched[page] = path
    return all(page in _fetched for page in _pages(groups))


def is_fetched(group: str) -> bool:
    return all(entry["page"] in _fetched for entry in _entries(group))


def decode(groups: Collection[str]) -> Iterator[None]:
    for page in _pages([group for group in groups if not _is_large(group)]):
        if page not in _decoded:
            _page(page)
            yield


def keep_only(groups: Collection[str]) -> None:
    """Lets go of the pixels of every other late group."""
    for page in set(_decoded).difference(_pages(groups)):
        if page.startswith(LATE_FOLDER):
            del _decoded[page]
    if not any(map(_is_large, groups)):
        _large_pages.clear()


def _read(page: str) -> pygame.Surface:
    if page.startswith(LATE_FOLDER) and page not in _fetched:
        raise LookupError(f"{page} is late art: name its group in the `art` of the screen that shows it")
    return with_alpha(pygame.image.load(_fetched.get(page) or BAKED / page))


def _page(page: str) -> pygame.Surface:
    if page not in _decoded:
        _decoded[page] = _read(page)
    return _decoded[page]


def drawing(name: str) -> pygame.Surface:
    entry = sprite_index()[name]
    page = entry["page"]
    if _is_large(name.partition("/")[0]):
        return (_large_pages.get(page) or _large_pages.put(page, Bitmap(_read(page)))).surface.subsurface(entry["rect"])
    return _page(page).subsurface(entry["rect"])


@cache
def aspect(name: str) -> float:
    _, _, width, height = sprite_index()[name]["rect"]
    return width / height


@cache
def is_frame(name: str) -> bool:
    return "slice" in sprite_index()[name]
