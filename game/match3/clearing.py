"""Works out all that one pass removes, without touching the board, so that bots can weigh a move cheaply."""

from collections.abc import Sequence
from typing import NamedTuple

from game.match3.board import Board
from game.match3.events import Blast, Hit, Shape
from game.match3.grid import indexes
from game.match3.matches import resolve_matches
from game.match3.obstacles import BLOCKERS, Leaf, Net
from game.match3.pieces import Cell
from game.match3.rules import RuleSet


class Shot(NamedTuple):
    """A popper's line that a broken obstacle has yet to fire."""

    kind: int
    origin: int
    cause: int | None


class Clearing:
    """Starts as the board's matches and arrived cargo; blasts are then added one by one."""

    def __init__(self, board: Board, rules: RuleSet, swapped: Sequence[int] = ()) -> None:
        self.board = board
        self.rules = rules
        self.matched, self.made = resolve_matches(board.grid, board.planes, rules, swapped)
        self._cargo = board.cargo
        self.delivered = self._cargo & board.floor
        self.cleared = self.matched | self.delivered
        self.blasts: list[Blast] = []
        self.hits: list[Hit] = []
        self.destroyed = 0  # obstacles with no hits left
        self.shots: list[Shot] = []
        self._hits_left: dict[int, int] = {}  # by the cells of the obstacle
        self.peeled = 0  # leaves that have lost a layer
        self._unnetted = 0
        if board.blocked or board.leafy or board.netted:
            hitting = self.matched
            if rules.whole_hits:
                hitting |= sum(1 << made.at for made in self.made)
            self._hit_blockers(hitting, 0, None)
            self._hit_covers(hitting | self.delivered if rules.whole_hits else hitting, None)

    @property
    def standing(self) -> int:
        """The tiles that a blast could still remove. Cargo and new specials are safe."""
        safe = self.cleared | self._cargo
        for made in self.made:
            safe |= 1 << made.at
        return self.board.open & ~safe

    def reserve(self, mask: int) -> None:
        """Keeps these specials from other blasts: each is spent by a blast of its own."""
        self.cleared |= mask

    def add_blast(
        self,
        special: int,
        shape: Shape,
        origin: int,
        area: int,
        *,
        spent: int = 0,
        cause: int | None = None,
        reach: int = 0,
        target: int | None = None,
        converted: Sequence[tuple[Cell, int]] = (),
    ) -> int:
        """Clears `area` and the reserved cells `spent`. Returns the cells of the tiles that it hit."""
        grid = self.board.grid
        number = len(self.blasts)
        struck = area & self.standing
        self.cleared |= struck
        landing = None if target is None else grid.cell[target]
        cells = grid.cells(struck | spent)
        self.blasts.append(Blast(special, shape, grid.cell[origin], cells, cause, reach, landing, converted))
        if self.rules.blasts_damage:
            self._hit_blockers(struck, area, number)
            self._hit_covers(struck | spent | (area & self._cargo if self.rules.whole_hits else 0), number)
        return struck

    def _hit_blockers(self, tiles: int, area: int, blast: int | None) -> None:
        """`tiles` are matched, or struck by a blast that covers `area`."""
        board = self.board
        for index in indexes((area | board.grid.beside(tiles)) & board.blocked):
            blocker = BLOCKERS[board.blockers[index]]
            if self.destroyed >> index & 1 or not blocker.is_hit(board, index, tiles, None if blast is None else area):
                continue
            body = blocker.body(board, index)
            hits_left = (self._hits_left.get(body) or blocker.hits_left(board, index)) - blocker.wears
            self._hits_left[body] = hits_left
            self.hits.append(Hit(board.grid.cell[index], blocker.type, hits_left, blast))
            if not hits_left:
                self.destroyed |= body
                self.shots += [Shot(kind, origin, blast) for kind, origin in blocker.shots(board, body)]

    def _hit_covers(self, cleared: int, blast: int | None) -> None:
        """What shares a cell with a tile: the leaf under it, and the net over it."""
        board = self.board
        for index in indexes(cleared & board.leafy & ~self.peeled):
            self.peeled |= 1 << index
            self.hits.append(Hit(board.grid.cell[index], Leaf.type, board.leaves[index] - 1, blast))
        if torn := cleared & board.netted & ~self._unnetted:
            self._unnetted |= torn
            self.hits += [Hit(cell, Net.type, 0, blast) for cell in board.grid.cells(torn)]
