"""The hooks of an obstacle, and the kinds that most obstacles are. The definitions are in `obstacles.py`."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar, Protocol

from game.core.chance import Chance
from game.match3.board import Board
from game.match3.dealing import Menu
from game.match3.events import Act, Pass, Spawn, Spread, Step
from game.match3.grid import first_index, indexes
from game.match3.patterns import could_swap
from game.match3.pieces import ObstacleType
from game.match3.rules import RuleSet


class Play(Protocol):
    """What a hook sees of a game."""

    position: Board
    rules: RuleSet
    chance: Chance
    menu: Menu
    turns_played: int
    removed: dict[int, int]
    at_start: dict[ObstacleType, int]

    @property
    def moves_left(self) -> int: ...

    def left_of(self, goal_type: ObstacleType) -> int: ...


def take_room(game: Play, area: int) -> int | None:
    """A random loose dish in `area` for an obstacle to take, but never the last room for a swap."""
    board = game.position
    choices = indexes(area & board.regular & board.loose)
    while choices:
        index = game.chance.take(choices)
        if could_swap(board.grid, board.loose & ~board.cargo & ~(1 << index)):
            return index
    return None


class Obstacle(ABC):
    """Keeps no state: all that changes is on the board. Sets of cells are masks."""

    type: ClassVar[ObstacleType]  # names its objective, its lesson and its hits
    ids: ClassVar[tuple[int, ...]] = ()  # in a stage's tile map
    worth: ClassVar[float]  # of a hit or a step, to a bot; a wanted dish is worth 1
    classic: ClassVar[bool] = False  # whether the classic rules have it
    compulsory: ClassVar[bool] = False  # it must go, though no objective lists it
    removable: ClassVar[bool] = True  # an objective can ask for it
    counted: ClassVar[bool] = False  # its objective has a target of its own, and not "all of them"
    acts: ClassVar[bool] = False  # it has a move of its own
    roams: ClassVar[bool] = False  # it can come to be in a cell where it did not start
    misplacement: ClassVar[str] = ""  # the phrase for a cell of `misplaced`

    @abstractmethod
    def cells(self, board: Board) -> int: ...

    def count(self, board: Board) -> int:
        return self.cells(board).bit_count()

    def left(self, board: Board, target: int, removed: Mapping[int, int]) -> int:
        """Of its objective. `removed` counts what has left the board, by id."""
        return max(0, target - removed[self.ids[0]]) if self.counted else self.count(board)

    def brings(self, board: Board) -> Iterable[ObstacleType]:
        """The other obstacles that it may put on the board."""
        return ()

    def targets(self, board: Board) -> int:
        """Where a hit would bring its objective nearer. Dragon Flies aim here."""
        return self.cells(board)

    def steps_left(self, board: Board, left: int) -> int:
        """Roughly how many hits or steps its objective still takes, for a bot."""
        return left

    def steps_made(self, board: Board, emptied: int, delivered: int) -> int:
        """What a pass does for its objective other than by hits, for a bot."""
        return 0

    def suffer(self, game: Play, index: int, hits_left: int) -> None:
        """Takes a hit, if it is of a kind that can be hit."""
        raise NotImplementedError

    def walk(self, board: Board) -> Iterable[Step]:
        """After each clearing and before the fall: may move into the empty cells."""
        return ()

    def refill(self, game: Play, empty: list[int], delivered: int) -> Iterable[Spawn]:
        """After each fall and before the dishes: may put tiles in cells that it takes out of `empty`."""
        return ()

    def act(self, game: Play) -> Act | None:
        """Its own move, after any of the player's that has not won. What it makes match is then cleared."""
        return None

    def after_move(self, game: Play, passes: Sequence[Pass]) -> Iterable[Spread]:
        """Last of all, if the game goes on: it may grow."""
        return ()

    def misplaced(self, board: Board) -> int:
        """The cells of an undealt board in which a stage may not put it."""
        return 0


