"""Which moves a board allows, and what a move's first pass would clear."""

from collections.abc import Callable, Sequence

from game.core.chance import Chance
from game.match3.board import Board
from game.match3.clearing import Clearing
from game.match3.firing import Firing
from game.match3.goals import Goal
from game.match3.grid import indexes
from game.match3.pairs import fire_classic_pair, fire_strong_pair
from game.match3.patterns import find_swaps
from game.match3.pieces import DISHES, Move
from game.match3.rules import RuleSet


class LegalMoves:
    """The moves of a board as it stood when this was made."""

    __slots__ = ("downward", "grid", "rightward", "taps")

    def __init__(self, board: Board, rules: RuleSet) -> None:
        self.grid = board.grid
        self.rightward, self.downward = find_swaps(board.grid, board.planes, board.loose)
        self.taps = board.specials & board.loose if rules.taps else 0

    @property
    def has_swap(self) -> bool:
        return bool(self.rightward or self.downward)

    def listed(self) -> list[Move]:
        """Each swap once, from its upper or left cell."""
        grid = self.grid
        moves = [grid.swap_right[index] for index in indexes(self.rightward)]
        moves += [grid.swap_down[index] for index in indexes(self.downward)]
        if self.taps:
            moves += [Move(cell, cell) for cell in grid.cells(self.taps)]
        return moves

    def __contains__(self, move: Move) -> bool:
        first, second = self.grid.index.get(move.first), self.grid.index.get(move.second)
        if first is None or second is None:
            return False
        allowed = {0: self.taps, 1: self.rightward, self.grid.stride: self.downward}.get(abs(first - second), 0)
        return bool(allowed >> min(first, second) & 1)


def next_pass(
    board: Board, rules: RuleSet, goals: Callable[[], Sequence[Goal]], chance: Chance, swapped: Sequence[int] = ()
) -> Clearing:
    """What matches as the board stands, and all that this sets off. Few passes need `goals`, so it is lazy."""
    clearing = Clearing(board, rules, swapped)
    if clearing.shots:
        Firing(clearing, goals(), chance).finish_chains()
    return clearing


def first_pass(
    board: Board, rules: RuleSet, first: int, second: int, goals: Callable[[], Sequence[Goal]], chance: Chance
) -> Clearing:
    """For a board on which the tiles of A and B have just changed places."""
    fired = board.specials & (1 << first | 1 << second)
    if not fired:
        return next_pass(board, rules, goals, chance, (second, first))
    clearing = Clearing(board, rules, (second, first))
    clearing.reserve(fired)
    firing = Firing(clearing, goals() if rules.flies_aim else (), chance)
    if fired.bit_count() == 2:
        (fire_strong_pair if rules.strong_pairs else fire_classic_pair)(firing, first, second)
    else:
        origin, partner = (second, first) if fired >> second & 1 else (first, second)
        firing.fire(board.id_at(origin), origin, fired, partner=partner if board.id_at(partner) in DISHES else None)
    firing.finish_chains()
    return clearing
