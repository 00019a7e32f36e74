"""A frame as a list of what is drawn, in order. A scene that equals the last one is not painted."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, NamedTuple

from game.render.pixels import Bitmap

# A function that makes a picture, and its arguments. It is also that picture's key in a painter's cache.
Recipe = tuple[Any, ...]
Source = Recipe | Bitmap


class Look(NamedTuple):
    across: float = 1  # scales
    down: float = 1
    angle: float = 0  # degrees, anticlockwise
    alpha: float = 1
    tint: str = ""
    glow: float = 0  # how much of the picture is added to itself as light


# A picture, its centre, and None if it is drawn as it is. A plain tuple, as a frame has hundreds.
Stamp = tuple[Source, float, float, Look | None]


@dataclass(slots=True, unsafe_hash=True)
class Light:
    """A white drawing of the group `light`, coloured, and added to what is under it or laid over it."""

    name: str
    x: float
    y: float
    width: float
    height: float
    angle: float
    colour: str
    alpha: float
    adds: bool


@dataclass(slots=True)
class Group:
    """Its parts are scaled by `zoom` from the origin, and then moved. `clip` is in the terms of what holds it."""

    parts: Scene
    left: float
    top: float
    zoom: float
    alpha: float
    clip: tuple[int, int, int, int] | None


@dataclass(slots=True)
class Dimmed:
    """A scene that stands still under a dialog."""

    parts: Scene
    share: float  # of the full darkness


Scene = list[Stamp | Light | Group | Dimmed]

DIM_COLOUR, DIM_ALPHA = "#160C30", 0.67
