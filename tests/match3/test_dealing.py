"""There is always a move: the deal and the shuffle."""

from collections import Counter
from itertools import product

import pytest

from game.core.chance import Chance
from game.match3.board import Board
from game.match3.dealing import shuffle
from game.match3.patterns import find_matches, find_swaps
from game.match3.pieces import DRAGON_FLY, Move
from tests.match3.boards import checked_play, dishes, ids, matching_cells, start

CRAMPED = {
    "one strip": ". . . . \n # # # # \n # # # #",
    "one square": ". . # \n . . . \n # # #",
    "three by three": ". . . \n . . . \n . . .",
    "mostly fixed": "1 2 3 4 \n 3 4 . 2 \n 5 6 4 . \n 2 1 5 6",
    "a lattice": ". # . # . \n # . # . # \n . # . # # \n # # # # . \n # # . . . ",
}


def board_of(text):
    cells = ids(text)
    return Board(cells, [[0] * len(cells[0])] * len(cells))


@pytest.mark.parametrize("text", CRAMPED.values(), ids=CRAMPED)
@pytest.mark.parametrize("tiles", [dishes(1, 1, 1, 1, 1, 1), dishes(10**9, 1, 1, 0.001)], ids=["even", "lopsided"])
def test_every_deal_has_a_move_and_no_match_and_keeps_the_fixed_tiles(text, tiles):
    for seed in range(25):
        game = start(text, seed=seed, tiles=tiles)
        assert not matching_cells(game.board)
        for fixed_row, row in zip(ids(text), game.board, strict=True):
            assert all(fixed in (0, piece) for fixed, piece in zip(fixed_row, row, strict=True))
        for _ in range(4):
            checked_play(game, game.legal_moves()[0])


def test_a_deal_that_may_match_still_has_a_move():
    for seed in range(20):
        game = start(". . . . \n" * 4, seed=seed, matches=True, tiles=dishes(10**9, 1, 1))
        assert matching_cells(game.board)
        checked_play(game, game.legal_moves()[0])


@pytest.mark.parametrize("corner", "#F")
def test_a_square_swap_that_leaves_no_move_brings_a_free_shuffle_even_with_a_walled_in_special(corner):
    # The Dragon Fly that the square makes has a move of its own, so the shuffle comes once that is spent.
    board = f"""
        1 1 # # #
        1 2 1 # #
        # # # # {corner}
    """
    shuffles = 0
    for seed in range(10):
        game = start(board, seed=seed)
        assert checked_play(game, Move((1, 2), (1, 1))).passes[0].made[0].tile.kind == DRAGON_FLY
        turn = checked_play(game, Move((1, 1), (1, 2)))
        shuffles += turn.shuffle is not None
        assert game.moves_left == 48
        assert game.board[2][4] == ids(corner)[0][0]
    assert shuffles >= 5


def test_a_shuffle_moves_only_regular_tiles_and_keeps_their_ids():
    board = board_of("1 2 3 S F \n 3 4 5 6 # \n 5 6 1 2 3 \n 1 2 3 4 5")
    before = list(board.tiles)
    assert shuffle(board, {1: 1, 2: 1, 3: 1}, Chance(0))
    assert Counter(board.tiles) == Counter(before)
    assert board.ids()[0][3:] == [-2, 104]
    assert any(find_swaps(board.grid, board.planes, board.open))


def test_dishes_are_dealt_again_only_if_no_order_will_do():
    shape = "{} {} {} \n {} {} {} \n {} # #"

    def playable(board):
        return any(find_swaps(board.grid, board.planes, board.open)) and not any(find_matches(board.grid, board.planes))

    possible = {}
    for tiles in product("123", repeat=7):
        stock = tuple(sorted(tiles))
        possible[stock] = possible.get(stock) or playable(board_of(shape.format(*tiles)))
    for stock, has_order in possible.items():
        board = board_of(shape.format(*stock))
        shuffle(board, {4: 1, 5: 1, 6: 1}, Chance(0))
        assert playable(board)
        assert (tuple(sorted(str(tile.kind) for tile in board.tiles if tile)) == stock) == has_order


def test_a_finished_game_never_shuffles():
    for seed in range(10):
        game = start(CRAMPED["one strip"], seed=seed, moves=1)
        assert game.play(game.legal_moves()[0]).shuffle is None


def test_envelopes_that_leave_no_room_for_a_swap_bring_a_special_to_tap():
    board = board_of("E # # \n E # # \n 1 2 3")
    assert shuffle(board, {1: 1, 2: 1, 3: 1}, Chance(0))
    assert board.specials.bit_count() == 1
