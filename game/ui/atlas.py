"""The baked drawings, at the size that they were drawn."""

import json
from functools import cache

import pygame

from game.core.paths import BAKED


@cache
def sprite_index() -> dict[str, dict[str, list[int]]]:
    """Each drawing's "rect" in its group's atlas, and for one that stretches its "slice": top, right, bottom, left."""
    index: dict[str, dict[str, list[int]]] = json.loads((BAKED / "sprites.json").read_bytes())
    return index


@cache
def atlas(group: str) -> pygame.Surface:
    return pygame.image.load(BAKED / f"{group}.png").convert_alpha()


def groups() -> list[str]:
    return sorted({name.partition("/")[0] for name in sprite_index()})


def drawing(name: str) -> pygame.Surface:
    return atlas(name.partition("/")[0]).subsurface(sprite_index()[name]["rect"])


def aspect(name: str) -> float:
    _, _, width, height = sprite_index()[name]["rect"]
    return width / height
