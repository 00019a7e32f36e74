"""The checks of a stage that need the rules: that it can be dealt, played and won."""

from game.core.checked import Field
from game.core.phrases import Phrase
from game.match3.board import Board
from game.match3.dealing import Weights, can_deal
from game.match3.moves import LegalMoves
from game.match3.obstacles import OBSTACLES, Lantern
from game.match3.patterns import could_swap, find_matches
from game.match3.pieces import DEALT, LANTERNS, SPECIALS, Move
from game.match3.rules import RuleSet
from game.match3.stage_maps import tile_map_field


def check_playable(document: Field, board: Board, weights: Weights | None, allow_matches: bool) -> None:
    grid = board.grid
    field = tile_map_field(document)
    row_starts, column_starts, square_starts = find_matches(grid, board.planes)
    standing = grid.flatten(row_starts | column_starts | square_starts)

    if standing and not allow_matches:
        row, column = grid.cells(standing)[0]
        field.report(Phrase("fixed_match", row=row, column=column))
    if not could_swap(grid, board.loose & ~board.cargo):
        _shape_field(document).report(Phrase("no_swap"))
    elif weights and (allow_matches or not standing) and not can_deal(board, weights, allow_matches):
        field.report(Phrase("undealable"))

    for obstacle in OBSTACLES.values():
        for row, column in grid.cells(obstacle.misplaced(board)):
            field.items()[row].items()[column].report(Phrase(obstacle.misplacement, row=row, column=column))
    for index, piece in board.blockers.items():
        if weights and piece in LANTERNS and (dish := Lantern.dish(piece)) not in weights:
            row, column = grid.cell[index]
            field.items()[row].items()[column].report(Phrase("dark_lantern", row=row, column=column, id=dish))


def check_lesson(field: Field, move: Move, board: Board, rules: RuleSet, allow_matches: bool) -> None:
    legal = move in LegalMoves(board, rules)
    if legal and allow_matches:
        # Such a deal could give a dealt cell its partner's dish, and equal dishes do not swap.
        pieces = [board.id_at(board.grid.index[cell]) for cell in move]
        legal = DEALT not in pieces or any(piece in SPECIALS for piece in pieces)
    if not legal:
        field.report(Phrase("unsure_move"))


def _shape_field(document: Field) -> Field:
    """The map that draws the shape. If both do, the message names both."""
    beds, tiles = document["bedMap"], tile_map_field(document)
    if beds.present and tiles.present:
        return Field(None, document.file, Phrase("both", first=beds.name, second=tiles.name), document.problems)
    return beds if beds.present else tiles
