"""The geometry of a board, as bits.

A cell's index is `row * stride + column`, and a *mask* is a set of cells with one bit for each index. Each row ends
with a spare bit, so shifting a mask by 1 or by `stride` moves every cell one step and nothing wraps round.

*Planes* are masks laid end to end in one integer, a spare row apart: one for each dish, one for specials and one
for each cargo. A single shift-and-compare then looks for a pattern in all six dishes at once.
"""

from collections.abc import Iterable
from functools import lru_cache

from game.match3.events import Fall
from game.match3.pieces import CARGO, DISHES, SPECIALS, Cell, Move

PLANE_OF_KIND = {
    **{dish: dish - 1 for dish in DISHES},
    **dict.fromkeys(SPECIALS, 6),
    **{kind: plane for plane, kind in enumerate(CARGO, 7)},
}


class Grid:
    def __init__(self, rows: int, columns: int) -> None:
        self.rows = rows
        self.columns = columns
        self.stride = stride = columns + 1
        self.plane_size = size = (rows + 1) * stride
        self.cell: list[Cell] = [divmod(index, stride) for index in range(size)]
        self.index = {(row, column): row * stride + column for row in range(rows) for column in range(columns)}

        self.row_masks = [(2**columns - 1) << row * stride for row in range(rows)]
        self.column_masks = [sum(1 << row * stride + column for row in range(rows)) for column in range(columns)]
        self.everywhere = sum(self.row_masks)
        self.square = 0b11 | 0b11 << stride  # the 2x2 at index 0

        self.offset = {kind: plane * size for kind, plane in PLANE_OF_KIND.items()}
        self.bit = {kind: [1 << offset + index for index in range(size)] for kind, offset in self.offset.items()}
        # Multiplying a mask by this copies it into every dish's plane.
        self.each_dish = sum(1 << self.offset[dish] for dish in DISHES)
        self.cargo_offsets = [self.offset[kind] for kind in CARGO]
        self.dish_planes = self.everywhere * self.each_dish

        # Made once here, because making them on every move would take most of a move's time.
        self.swap_right = [Move((row, column), (row, column + 1)) for row, column in self.cell]
        self.swap_down = [Move((row, column), (row + 1, column)) for row, column in self.cell]
        self.falls = [
            {end: Fall(cell, self.cell[end]) for end in range(start + stride, rows * stride, stride)}
            for start, cell in enumerate(self.cell)
        ]

    def flatten(self, planes: int) -> int:
        """The cells that are set in any dish's plane."""
        size = self.plane_size
        planes |= planes >> 3 * size
        return (planes | planes >> size | planes >> 2 * size) & self.everywhere

    def beside(self, mask: int) -> int:
        """The orthogonal neighbours of these cells."""
        return (mask << 1 | mask >> 1 | mask << self.stride | mask >> self.stride) & self.everywhere

    def rows_around(self, index: int, reach: int) -> int:
        row = self.cell[index][0]
        return sum(self.row_masks[max(0, row - reach) : row + reach + 1])

    def columns_around(self, index: int, reach: int) -> int:
        column = self.cell[index][1]
        return sum(self.column_masks[max(0, column - reach) : column + reach + 1])

    def mask(self, cells: Iterable[Cell]) -> int:
        return sum(1 << self.index[cell] for cell in cells)

    def cells(self, mask: int) -> list[Cell]:
        return [self.cell[index] for index in indexes(mask)]


@lru_cache(maxsize=16)
def grid_of(rows: int, columns: int) -> Grid:
    return Grid(rows, columns)


def indexes(mask: int) -> list[int]:
    """The set bits, in reading order."""
    found = []
    while mask:
        index = mask.bit_length() - 1
        found.append(index)
        mask ^= 1 << index
    found.reverse()
    return found


def first_index(mask: int) -> int:
    return (mask & -mask).bit_length() - 1