class Blocker(Obstacle):
    """Fills its cell, and is hit by matches beside it. Its first id has one hit left, its second two, and so on."""

    wears: ClassVar[bool] = True  # a hit leaves it one fewer

    def cells(self, board: Board) -> int:
        return sum([1 << index for index, piece in board.blockers.items() if piece in self.ids])

    def body(self, board: Board, index: int) -> int:
        """All the cells of the one that is in this cell."""
        return 1 << index

    def is_hit(self, board: Board, index: int, tiles: int, area: int | None) -> bool:
        """By these tiles going beside it: in a match, or else in a blast that covers `area`."""
        return area is None or bool(area >> index & 1)

    def hits_left(self, board: Board, index: int) -> int:
        return self.ids.index(board.blockers[index]) + 1

    def shots(self, board: Board, body: int) -> Iterable[tuple[int, int]]:
        """The poppers that it fires as it breaks, each with its cell."""
        return ()

    def steps_left(self, board: Board, left: int) -> int:
        return sum(self.hits_left(board, index) for index in indexes(self.cells(board)))

    def suffer(self, game: Play, index: int, hits_left: int) -> None:
        if hits_left:
            game.position.block(index, self.ids[hits_left - 1])
        else:
            game.position.unblock(index)


class Large(Blocker):
    """Fills 2x2 cells, and a hit on any of them counts."""

    misplacement = "not_square"

    @abstractmethod
    def health(self, board: Board) -> int:
        """Before any hit."""

    def corners(self, board: Board) -> list[int]:
        """The top left cell of each."""
        found, cells = [], self.cells(board)
        while cells:
            found.append(first_index(cells))
            cells &= ~(board.grid.square << found[-1])
        return found

    def count(self, board: Board) -> int:
        return len(self.corners(board))

    def body(self, board: Board, index: int) -> int:
        return next(body for corner in self.corners(board) if (body := board.grid.square << corner) >> index & 1)

    def hits_left(self, board: Board, index: int) -> int:
        return self.health(board) - board.wounds.get(first_index(self.body(board, index)), 0)

    def steps_left(self, board: Board, left: int) -> int:
        return sum(self.hits_left(board, corner) for corner in self.corners(board))

    def suffer(self, game: Play, index: int, hits_left: int) -> None:
        board = game.position
        cells = indexes(self.body(board, index))
        board.wounds[cells[0]] = self.health(board) - hits_left
        if not hits_left:
            del board.wounds[cells[0]]
            for cell in cells:
                board.unblock(cell)

    def misplaced(self, board: Board) -> int:
        """Those that do not begin a square of their own."""
        wrong, cells = 0, self.cells(board)
        for corner in self.corners(board):
            body = board.grid.square << corner
            wrong |= bool(body & ~cells) << corner
            cells &= ~body
        return wrong


class Cargo(Obstacle):
    """A tile that never matches and cannot be destroyed. It is delivered from the lowest cell of its chute."""

    counted = True
    roams = True

    def cells(self, board: Board) -> int:
        return board.holding(self.ids[0])

    def targets(self, board: Board) -> int:
        below = self.cells(board)
        for _ in range(board.grid.rows):
            below |= below << board.grid.stride
        for start, end in board.fixtures.doors * len(board.fixtures.doors):
            if below & board.grid.column_masks[start]:
                below |= board.grid.column_masks[end]
        return below & (board.open | board.blocked) & ~board.cargo

    def steps_left(self, board: Board, left: int) -> int:
        to_come = max(0, left - self.cells(board).bit_count())
        return self.targets(board).bit_count() + to_come * board.grid.rows + left if left else 0

    def steps_made(self, board: Board, emptied: int, delivered: int) -> int:
        return (emptied & self.targets(board) | delivered & self.cells(board)).bit_count()

    def misplaced(self, board: Board) -> int:
        return self.cells(board) & board.floor
