"""Each obstacle is one definition. The game, its goals, the bots, the validator and the records learn of it here."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, takewhile
from typing import TypeVar

from game.match3.board import Board
from game.match3.boss_moves import BOSS_MOVES, BRINGS
from game.match3.events import Act, Fall, Pass, Spawn, Spread, Step
from game.match3.grid import first_index, indexes
from game.match3.obstacle_base import Blocker, Cargo, Large, Obstacle, Play, take_room
from game.match3.patterns import could_match
from game.match3.pieces import (
    BOSS,
    BUFFALO,
    CART,
    COLUMN_POPPER,
    CRATES,
    DISHES,
    DRUM,
    ENVELOPE,
    LANTERNS,
    ROW_POPPER,
    SCOOTER,
    STEAM,
    ObstacleType,
)

SMALLEST_SWAP = 4  # cells

OBSTACLES: dict[ObstacleType, Obstacle] = {}
Defined = TypeVar("Defined", bound=Obstacle)


def obstacle(definition: type[Defined]) -> type[Defined]:
    OBSTACLES[definition.type] = definition()
    return definition


@obstacle
class Scooter(Blocker):
    type = "scooter"
    ids = (SCOOTER,)
    worth = 2.5
    classic = True
    compulsory = True
    misplacement = "lone_scooter"

    def misplaced(self, board: Board) -> int:
        """Those that no match could ever touch."""
        grid, scooters = board.grid, self.cells(board)
        # Each scooter that breaks may make room for a match beside another.
        while touched := scooters & grid.beside(could_match(grid, sum(board.chute_masks) & ~scooters)):
            scooters ^= touched
        return scooters


@obstacle
class Leaf(Obstacle):
    """Lies under a tile, as a stage's destructible bed, and loses a layer when that tile is matched or blasted."""

    type = "leaf"
    worth = 1.5
    misplacement = "covered_leaf"

    def cells(self, board: Board) -> int:
        return board.leafy

    def steps_left(self, board: Board, left: int) -> int:
        return sum(board.leaves.values())

    def suffer(self, game: Play, index: int, hits_left: int) -> None:
        game.position.set_layers(index, hits_left)

    def misplaced(self, board: Board) -> int:
        """Where no tile ever comes."""
        return board.leafy & ~sum(board.chute_masks)


@obstacle
class Crate(Blocker):
    type = "crate"
    ids = CRATES
    worth = 2.0


@obstacle
class Envelope(Cargo):
    type = "envelope"
    ids = (ENVELOPE,)
    worth = 1.5
    misplacement = "low_envelope"

    def refill(self, game: Play, empty: list[int], delivered: int) -> Iterator[Spawn]:
        """Replaces those that were delivered, while the objective needs more."""
        board, cell = game.position, game.position.grid.cell
        present = self.cells(board).bit_count()
        missing = game.at_start[self.type] - present if game.rules.envelopes_wait else delivered
        for _ in range(missing and min(missing, game.left_of(self.type) - present)):
            if places := self._entries(game, empty):
                index = game.chance.choice([index for index in places if cell[index][0] == cell[places[0]][0]])
                empty.remove(index)
                yield Spawn(cell[index], board.create(index, ENVELOPE))

    def _entries(self, game: Play, empty: list[int]) -> list[int]:
        board = game.position
        if not game.rules.envelopes_wait:
            return [index for index in empty if not board.floor >> index & 1] or empty
        if (board.loose & ~board.cargo).bit_count() <= SMALLEST_SWAP:
            return []
        # With only envelopes under it, one would be delivered and replaced over and over.
        lowest = [next((index for index in chute if not board.cargo >> index & 1), None) for chute in board.chutes]
        return [index for index in empty if index not in lowest]


@obstacle
class Steam(Blocker):
    type = "steam"
    ids = (STEAM,)
    worth = 2.5
    roams = True

    def after_move(self, game: Play, passes: Sequence[Pass]) -> Iterable[Spread]:
        """Unless some was cleared, it takes one dish beside it."""
        if any(hit.type == self.type for each in passes for hit in each.hits):
            return ()
        board, grid = game.position, game.position.grid
        steam = self.cells(board)
        if (end := take_room(game, grid.beside(steam))) is None:
            return ()
        board.take(end)
        board.block(end, STEAM)
        return [Spread(grid.cell[first_index(grid.beside(1 << end) & steam)], grid.cell[end], self.type)]


@obstacle
class Net(Obstacle):
    """Holds a tile, which matches but cannot move, and goes with it."""

    type = "net"
    worth = 2.0

    def cells(self, board: Board) -> int:
        return board.netted

    def suffer(self, game: Play, index: int, hits_left: int) -> None:
        game.position.netted ^= 1 << index


@obstacle
class Lantern(Blocker):
    """Lights when a tile of its own dish goes beside it, and in no other way."""

    type = "lantern"
    ids = LANTERNS
    worth = 5.0
    misplacement = "lone_lantern"

    @staticmethod
    def dish(piece: int) -> int:
        return DISHES[LANTERNS.index(piece)]

    def wanted(self, board: Board, index: int) -> int:
        return board.grid.beside(1 << index) & board.holding(self.dish(board.blockers[index]))

    def is_hit(self, board: Board, index: int, tiles: int, area: int | None) -> bool:
        return bool(self.wanted(board, index) & tiles)

    def hits_left(self, board: Board, index: int) -> int:
        return 1

    def targets(self, board: Board) -> int:
        cells = 0
        for index in indexes(self.cells(board)):
            cells |= self.wanted(board, index)
        return cells

    def misplaced(self, board: Board) -> int:
        """Those that no tile could ever come beside."""
        lanterns = self.cells(board)
        while reached := lanterns & board.grid.beside(sum(board.chute_masks) & ~lanterns):
            lanterns ^= reached
        return lanterns


