"""Whoever shows more of a game than its board."""

from game.match3.pieces import Cell
from game.screens.board.art import GoalKey


class Audience:
    """It hears of each thing at the moment that it is seen."""

    def scored(self, points: int) -> None: ...

    def collected(self, goal: GoalKey, cell: Cell) -> None: ...

    def set_back(self, goal: GoalKey, count: int) -> None: ...

    def cried(self, text_key: str, colour: str, clear_of: Cell | None = None) -> None: ...

    def out_of_swaps(self, showing: bool) -> None: ...
