"""Draws a board's cells, and a frame that follows their outline whatever its shape."""

from collections.abc import Collection, Iterator
from functools import lru_cache

from game.match3.pieces import Cell
from game.render.painter import Painter
from game.screens.board.geometry import Geometry

# As drawn, an edge has the board below it, and a corner has it to the bottom right. Steps are (down, across).
EDGE_ANGLES = {(1, 0): 0, (0, 1): 90, (-1, 0): 180, (0, -1): 270}
CORNER_ANGLES = {(1, 1): 0, (-1, 1): 90, (-1, -1): 180, (1, -1): 270}


def frame_parts(cells: Collection[Cell], rows: int, columns: int) -> Iterator[tuple[str, int, int, int]]:
    """Each part's name and angle, and its row and column counted in half cells."""
    for row in range(-1, rows + 1):
        for column in range(-1, columns + 1):
            if (row, column) in cells:
                continue
            for (down, across), angle in CORNER_ANGLES.items():
                quarter = 2 * row + (down > 0), 2 * column + (across > 0)
                beneath, beside = (row + down, column) in cells, (row, column + across) in cells
                if beneath and beside:
                    yield "frame_inner", angle, *quarter
                elif beneath or beside:
                    yield "frame_edge", EDGE_ANGLES[(down, 0) if beneath else (0, across)], *quarter
                elif (row + down, column + across) in cells:
                    yield "frame_outer", angle, *quarter


def draw_bed(painter: Painter, geometry: Geometry, cells: Collection[Cell]) -> None:
    half, (left, top) = geometry.cell // 2, geometry.rect.topleft
    for row, column in sorted(cells):
        shade = ("light", "dark")[(row + column) % 2]
        painter.sprite(f"board/cell_{shade}", *geometry.centre((row, column)), geometry.cell)
    for name, angle, row, column in _frame_of(frozenset(cells), geometry.rows, geometry.columns):
        painter.sprite(f"board/{name}", left + column * half + half // 2, top + row * half + half // 2, half, 0, angle)


@lru_cache(1)
def _frame_of(cells: frozenset[Cell], rows: int, columns: int) -> list[tuple[str, int, int, int]]:
    """The editor draws its bed in every frame."""
    return list(frame_parts(cells, rows, columns))