@obstacle
class Cart(Blocker):
    """Stays for good, and serves an order at each hit. It takes an envelope that lands on it, as the floor does."""

    type = "cart"
    ids = (CART,)
    worth = 2.0
    counted = True
    wears = False

    def steps_left(self, board: Board, left: int) -> int:
        return left

    def suffer(self, game: Play, index: int, hits_left: int) -> None:
        game.removed[CART] += 1


@obstacle
class Drum(Large):
    """Its last hit sets it off, along its two rows and its two columns."""

    type = "drum"
    ids = (DRUM,)
    worth = 2.0

    def health(self, board: Board) -> int:
        return 6

    def shots(self, board: Board, body: int) -> Iterable[tuple[int, int]]:
        return zip((ROW_POPPER, COLUMN_POPPER, COLUMN_POPPER, ROW_POPPER), indexes(body), strict=True)


@obstacle
class Current(Obstacle):
    """After each move, every loose tile in a lane takes the cell of the next, and the last that of the first."""

    type = "current"
    worth = 0
    acts = True
    removable = False

    def cells(self, board: Board) -> int:
        return sum(map(board.grid.mask, board.fixtures.currents))

    def act(self, game: Play) -> Act | None:
        board, index, carried = game.position, game.position.grid.index, []
        for lane in board.fixtures.currents:
            afloat = [cell for cell in lane if board.loose >> index[cell] & 1]
            carried += [Fall(start, end) for start, end in pairwise(afloat + afloat[:1]) if start != end]
        tiles = [board.take(index[start]) for start, _ in carried]
        for (_, end), tile in zip(carried, tiles, strict=True):
            board.put(index[end], tile)
        return Act("drift", carried) if carried else None


@obstacle
class Door(Obstacle):
    """Joins the bottom of one column to the top of another, which makes them one of the board's chutes."""

    type = "door"
    worth = 0
    removable = False

    def cells(self, board: Board) -> int:
        shape, columns = board.open | board.blocked, board.grid.column_masks
        return sum(1 << (shape & columns[start]).bit_length() - 1 for start, _ in board.fixtures.doors)


@obstacle
class Buffalo(Blocker):
    """Cannot be hit. It walks along its trail as far as the cells ahead have been cleared, and is home at the end."""

    type = "buffalo"
    ids = (BUFFALO,)
    worth = 4.0
    roams = True

    def ways(self, board: Board) -> list[list[int]]:
        """What is left of each trail, from its buffalo's cell."""
        trails = ([board.grid.index[cell] for cell in trail] for trail in board.fixtures.trails)
        return [
            trail[at:] for trail in trails for at, index in enumerate(trail) if board.blockers.get(index) == BUFFALO
        ]

    def is_hit(self, board: Board, index: int, tiles: int, area: int | None) -> bool:
        return False

    def targets(self, board: Board) -> int:
        return sum(1 << index for way in self.ways(board) for index in way[1:2])

    def steps_left(self, board: Board, left: int) -> int:
        return sum(len(way) - 1 for way in self.ways(board))

    def steps_made(self, board: Board, emptied: int, delivered: int) -> int:
        return sum(1 for way in self.ways(board) for _ in takewhile(lambda index: emptied >> index & 1, way[1:]))

    def walk(self, board: Board) -> Iterator[Step]:
        for way in self.ways(board):
            for start, end in pairwise(way):
                if board.tiles[end] or end in board.blockers:
                    break
                board.unblock(start)
                if end != way[-1]:
                    board.block(end, BUFFALO)
                yield Step(board.grid.cell[start], board.grid.cell[end], end == way[-1])


@obstacle
class Boss(Large):
    """It counts as its health. Its moves are in boss_moves.py."""

    type = "boss"
    ids = (BOSS,)
    worth = 2.0
    acts = True
    roams = True
    misplacement = "boss_shape"

    def health(self, board: Board) -> int:
        return board.fixtures.boss.health if board.fixtures.boss else 1

    def count(self, board: Board) -> int:
        return self.steps_left(board, 0)

    def brings(self, board: Board) -> Iterable[ObstacleType]:
        plan = board.fixtures.boss
        return [BRINGS[move] for move in BOSS_MOVES[plan.kind] if move in BRINGS] if plan else ()

    def is_hit(self, board: Board, index: int, tiles: int, area: int | None) -> bool:
        if area is None and board.guard:
            return bool(board.grid.beside(1 << index) & tiles & board.holding(board.guard))
        return super().is_hit(board, index, tiles, area)

    def act(self, game: Play) -> Act | None:
        plan, corners = game.position.fixtures.boss, self.corners(game.position)
        if not (plan and corners and game.moves_left) or game.turns_played % plan.every:
            return None
        moves = BOSS_MOVES[plan.kind]
        return moves[(game.turns_played // plan.every - 1) % len(moves)](game, corners[0])

    def misplaced(self, board: Board) -> int:
        return super().misplaced(board) or sum(1 << corner for corner in self.corners(board)[1:])


BY_ID = {piece: each for each in OBSTACLES.values() for piece in each.ids}
BLOCKERS = {piece: each for piece, each in BY_ID.items() if isinstance(each, Blocker)}
OBSTACLE_GOALS = tuple(
    name for name, each in OBSTACLES.items() if each.removable and not each.compulsory
)  # that a stage may list
FESTIVAL_IDS = frozenset(piece for piece, each in BY_ID.items() if not each.classic)


def census(board: Board) -> dict[ObstacleType, int]:
    """How many there are of each obstacle, for those that are on the board."""
    return {name: count for name, each in OBSTACLES.items() if (count := each.count(board))}
