"""Paints a board's cells, and a frame that follows their outline whatever its shape."""

from collections.abc import Collection, Iterator
from functools import cache

import pygame

from game.match3.pieces import Cell
from game.screens.board.geometry import Geometry
from game.ui.scaling import scaled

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


def paint_bed(surface: pygame.Surface, geometry: Geometry, cells: Collection[Cell]) -> Iterator[None]:
    size, (left, top) = geometry.cell, geometry.rect.topleft
    half = size // 2
    shades = [scaled(f"board/cell_{shade}", size).convert(surface) for shade in ("light", "dark")]
    surface.fblits([(shades[(row + column) % 2], (left + column * size, top + row * size)) for row, column in cells])
    part = cache(lambda name, angle: scaled(f"board/{name}", half, half, angle))
    for name, angle, row, column in frame_parts(cells, geometry.rows, geometry.columns):
        yield
        surface.blit(part(name, angle), (left + column * half, top + row * half), special_flags=pygame.BLEND_ALPHA_SDL2)
