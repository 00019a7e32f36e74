"""Swaps, lines, squares and the specials that they make, under the classic rules."""

import pytest

from game.match3.pieces import COLUMN_POPPER, DRAGON_FLY, FIRECRACKER, RICE_BOMB, ROW_POPPER, Move
from tests.match3.boards import checked_play, made, marked, play, start

THREE = """
    1 1 2 #
    3 4 1 S
    4 5 6 3
"""


@pytest.mark.parametrize("swap", [((1, 2), (0, 2)), ((0, 2), (1, 2))])
def test_three_in_a_row_clear_whichever_tile_is_picked_first(swap):
    first = play(THREE, swap=swap)
    assert first.cleared == first.matched == [(0, 0), (0, 1), (0, 2)]
    assert first.collected == {1: 3}
    assert not first.made


@pytest.mark.parametrize(
    "swap",
    [
        pytest.param(((2, 0), (2, 1)), id="no match"),
        pytest.param(((0, 0), (0, 1)), id="equal dishes"),
        pytest.param(((0, 2), (0, 3)), id="void"),
        pytest.param(((1, 2), (1, 3)), id="scooter"),
        pytest.param(((0, 1), (1, 2)), id="diagonal"),
        pytest.param(((0, 0), (0, 2)), id="not neighbours"),
        pytest.param(((0, 2), (-1, 2)), id="off the top"),
        pytest.param(((0, 7), (0, 2)), id="off the side"),
        pytest.param(((0, 2), (0, 2)), id="one cell"),
    ],
)
def test_any_other_swap_goes_back_and_costs_nothing(swap):
    game = start(THREE)
    before = game.tiles()
    turn = game.play(Move(*swap))
    assert not turn.valid
    assert not turn.passes
    assert (game.tiles(), game.moves_left, game.actions) == (before, 50, [])


@pytest.mark.parametrize("gap", "#S-")
def test_voids_scooters_and_specials_interrupt_lines(gap):
    game = start(f"""
        1 1 {gap} 2
        3 4 5 1
        . . . .
        . . . .
    """)
    assert not game.is_legal(Move((1, 3), (0, 3)))


def test_four_in_a_row_leave_a_row_popper_where_the_player_moved():
    first = play("1 2 1 1 \n 3 1 4 5 \n 4 5 6 3", swap=((1, 1), (0, 1)))
    assert made(first) == {(0, 1): ROW_POPPER}
    assert first.cleared == [(0, 0), (0, 2), (0, 3)]
    assert first.collected == {1: 3}


def test_the_special_appears_on_the_first_cell_when_the_second_is_not_in_the_pattern():
    first = play("1 3 4 \n 2 1 5 \n 1 4 6 \n 1 5 3", swap=((1, 0), (1, 1)))
    assert made(first) == {(1, 0): COLUMN_POPPER}


def test_five_in_a_line_leave_a_sticky_rice_bomb():
    first = play("1 1 2 1 1 \n 3 4 1 5 6 \n 4 5 6 3 2", swap=((1, 2), (0, 2)))
    assert made(first) == {(0, 2): RICE_BOMB}


def test_six_in_a_line_clear_and_make_nothing():
    first = play("1 1 1 2 1 1 \n 3 4 5 1 5 6 \n 4 5 6 3 2 4", swap=((1, 3), (0, 3)), matches=True)
    assert len(first.cleared) == 6
    assert not first.made


@pytest.mark.parametrize(
    ("board", "swap", "crossing"),
    [
        pytest.param("1 2 1 1 \n 3 1 4 5 \n 4 1 6 3", ((0, 0), (0, 1)), (0, 1), id="L"),
        pytest.param("3 1 4 \n 1 2 1 \n 4 1 5 \n 5 1 6", ((0, 1), (1, 1)), (1, 1), id="T"),
        pytest.param("3 1 4 5 \n 1 1 1 6 \n 4 1 5 3 \n 2 2 6 2", ((3, 3), (3, 2)), (1, 1), id="plus"),
    ],
)
def test_crossing_runs_leave_one_firecracker_and_collect_four(board, swap, crossing):
    first = play(board, swap=swap, matches=True)
    assert made(first) == {crossing: FIRECRACKER}
    assert first.collected[1] == 4


