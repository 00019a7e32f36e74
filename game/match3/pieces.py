"""What can stand on a board, by the ids that stage files use."""

from typing import Literal, NamedTuple, get_args

DEALT = 0  # in a stage's map: a cell whose dish is left to the deal
VOID = -1

DISHES = (1, 2, 3, 4, 5, 6)

ROW_POPPER = 101
COLUMN_POPPER = 102
RICE_BOMB = 103
FIRECRACKER = 104
DRAGON_FLY = 105
POPPERS = (ROW_POPPER, COLUMN_POPPER)
SPECIALS = (ROW_POPPER, COLUMN_POPPER, RICE_BOMB, FIRECRACKER, DRAGON_FLY)

# What obstacles do is in obstacles.py. Those that fill a cell have ids below VOID.
ObstacleType = Literal["scooter", "leaf", "crate", "envelope", "steam"]
SCOOTER = -2
CRATES = (-11, -12, -13)  # of one, two and three hits
STEAM = -20
ENVELOPE = 201
CARGO = (ENVELOPE,)  # those that are tiles

TILE_KINDS = (*DISHES, *SPECIALS, *CARGO)
MAX_LEAF_HP = 2

ToolKind = Literal["ladle", "chopsticks", "broom"]
TOOLS: tuple[ToolKind, ...] = get_args(ToolKind)

Cell = tuple[int, int]


class Tile(NamedTuple):
    uid: int  # stays with the tile while it moves
    kind: int


class Move(NamedTuple):
    """A swap, or with both cells the same, a tap on a special."""

    first: Cell
    second: Cell


class Booster(NamedTuple):
    kind: int
    cell: Cell


Action = Move | Booster
