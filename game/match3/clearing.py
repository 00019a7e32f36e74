"""Works out all that one pass removes, without touching the board, so that bots can weigh a move cheaply."""

from collections.abc import Sequence

from game.match3.board import Board
from game.match3.events import Blast, Hit, Shape
from game.match3.grid import indexes
from game.match3.matches import resolve_matches
from game.match3.obstacles import BLOCKERS, Leaf
from game.match3.pieces import Cell
from game.match3.rules import RuleSet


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
        self._hits_left: dict[int, int] = {}
        self.peeled = 0  # leaves that have lost a layer
        if board.blocked or board.leafy:
            hitting = self.matched
            if rules.whole_hits:
                hitting |= sum(1 << made.at for made in self.made)
            self._hit_blockers(board.grid.beside(hitting), None)
            self._hit_leaves(hitting | self.delivered if rules.whole_hits else hitting, None)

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
            self._hit_blockers(area, number)
            self._hit_leaves(struck | spent | (area & self._cargo if self.rules.whole_hits else 0), number)
        return struck

    def _hit_blockers(self, area: int, blast: int | None) -> None:
        board = self.board
        for index in indexes(area & board.blocked & ~self.destroyed):
            piece = board.blockers[index]
            blocker = BLOCKERS[piece]
            self._hits_left[index] = hits_left = (self._hits_left.get(index) or blocker.hits_left(piece)) - 1
            self.hits.append(Hit(board.grid.cell[index], blocker.type, hits_left, blast))
            if not hits_left:
                self.destroyed |= 1 << index

    def _hit_leaves(self, cleared: int, blast: int | None) -> None:
        board = self.board
        for index in indexes(cleared & board.leafy & ~self.peeled):
            self.peeled |= 1 << index
            self.hits.append(Hit(board.grid.cell[index], Leaf.type, board.leaves[index] - 1, blast))
