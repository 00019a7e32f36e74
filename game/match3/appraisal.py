"""How much a move is worth to a bot. The unit is one wanted tile collected."""

from collections.abc import Iterator
from typing import NamedTuple

from game.core.chance import Chance
from game.match3.game import Game
from game.match3.moves import first_pass
from game.match3.obstacles import BLOCKERS, OBSTACLES
from game.match3.pieces import COLUMN_POPPER, DRAGON_FLY, FIRECRACKER, RICE_BOMB, ROW_POPPER, Move

ANY_TILE = 0.1
DEPTH = 0.02  # for each row down: a low move stirs more of the board
HIT_IN_THE_WAY = 0.5  # on an obstacle that is not an objective
SPECIAL = {ROW_POPPER: 1.5, COLUMN_POPPER: 1.5, FIRECRACKER: 2.0, DRAGON_FLY: 1.2, RICE_BOMB: 4.0}
KEEPING = 0.5  # the share of a special's worth that firing it gives up
NEVER_IN_THE_WAY = {blocker.type: 0.0 for blocker in BLOCKERS.values() if not blocker.wears}  # no hit removes them


class Rated(NamedTuple):
    move: Move
    worth: float
    effort: int  # what weighing it cost, in plain swaps
    progress: float  # the part of `worth` that comes off `work_left`


class Appraisal:
    """Weighs moves by their first pass alone, which needs no refill."""

    def __init__(self, game: Game, chance: Chance) -> None:
        self._game = game
        self._chance = chance
        self._board = game.position.copy()
        self._goals = game.goals
        wanted = [goal for goal in self._goals if goal.left]
        self._dishes = [(goal.kind, goal.left) for goal in wanted if goal.type == "collect"]
        self._obstacles = [OBSTACLES[goal.type] for goal in wanted if goal.type != "collect"]
        self._wanted_hits = {obstacle.type: obstacle.worth for obstacle in self._obstacles}
        self._hit_worth = NEVER_IN_THE_WAY | self._wanted_hits

    def of_moves(self, *, specials_first: bool = False) -> Iterator[Rated]:
        moves = self._game.legal_moves()
        if specials_first:
            specials = set(self._board.grid.cells(self._board.specials))
            moves.sort(key=lambda move: -len(specials.intersection(move)))
        return map(self.of_move, moves)

    def of_move(self, move: Move) -> Rated:
        board = self._board
        first, second = board.grid.index[move.first], board.grid.index[move.second]
        board.swap(first, second)
        clearing = first_pass(board, self._game.rules, first, second, lambda: self._goals, self._chance)
        cleared = clearing.cleared

        worth, progress = ANY_TILE * cleared.bit_count() + DEPTH * move.second[0], 0.0
        for dish, left in self._dishes:
            collected = min(left, (cleared & board.holding(dish)).bit_count())
            worth += collected
            progress += collected
        for hit in clearing.hits:
            worth += self._hit_worth.get(hit.type, HIT_IN_THE_WAY)
            progress += self._wanted_hits.get(hit.type, 0)
        for made in clearing.made:
            worth += SPECIAL[made.kind]
        for index in (first, second) if clearing.blasts else ():
            worth -= KEEPING * SPECIAL.get(board.id_at(index), 0)
        for obstacle in self._obstacles:
            stepped = obstacle.worth * obstacle.steps_made(board, cleared | clearing.destroyed, clearing.delivered)
            worth += stepped
            progress += stepped
        board.swap(first, second)
        return Rated(move, worth, 1 + 2 * len(clearing.blasts), progress)

    def of_specials(self) -> float:
        """What the specials on the board are worth keeping."""
        worth = 0.0
        for tile in self._board.tiles:
            if tile and tile.kind in SPECIAL:
                worth += KEEPING * SPECIAL[tile.kind]
        return worth


def work_left(game: Game) -> float:
    board = game.position
    work = 0.0
    for goal in game.goals:
        if goal.type == "collect":
            work += goal.left
        else:
            obstacle = OBSTACLES[goal.type]
            work += obstacle.worth * obstacle.steps_left(board, goal.left)
    return work
