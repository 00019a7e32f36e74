"""Each obstacle is one definition. The game, its goals, the bots, the validator and the records learn of it here."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from game.match3.board import Board
from game.match3.events import Pass, Spawn, Spread
from game.match3.grid import first_index, indexes
from game.match3.obstacle_base import Blocker, Cargo, Obstacle, Play
from game.match3.patterns import could_match, could_swap
from game.match3.pieces import CRATES, ENVELOPE, SCOOTER, STEAM, ObstacleType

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
        while touched := scooters & grid.beside(could_match(grid, (board.open | board.blocked) & ~scooters)):
            scooters ^= touched
        return scooters


@obstacle
class Leaf(Obstacle):
    """Lies under a tile, as a stage's destructible bed, and loses a layer when that tile is matched or blasted."""

    type = "leaf"
    worth = 1.5

    def cells(self, board: Board) -> int:
        return board.leafy

    def steps_left(self, board: Board, left: int) -> int:
        return sum(board.leaves.values())

    def suffer(self, board: Board, index: int, hits_left: int) -> None:
        board.set_layers(index, hits_left)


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
        """Unless some was cleared, it takes one regular tile beside it, but never the last room for a swap."""
        if any(hit.type == self.type for each in passes for hit in each.hits):
            return ()
        board, grid = game.position, game.position.grid
        steam = self.cells(board)
        choices = indexes(grid.beside(steam) & board.regular)
        while choices:
            end = game.chance.take(choices)
            if could_swap(grid, board.open & ~board.cargo & ~(1 << end)):
                board.take(end)
                board.block(end, STEAM)
                return [Spread(grid.cell[first_index(grid.beside(1 << end) & steam)], grid.cell[end], self.type)]
        return ()


BY_ID = {piece: each for each in OBSTACLES.values() for piece in each.ids}
BLOCKERS = {piece: each for piece, each in BY_ID.items() if isinstance(each, Blocker)}
OBSTACLE_GOALS = tuple(name for name, each in OBSTACLES.items() if not each.compulsory)  # that a stage may list
FESTIVAL_IDS = frozenset(piece for piece, each in BY_ID.items() if not each.classic)


def census(board: Board) -> dict[ObstacleType, int]:
    """How many cells each obstacle has, for those that are on the board."""
    return {name: count for name, each in OBSTACLES.items() if (count := each.cells(board).bit_count())}
