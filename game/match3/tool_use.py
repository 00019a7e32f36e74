"""What the three tools do. None costs a move, so the obstacles make none of their own."""

from collections.abc import Sequence

from game.core.chance import Chance
from game.match3.board import Board
from game.match3.clearing import Clearing
from game.match3.firing import Firing
from game.match3.goals import Goal
from game.match3.pieces import Tool
from game.match3.rules import RuleSet


def use_tool(tool: Tool, board: Board, rules: RuleSet, goals: Sequence[Goal], chance: Chance) -> Clearing | None:
    """The first pass, or None if the tool would do nothing. Chopsticks have then already swapped their tiles."""
    index = board.grid.index.get(tool.cell)
    if index is None or (tool.other is None) == (tool.kind == "chopsticks"):
        return None
    other = index if tool.other is None else board.grid.index.get(tool.other)
    if other is None:
        return None
    if tool.kind == "chopsticks":
        if not board.loose >> index & board.loose >> other & 1 or board.id_at(index) == board.id_at(other):
            return None
        board.swap(index, other)
        firing = Firing(Clearing(board, rules, (other, index)), goals, chance)
    else:
        firing = Firing(Clearing(board, rules), goals, chance)
        firing.strike("row" if tool.kind == "broom" else "area", index)
        if not (firing.clearing.cleared or firing.clearing.hits):
            return None
    firing.finish_chains()
    return firing.clearing
