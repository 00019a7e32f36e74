"""Where a board's cells are on the canvas."""

import pygame

from game.match3.pieces import Cell
from game.ui.particles import Frame, Point


def middle(cell: Cell) -> Point:
    return cell[1] + 0.5, cell[0] + 0.5


class Geometry:
    def __init__(self, room: pygame.Rect, rows: int, columns: int, largest_cell: int) -> None:
        self.rows, self.columns = rows, columns
        # Even, because the frame is made of quarter cells.
        self.cell = max(2, min(room.width // columns, room.height // rows, largest_cell) // 2 * 2)
        self.rect = pygame.Rect(0, 0, columns * self.cell, rows * self.cell).move_to(center=room.center)
        self.frame = Frame(self.rect.left, self.rect.top, self.cell)

    def centre(self, cell: Cell) -> Point:
        return self.frame.at(*middle(cell))

    def in_cells(self, x: float, y: float) -> Point:
        return (x - self.rect.left) / self.cell, (y - self.rect.top) / self.cell

    def cell_at(self, x: float, y: float) -> Cell | None:
        across, down = self.in_cells(x, y)
        return (int(down), int(across)) if 0 <= across < self.columns and 0 <= down < self.rows else None

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.columns