def test_a_crossing_of_six_cells_beats_its_row_of_four():
    first = play("3 4 1 5 \n 1 1 2 1 \n 4 5 1 3 \n 5 6 1 4", swap=((0, 2), (1, 2)))
    assert made(first) == {(1, 2): FIRECRACKER}
    assert first.collected == {1: 5}


def test_a_line_of_five_beats_a_crossing_and_both_lines_clear():
    first = play("3 4 1 5 6 \n 1 1 2 1 1 \n 4 5 1 3 2 \n 5 6 1 4 3", swap=((0, 2), (1, 2)))
    assert made(first) == {(1, 2): RICE_BOMB}
    assert first.collected == {1: 6}


def test_two_crossing_fours_are_too_big_for_a_firecracker_and_the_earlier_fallback_wins():
    board = """
        1 1 1 1 2
        1 3 4 5 6
        1 4 5 6 3
        1 2 2 3 2
    """
    assert made(play(board, swap=((3, 4), (3, 3)), matches=True)) == {(0, 2): ROW_POPPER}


def test_an_untouched_line_of_five_falls_back_to_its_middle():
    first = play("1 1 1 1 1 \n 3 4 5 6 3 \n 2 2 3 2 4", swap=((2, 3), (2, 2)), matches=True)
    assert made(first) == {(0, 2): RICE_BOMB}


def test_a_square_leaves_a_dragon_fly():
    first = play("1 1 3 \n 1 2 1 \n 4 5 6", swap=((1, 2), (1, 1)))
    assert made(first) == {(1, 1): DRAGON_FLY}
    assert first.cleared == [(0, 0), (0, 1), (1, 0)]


def test_a_square_beats_a_row_of_four_which_still_clears():
    first = play("3 4 1 5 \n 1 1 2 1 \n 4 5 1 1", swap=((0, 2), (1, 2)))
    assert made(first) == {(1, 2): DRAGON_FLY}
    assert first.cleared == [(1, 0), (1, 1), (1, 3), (2, 2), (2, 3)]


def test_a_square_that_loses_to_a_line_of_five_does_not_clear():
    first = play("3 4 1 5 6 \n 1 1 2 1 1 \n 4 5 1 1 2", swap=((0, 2), (1, 2)))
    assert made(first) == {(1, 2): RICE_BOMB}
    assert first.cleared == [(1, 0), (1, 1), (1, 3), (1, 4)]


def test_of_two_overlapping_squares_the_left_one_wins():
    first = play("3 1 4 \n 1 2 1 \n 1 1 1", swap=((0, 1), (1, 1)), matches=True)
    assert [each.pattern for each in first.made] == [[(1, 0), (1, 1), (2, 0), (2, 1)]]


def test_one_swap_can_make_two_specials():
    first = play("1 1 2 1 \n 2 2 1 2 \n 4 5 6 3", swap=((0, 2), (1, 2)))
    assert made(first) == {(0, 2): ROW_POPPER, (1, 2): ROW_POPPER}


def test_in_a_later_pass_the_swapped_cells_no_longer_count():
    board = """
        # 2 # #
        # 1 # #
        # 1 # #
        2 3 2 2
        4 1 5 6
    """
    turn = checked_play(start(board), Move((4, 1), (3, 1)))
    assert made(turn.passes[1]) == {(3, 2): ROW_POPPER}


def test_a_later_square_waits_until_no_line_is_left_and_makes_nothing():
    board = """
        # 2 # # 5 5
        # 1 # # 5 5
        # 1 # # # #
        2 3 2 # # #
        4 1 6 # # #
    """
    turn = checked_play(start(board, matches=True, seed=1), Move((4, 1), (3, 1)))
    assert turn.passes[1].cleared == [(3, 0), (3, 1), (3, 2)]
    assert turn.passes[2].cleared == marked("_ _ _ _ * * \n _ _ _ _ * *")
    assert not turn.passes[2].made


def test_two_equal_dishes_do_not_swap_even_inside_a_standing_line():
    assert not start("1 1 1 \n . . . \n . . .", matches=True).is_legal(Move((0, 0), (0, 1)))
