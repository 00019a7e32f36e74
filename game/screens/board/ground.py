"""Draws what never moves but differs from stage to stage: currents, trails and doors."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from game.match3.fixtures import Fixtures, Path
from game.match3.pieces import Cell
from game.render.painter import Painter
from game.screens.board.geometry import Geometry, middle
from game.ui.particles import between, heading

# As drawn, a bend joins the cell on its left and the one below. Steps are (down, across).
BEND_ANGLES = {
    frozenset({(0, -1), (1, 0)}): 0,
    frozenset({(1, 0), (0, 1)}): 90,
    frozenset({(0, 1), (-1, 0)}): 180,
    frozenset({(-1, 0), (0, -1)}): 270,
}
DOOR_MARKS = 4


class Part(NamedTuple):
    """In cells."""

    name: str
    x: float
    y: float
    width: float = 1
    angle: float = 0


def draw_parts(painter: Painter, geometry: Geometry, parts: Collection[Part]) -> None:
    for name, x, y, width, angle in parts:
        painter.sprite(f"fixtures/{name}", *geometry.frame.at(x, y), round(width * geometry.cell), 0, angle)


@lru_cache(4)
def under_tiles(fixtures: Fixtures) -> list[Part]:
    parts = [part for lane in fixtures.currents for part in _water(lane)]
    for trail in fixtures.trails:
        parts += [Part("hoofprints", *middle(cell), 1, _way(cell, ahead)) for cell, ahead in pairwise(trail)]
        parts.append(Part("barn", *middle(trail[-1])))
    return parts


@lru_cache(4)
def over_tiles(fixtures: Fixtures, cells: frozenset[Cell]) -> list[Part]:
    parts = [
        Part("current_arrow", *between(middle(start), middle(end), 0.5), 0.3, _way(start, end))
        for lane in fixtures.currents
        for start, end in pairwise(lane + lane[:1] * _is_ring(lane))
    ]
    parts += [Part("barn", trail[-1][1] + 0.8, trail[-1][0] + 0.2, 0.46) for trail in fixtures.trails]
    for number, (start, end) in enumerate(fixtures.doors):
        mark = f"door_mark_{number % DOOR_MARKS + 1}"
        (x, y), (out_x, out_y) = (start + 0.5, span(cells, start)[1] + 0.14), (end + 0.5, span(cells, end)[0] - 0.14)
        parts += [Part("door_in", x, y), Part(mark, x, y, 0.38)]
        parts += [Part("door_out", out_x, out_y), Part(mark, out_x, out_y, 0.38)]
    return parts


def span(cells: Collection[Cell], column: int) -> tuple[int, int]:
    """The column's top edge and its bottom edge."""
    rows = [row for row, at in cells if at == column] or [0]
    return min(rows), max(rows) + 1


def _water(lane: Path) -> Iterator[Part]:
    if len(lane) < 2:
        yield Part("current", *middle(lane[0]))
        return
    is_ring = _is_ring(lane)
    source, sink = (lane[-1], lane[0]) if is_ring else (_beyond(lane[1], lane[0]), _beyond(lane[-2], lane[-1]))
    for before, cell, after in zip((source, *lane), lane, (*lane[1:], sink), strict=False):
        sides = frozenset((other[0] - cell[0], other[1] - cell[1]) for other in (before, after))
        if sides in BEND_ANGLES:
            yield Part("current_bend", *middle(cell), 1, BEND_ANGLES[sides])
        else:
            yield Part("current", *middle(cell), 1, _way(cell, after))
    if not is_ring:
        yield Part("current_mouth", *middle(lane[0]), 1, _way(lane[0], lane[1]))
        yield Part("current_mouth", *middle(lane[-1]), 1, _way(lane[-1], lane[-2]))


def _is_ring(lane: Path) -> bool:
    return len(lane) > 2 and abs(lane[0][0] - lane[-1][0]) + abs(lane[0][1] - lane[-1][1]) == 1


def _beyond(start: Cell, end: Cell) -> Cell:
    return 2 * end[0] - start[0], 2 * end[1] - start[1]


def _way(start: Cell, end: Cell) -> float:
    return round(heading(middle(start), middle(end))) % 360
