"""The baked drawings, at the size that they were drawn.

A group's atlas is one or more pages. Early pages come with the code, and late ones are fetched after the menu.
"""

import json
from collections.abc import Callable, Collection
from functools import cache
from pathlib import Path
from typing import NotRequired, TypedDict

import pygame

from game.core.paths import BAKED

LATE_FOLDER = "sprites/"

_fetched: dict[str, Path] = {}


class Entry(TypedDict):
    page: str
    rect: list[int]
    slice: NotRequired[list[int]]  # for one that stretches: top, right, bottom, left


@cache
def sprite_index() -> dict[str, Entry]:
    groups = (json.loads(path.read_bytes()) for path in sorted(BAKED.glob("*.json")))
    return {name: entry for group in groups for name, entry in group.items()}


def pages(groups: Collection[str]) -> list[str]:
    return sorted({entry["page"] for name, entry in sprite_index().items() if name.partition("/")[0] in groups})


def early_pages() -> list[str]:
    return sorted({entry["page"] for entry in sprite_index().values()}.difference(late_pages()))


@cache
def late_pages() -> list[str]:
    return sorted({entry["page"] for entry in sprite_index().values() if entry["page"].startswith(LATE_FOLDER)})


def fetch_late_pages(fetch: Callable[[str], Path | None]) -> bool:
    """True once every one is here. Raises the OSError of one that cannot be had."""
    for name in late_pages():
        if name not in _fetched and (path := fetch(name)):
            _fetched[name] = path
    return len(_fetched) == len(late_pages())


def _decode(name: str) -> pygame.Surface:
    if name.startswith(LATE_FOLDER) and name not in _fetched:
        raise LookupError(f"{name} is late art: name its group in the `art` of the screen that shows it")
    return pygame.image.load(_fetched.get(name) or BAKED / name).convert_alpha()


@cache
def page(name: str) -> pygame.Surface:
    return _decode(name)


def drawing(name: str) -> pygame.Surface:
    entry = sprite_index()[name]
    return page(entry["page"]).subsurface(entry["rect"])


def drawing_once(name: str) -> pygame.Surface:
    """For a large drawing that is seldom read: its page is decoded anew, and not kept."""
    entry = sprite_index()[name]
    return _decode(entry["page"]).subsurface(entry["rect"])


def aspect(name: str) -> float:
    _, _, width, height = sprite_index()[name]["rect"]
    return width / height
