"""What a turn did, as plain records for a screen to animate. Lists of cells are in reading order.

To follow a turn, swap its two tiles. Then for each pass remove `cleared`, put down `made`, apply `falls` in order
and add `spawns`. Last come `spreads` and `shuffle`.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.match3.pieces import Cell, Move, ObstacleType, Tile

Shape = Literal["row", "column", "area", "dish", "board", "fly", "convert"]


class Made(NamedTuple):
    cell: Cell
    tile: Tile
    pattern: Sequence[Cell]


class Blast(NamedTuple):
    special: int
    shape: Shape
    origin: Cell
    cells: Sequence[Cell]  # those that it clears; no other blast or match of the pass has them
    cause: int | None = None  # the earlier blast of this pass that set it off, or that it follows
    reach: int = 0  # how far an area, or a band of rows or columns, extends on each side
    target: Cell | None = None  # where a fly lands
    converted: Sequence[tuple[Cell, int]] = ()  # tiles turned into specials, each with a blast of its own to come


class Hit(NamedTuple):
    cell: Cell
    type: ObstacleType
    hits_left: int
    blast: int | None  # None for a hit by a match


class Fall(NamedTuple):
    start: Cell
    end: Cell


class Spawn(NamedTuple):
    cell: Cell
    tile: Tile


class Spread(NamedTuple):
    """An obstacle grew into the cell `end`, whose tile is gone."""

    start: Cell
    end: Cell
    type: ObstacleType


class Pass(NamedTuple):
    matched: Sequence[Cell]  # cleared by lines and squares
    blasts: Sequence[Blast]
    cleared: Sequence[Cell]  # every cell that lost its tile before the fall
    made: Sequence[Made]
    hits: Sequence[Hit]
    delivered: Sequence[Cell]  # cargo; these are in `cleared` too
    falls: Sequence[Fall]
    spawns: Sequence[Spawn]
    collected: dict[int, int]  # regular tiles removed, by dish
    points: int

    @property
    def broken(self) -> list[Cell]:
        """The scooters among the hits, which `replay --json` lists."""
        return sorted(hit.cell for hit in self.hits if hit.type == "scooter")


class Turn(NamedTuple):
    valid: bool
    move: Move | None = None  # None for a booster
    passes: Sequence[Pass] = ()
    shuffle: dict[Cell, Tile] | None = None  # every tile after a shuffle
    placed: Spawn | None = None  # a booster
    bonus: int = 0  # points for spare moves, on a win
    spreads: Sequence[Spread] = ()

    @property
    def spread(self) -> Spread | None:
        """The first, which is the only one while steam alone spreads."""
        return self.spreads[0] if self.spreads else None
