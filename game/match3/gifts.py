"""Specials that are given and not made: a head start, and the finale's for spare moves."""

from collections.abc import Iterable

from game.core.chance import Chance
from game.match3.board import Board
from game.match3.cascade import ScoredPlay, settle
from game.match3.clearing import Clearing
from game.match3.events import Finale, Pass, Spawn
from game.match3.firing import Firing
from game.match3.grid import first_index, indexes
from game.match3.pieces import COLUMN_POPPER, FIRECRACKER, RICE_BOMB, ROW_POPPER

HEAD_START = (ROW_POPPER, FIRECRACKER, RICE_BOMB)
FINALE_KINDS = (ROW_POPPER, COLUMN_POPPER, FIRECRACKER)
MOST_IN_A_FINALE = 12
FINALE_ROUNDS = 2  # the second sets off the specials that the first one made


def scatter(board: Board, kinds: Iterable[int], room: int, chance: Chance) -> list[Spawn]:
    """Puts these specials in the place of loose dishes, for as long as `room` has any."""
    places, placed = indexes(room & board.regular & board.loose), []
    for kind in kinds:
        if places:
            index = chance.take(places)
            board.take(index)
            placed.append(Spawn(board.grid.cell[index], board.create(index, kind)))
    return placed


def play_finale(game: ScoredPlay, spare_moves: int) -> Finale:
    board, passes = game.position, list[Pass]()
    kinds = [game.chance.choice(FINALE_KINDS) for _ in range(min(spare_moves, MOST_IN_A_FINALE))]
    placed = scatter(board, kinds, board.open, game.chance)
    for _ in range(FINALE_ROUNDS):
        clearing = Clearing(board, game.rules)
        firing = Firing(clearing, (), game.chance)
        while unlit := board.specials & clearing.standing:
            index = first_index(unlit)
            clearing.reserve(1 << index)
            firing.fire(board.id_at(index), index, 1 << index)
            firing.finish_chains()
        passes += settle(game, clearing)
    return Finale(placed, passes)
