"""What a stage asks for, and how much of it is left."""

from collections.abc import Mapping
from typing import NamedTuple

from game.match3.board import Board
from game.match3.pieces import ENVELOPE


class Objective(NamedTuple):
    type: str  # collect, scooter, leaf, crate, envelope or steam
    kind: int  # the dish to collect, else 0
    target: int


class Goal(NamedTuple):
    type: str
    kind: int
    left: int
    target: int


def left_of(objective: Objective, board: Board, removed: Mapping[int, int]) -> int:
    """`removed` counts the tiles that have left the board, by kind."""
    match objective.type:
        case "collect":
            return max(0, objective.target - removed[objective.kind])
        case "envelope":
            return max(0, objective.target - removed[ENVELOPE])
        case "leaf":
            return len(board.leaves)
        case obstacle_type:
            return board.blocked_by(obstacle_type).bit_count()


def cells_that_help(goal: Goal, board: Board) -> int:
    """Where a hit would bring this goal nearer."""
    match goal.type:
        case "collect":
            return board.holding(goal.kind)
        case "envelope":
            grid = board.grid
            below = board.envelopes
            for _ in range(grid.rows):
                below |= below << grid.stride
            return below & (board.open | board.blocked) & ~board.envelopes
        case "leaf":
            return board.leafy
        case obstacle_type:
            return board.blocked_by(obstacle_type)
