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
ObstacleType = Literal[
    "scooter",
    "leaf",
    "crate",
    "envelope",
    "steam",
    "net",
    "lantern",
    "cart",
    "drum",
    "current",
    "door",
    "buffalo",
    "boss",
]
SCOOTER = -2
CRATES = (-11, -12, -13)  # of one, two and three hits
STEAM = -20
LANTERNS = (-31, -32, -33, -34, -35, -36)  # one for each dish
CART = -40
DRUM = -50  # in each of its four cells, like the boss
BUFFALO = -60
BOSS = -70
ENVELOPE = 201
CARGO = (ENVELOPE,)  # those that are tiles

BossKind = Literal["moth", "rat", "crab", "magpie", "tiger", "toad", "bat", "catfish", "boar", "bear"]
BOSS_KINDS: tuple[BossKind, ...] = get_args(BossKind)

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


class Tool(NamedTuple):
    kind: ToolKind
    cell: Cell
    other: Cell | None = None  # for chopsticks


Action = Move | Booster | Tool
