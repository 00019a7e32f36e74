"""A game's position as JSON. A long record carries one, so that it need not be played again from its deal."""

from typing import Any

from game.core.chance import MAX_STATE
from game.core.checked import Field
from game.core.phrases import Phrase
from game.match3.board import Board
from game.match3.game import Game
from game.match3.obstacle_base import Large
from game.match3.obstacles import BY_ID
from game.match3.orders import Order
from game.match3.pieces import BUFFALO, CARGO, CART, DISHES, MAX_LEAF_HP, TILE_KINDS, VOID
from game.match3.stage import Map, Stage
from game.match3.stage_maps import read_map

COUNTED = (*DISHES, *CARGO)


def position_json(game: Game) -> dict[str, Any]:
    board = game.position

    def as_map(values: dict[int, int]) -> list[list[int]]:
        rows, columns = range(board.grid.rows), range(board.grid.columns)
        return [[values.get(board.grid.index[row, column], 0) for column in columns] for row in rows]

    if_used = {
        "nets": board.netted and as_map({board.grid.index[cell]: 1 for cell in game.nets()}),
        "wounds": any(board.wounds.values()) and as_map(board.wounds),
        "served": game.removed[CART],
        "tools": game.tools_used,
        "order": game.order and {"number": game.order.number, "removed": _by_name(game.order.removed_before)},
    }
    return {
        "board": game.board,
        "leaves": as_map(board.leaves),
        "removed": _by_name({kind: game.removed[kind] for kind in COUNTED}),
        "chance": str(game.chance.state),
        "score": game.score,
        "turns": game.turns_played,
        "boosters": game.boosters_used,
        **{key: value for key, value in if_used.items() if value},
    }


def _by_name(counts: dict[int, int]) -> dict[str, int]:
    return {str(kind): count for kind, count in counts.items()}


def read_long_number(field: Field) -> int:
    try:
        return int(field.text(100) or "?")
    except ValueError:
        field.report(Phrase("number_as_text"))
        return 0


def restore_position(game: Game, field: Field) -> None:
    stage = game.stage
    if not field["board"].present or not field["leaves"].present:
        field.report(Phrase("no_board"))
    ids = read_map(field["board"], stage.rows, stage.columns, Field.integer)
    leaves = read_map(field["leaves"], stage.rows, stage.columns, lambda hp: hp.integer(0, MAX_LEAF_HP))
    nets = read_map(field["nets"], stage.rows, stage.columns, lambda net: net.integer(0, 1))
    wounds = read_map(field["wounds"], stage.rows, stage.columns, lambda hits: hits.integer(0))
    _restore_counts(game, field)
    field.raise_problems()

    cells = game.position.grid.index
    if all(_could_become(stage.cells[row][column], ids[row][column], stage) for row, column in cells):
        board = Board(ids, leaves, stage.fixtures._replace(nets=tuple(_marked(nets))))
        board.wounds = {cells[cell]: hits for cell, hits in _marked(wounds).items()}
        if _is_sound(board, stage):
            game.set_position(board)
            game.judge()
            if game.status != "playing" or game.legal_moves():
                return
    field["board"].report(Phrase("other_position"))


def _marked(values: Map) -> dict[tuple[int, int], int]:
    return {(row, column): value for row, line in enumerate(values) for column, value in enumerate(line) if value}


def _restore_counts(game: Game, field: Field) -> None:
    for kind in COUNTED:
        # A record may be older than a kind of cargo.
        game.removed[kind] = field["removed"][str(kind)].integer(0, default=0 if kind in CARGO else None)
    game.removed[CART] = field["served"].integer(0, default=0)
    game.chance.state = read_long_number(field["chance"]) & MAX_STATE
    game.score = field["score"].integer(0)
    game.turns_played = field["turns"].integer(0)
    game.boosters_used = field["boosters"].integer(0)
    game.tools_used = field["tools"].integer(0, default=0)
    if game.order:
        before = {dish: field["order"]["removed"][str(dish)].integer(0) for dish in game.menu.weights}
        game.order = Order.placed(game.seed, field["order"]["number"].integer(0), list(before), before)


def _could_become(before: int, after: int, stage: Stage) -> bool:
    if {before, after} & {VOID, CART}:
        return before == after
    if obstacle := BY_ID.get(after):
        is_brought = obstacle.type in stage.brought
        return is_brought or (obstacle.type in stage.obstacles and (obstacle.roams or before in obstacle.ids))
    return after in TILE_KINDS


def _is_sound(board: Board, stage: Stage) -> bool:
    """Whether the rules could go on from it."""
    large = [each for each in BY_ID.values() if isinstance(each, Large)]
    if board.netted & (~board.open | board.cargo) or any(each.misplaced(board) for each in large):
        return False
    if any(each.hits_left(board, corner) <= 0 for each in large for corner in each.corners(board)):
        return False
    buffaloes = set(board.grid.cells(BY_ID[BUFFALO].cells(board)))
    on_trails = [buffaloes.intersection(trail[:-1]) for trail in stage.fixtures.trails]
    return sum(map(bool, on_trails)) == len(buffaloes) and bool(board.loose & ~board.cargo)
