"""What a turn did, as plain records for a screen to animate. Lists of cells are in reading order.

To follow a turn, swap its two tiles. Then for each pass remove `cleared`, put down `made`, take the `steps`,
apply `falls` in order and add `spawns`. Then come the `acts`, each with passes of its own, and last `spreads`,
`shuffle` and `finale`.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.match3.pieces import Cell, Move, ObstacleType, Tile, Tool

Shape = Literal["row", "column", "area", "dish", "board", "fly", "convert"]
ActName = Literal["drift", "hop", "crates", "nets", "steal", "stir", "steam", "guard", "heal", "wall"]


class Made(NamedTuple):
    cell: Cell
    tile: Tile
    pattern: Sequence[Cell]


class Blast(NamedTuple):
    special: int  # 0 for a tool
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
    hits_left: int  # of the whole obstacle, if it covers several cells
    blast: int | None  # None for a hit by a match


class Fall(NamedTuple):
    start: Cell
    end: Cell


class Spawn(NamedTuple):
    cell: Cell
    tile: Tile


class Spread(NamedTuple):
    """An obstacle grew or was thrown into the cell `end`. Its tile is gone, unless this is a net."""

    start: Cell
    end: Cell
    type: ObstacleType


class Step(NamedTuple):
    """A buffalo walks into a cell that has just been cleared."""

    start: Cell
    end: Cell
    is_home: bool  # and so gone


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
    steps: Sequence[Step] = ()

    @property
    def broken(self) -> list[Cell]:
        """The scooters among the hits, which `replay --json` lists."""
        return sorted(hit.cell for hit in self.hits if hit.type == "scooter")


class Act(NamedTuple):
    """The current's or a boss's own move, after the player's."""

    name: ActName
    carried: Sequence[Fall] = ()  # tiles that move, all at once
    spreads: Sequence[Spread] = ()
    replaced: Sequence[Spawn] = ()
    hop: Fall | None = None  # of the boss's top left cell
    healed: int = 0
    guard: int = 0  # the only dish whose matches hurt the boss from now on
    passes: Sequence[Pass] = ()

    @property
    def has_effect(self) -> bool:
        return bool(self.carried or self.spreads or self.replaced or self.healed or self.guard)


class Finale(NamedTuple):
    """Spare moves become specials, and all specials go off. The game keeps only the points."""

    placed: Sequence[Spawn]
    passes: Sequence[Pass]


class Turn(NamedTuple):
    valid: bool
    move: Move | None = None  # None for a booster or a tool
    passes: Sequence[Pass] = ()
    shuffle: dict[Cell, Tile] | None = None  # every tile after a shuffle
    placed: Spawn | None = None  # a booster
    bonus: int = 0  # points for spare moves and the finale, on a win
    spreads: Sequence[Spread] = ()
    acts: Sequence[Act] = ()
    finale: Finale | None = None
    tool: Tool | None = None
    paid: int = 0  # moves, for an order that was served

    @property
    def all_passes(self) -> list[Pass]:
        """With those of the acts, and without the finale's."""
        return [*self.passes, *(each for act in self.acts for each in act.passes)]

    @property
    def spread(self) -> Spread | None:
        """The first, which is the only one while steam alone spreads."""
        return self.spreads[0] if self.spreads else None
