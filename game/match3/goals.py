"""What a stage asks for, and how much of it is left."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from game.match3.board import Board
from game.match3.obstacles import OBSTACLES
from game.match3.pieces import ObstacleType

GoalType = Literal["collect", ObstacleType]


class Objective(NamedTuple):
    type: GoalType
    kind: int  # the dish to collect, else 0
    target: int


class Goal(NamedTuple):
    type: GoalType
    kind: int
    left: int
    target: int


def left_of(objective: Objective, board: Board, removed: Mapping[int, int]) -> int:
    """`removed` counts the tiles that have left the board, by kind."""
    if objective.type == "collect":
        return max(0, objective.target - removed[objective.kind])
    return OBSTACLES[objective.type].left(board, objective.target, removed)


def cells_that_help(goal: Goal, board: Board) -> int:
    """Where a hit would bring this goal nearer."""
    return board.holding(goal.kind) if goal.type == "collect" else OBSTACLES[goal.type].targets(board)
