"""Finds lines, squares and swaps in the planes of a board (see grid.py)."""

from functools import lru_cache
from typing import NamedTuple

from game.match3.grid import Grid
from game.match3.pieces import ROW_POPPER


def find_matches(grid: Grid, planes: int) -> tuple[int, int, int]:
    """As planes: the first cell of each three in a row, of each three in a column, and of each square."""
    stride = grid.stride
    dishes = planes & grid.dish_planes
    across = dishes & dishes >> 1
    down = dishes & dishes >> stride
    return across & across >> 1, down & down >> stride, across & across >> stride


def completing(grid: Grid, planes: int) -> int:
    """As planes: where one more tile of a dish would complete a line or a square."""
    stride = grid.stride
    dishes = planes & grid.dish_planes
    left, right, above, below = dishes << 1, dishes >> 1, dishes << stride, dishes >> stride
    return (
        left & (left << 1 | right)
        | right & right >> 1
        | above & (above << stride | below)
        | below & below >> stride
        | above & (left & above << 1 | right & above >> 1)
        | below & (left & below << 1 | right & below >> 1)
    )


def find_swaps(grid: Grid, planes: int, movable: int) -> tuple[int, int]:
    """Two masks: the cells that may swap with their right neighbour, and those that may swap with the one below."""
    stride = grid.stride
    dishes = planes & grid.dish_planes
    # Each name says where, seen from a cell, tiles of one dish lie.
    left, right, above, below = dishes << 1, dishes >> 1, dishes << stride, dishes >> stride
    two_left, two_right = left & left << 1, right & right >> 1
    two_above, two_below = above & above << stride, below & below >> stride
    above_left, above_right = above & left & above << 1, above & right & above >> 1
    below_left, below_right = below & left & below << 1, below & right & below >> 1
    in_row = two_left | two_right | left & right
    in_column = two_above | two_below | above & below

    # A tile that comes in from one side must complete a match that does not need the cell it left.
    other_dish = ~dishes
    from_right = other_dish & right & (two_left | in_column | above_left | below_left)
    from_left = other_dish & left & (two_right | in_column | above_right | below_right)
    from_below = other_dish & below & (two_above | in_row | above_left | above_right)
    from_above = other_dish & above & (two_below | in_row | below_left | below_right)

    specials = planes >> grid.offset[ROW_POPPER] & grid.everywhere
    rightward = grid.flatten(from_right | from_left >> 1) | specials | specials >> 1
    downward = grid.flatten(from_below | from_above >> stride) | specials | specials >> stride
    return rightward & movable & movable >> 1, downward & movable & movable >> stride


class Opening(NamedTuple):
    """One swap short of a match. Both fields count from the shape's first cell."""

    tiles: tuple[int, ...]  # hold one dish
    gap: int  # holds something else, until one of the tiles moves in


def match_shapes(grid: Grid) -> list[tuple[int, ...]]:
    stride = grid.stride
    return [(0, 1, 2), (0, stride, 2 * stride), (0, 1, stride, stride + 1)]


@lru_cache(maxsize=16)
def openings(grid: Grid) -> list[Opening]:
    found = []
    for shape in match_shapes(grid):
        for gap in shape:
            for mover in (gap - grid.stride, gap - 1, gap + 1, gap + grid.stride):
                if mover not in shape:
                    start = min(0, mover)
                    tiles = tuple(step - start for step in (*shape, mover) if step != gap)
                    found.append(Opening(tiles, gap - start))
    return found


def placements(shape: tuple[int, ...], room: int) -> int:
    """Where the shape can start so that all of it lies in `room`."""
    starts = -1
    for step in shape:
        starts &= room >> step
    return starts


def could_swap(grid: Grid, room: int) -> bool:
    """Whether some dishes in these cells would allow a matching swap."""
    return any(placements((*tiles, gap), room) for tiles, gap in openings(grid))


def could_match(grid: Grid, room: int) -> int:
    """Those of these cells that some line or square among them would hold."""
    covered = 0
    for shape in match_shapes(grid):
        starts = placements(shape, room)
        for step in shape:
            covered |= starts << step
    return covered
