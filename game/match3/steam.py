"""Steam, which spreads after a move that clears none of it."""

from game.core.chance import Chance
from game.match3.board import Board
from game.match3.events import Spread
from game.match3.grid import first_index, indexes
from game.match3.patterns import could_swap
from game.match3.pieces import OBSTACLES, STEAM


def spread_steam(board: Board, chance: Chance) -> Spread | None:
    """Steam takes one regular tile beside it, but never the last room for a swap."""
    grid = board.grid
    steam = board.blocked_by("steam")
    choices = indexes(grid.beside(steam) & board.regular)
    while choices:
        end = chance.take(choices)
        if could_swap(grid, board.open & ~board.envelopes & ~(1 << end)):
            board.take(end)
            board.block(end, OBSTACLES[STEAM])
            return Spread(grid.cell[first_index(grid.beside(1 << end) & steam)], grid.cell[end])
    return None
