"""What all kinds of blast have in common."""

from collections.abc import Callable
from typing import NamedTuple

from game.match3.pieces import Cell
from game.screens.board.effects import Effects
from game.ui.particles import Point, Spray


class Course(NamedTuple):
    """In seconds from the blast's start."""

    reaches: Callable[[Cell], float]
    length: float
    perform: Callable[[], None]


class Theme(NamedTuple):
    """A special's look, or the one that a pair lends to all the blasts that it sets off."""

    colour: str
    accent: str
    trail: Spray  # of whatever flies
    extra: Callable[[Effects, Point], None] | None = None  # where each blast goes off, on the GPU painter
    climb: float = 0.45  # how much larger a fly looks at the top of its flight
