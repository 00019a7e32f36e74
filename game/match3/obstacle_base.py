"""The hooks of an obstacle, and the two kinds that most obstacles are. The definitions are in `obstacles.py`."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar, Protocol

from game.core.chance import Chance
from game.match3.board import Board
from game.match3.events import Pass, Spawn, Spread
from game.match3.pieces import ObstacleType
from game.match3.rules import RuleSet


class Play(Protocol):
    """What a hook sees of a game."""

    position: Board
    rules: RuleSet
    chance: Chance
    at_start: dict[ObstacleType, int]

    def left_of(self, goal_type: ObstacleType) -> int: ...


class Obstacle(ABC):
    """Keeps no state: all that changes is on the board. Sets of cells are masks."""

    type: ClassVar[ObstacleType]  # names its objective, its lesson and its hits
    ids: ClassVar[tuple[int, ...]] = ()  # in a stage's tile map
    worth: ClassVar[float]  # of a hit or a step, to a bot; a wanted dish is worth 1
    classic: ClassVar[bool] = False  # whether the classic rules have it
    compulsory: ClassVar[bool] = False  # it must go, though no objective lists it
    counted: ClassVar[bool] = False  # its objective has a target of its own, and not "all of them"
    roams: ClassVar[bool] = False  # it can come to be in a cell where it did not start
    misplacement: ClassVar[str] = ""  # the phrase for a cell of `misplaced`

    @abstractmethod
    def cells(self, board: Board) -> int: ...

    def left(self, board: Board, target: int, removed: Mapping[int, int]) -> int:
        """Of its objective. `removed` counts the tiles that have left the board, by kind."""
        return self.cells(board).bit_count()

    def targets(self, board: Board) -> int:
        """Where a hit would bring its objective nearer. Dragon Flies aim here."""
        return self.cells(board)

    @abstractmethod
    def steps_left(self, board: Board, left: int) -> int:
        """Roughly how many hits or steps its objective still takes, for a bot."""

    def steps_made(self, board: Board, emptied: int, delivered: int) -> int:
        """What a pass does for its objective other than by hits, for a bot."""
        return 0

    def suffer(self, board: Board, index: int, hits_left: int) -> None:
        """Takes a hit. Tiles are never hit, so cargo has no need of this."""
        raise NotImplementedError

    def refill(self, game: Play, empty: list[int], delivered: int) -> Iterable[Spawn]:
        """After each fall and before the dishes: may put tiles in cells that it takes out of `empty`."""
        return ()

    def after_move(self, game: Play, passes: Sequence[Pass]) -> Iterable[Spread]:
        """Its own move, once the board is still and if the game goes on."""
        return ()

    def misplaced(self, board: Board) -> int:
        """The cells of an undealt board in which a stage may not put it."""
        return 0


class Blocker(Obstacle):
    """Fills its cell, and is hit by matches beside it. Its first id has one hit left, its second two, and so on."""

    def cells(self, board: Board) -> int:
        return sum([1 << index for index, piece in board.blockers.items() if piece in self.ids])

    def hits_left(self, piece: int) -> int:
        return self.ids.index(piece) + 1

    def steps_left(self, board: Board, left: int) -> int:
        return sum(self.hits_left(piece) for piece in board.blockers.values() if piece in self.ids)

    def suffer(self, board: Board, index: int, hits_left: int) -> None:
        if hits_left:
            board.block(index, self.ids[hits_left - 1])
        else:
            board.unblock(index)


class Cargo(Obstacle):
    """A tile that never matches and cannot be destroyed. It is delivered from the lowest cell of its column."""

    counted = True
    roams = True

    def cells(self, board: Board) -> int:
        return board.holding(self.ids[0])

    def left(self, board: Board, target: int, removed: Mapping[int, int]) -> int:
        return max(0, target - removed[self.ids[0]])

    def targets(self, board: Board) -> int:
        below = self.cells(board)
        for _ in range(board.grid.rows):
            below |= below << board.grid.stride
        return below & (board.open | board.blocked) & ~board.cargo

    def steps_left(self, board: Board, left: int) -> int:
        to_come = max(0, left - self.cells(board).bit_count())
        return self.targets(board).bit_count() + to_come * board.grid.rows + left if left else 0

    def steps_made(self, board: Board, emptied: int, delivered: int) -> int:
        return (emptied & self.targets(board) | delivered & self.cells(board)).bit_count()

    def misplaced(self, board: Board) -> int:
        return self.cells(board) & board.floor
