"""One special, and all fifteen pairs, under the classic rules."""

from collections import Counter
from itertools import product

import pytest

from game.match3.pieces import ROW_POPPER, Move
from tests.match3.boards import checked_play, ids, made, marked, play, start

A, B = (2, 1), (2, 2)
BOARD = """
    1 2 3 4 5
    3 4 5 6 1
    5 {} {} 2 3
    2 3 4 5 6
    4 5 6 1 2
"""
ROW = {(2, column) for column in range(5)}


def column(number):
    return {(row, number) for row in range(5)}


def around(cell):
    return {(cell[0] + down, cell[1] + across) for down in (-1, 0, 1) for across in (-1, 0, 1)}


def holding(dish):
    rows = ids(BOARD.format("#", "#"))
    return {(r, c) for r, row in enumerate(rows) for c, piece in enumerate(row) if piece == dish}


def swap(first, second, **keys):
    """The first lands on B, and the second on A."""
    return play(BOARD.format(first, second), swap=(A, B), **keys)


@pytest.mark.parametrize(
    ("special", "cleared"),
    [("-", ROW), ("|", column(2)), ("F", around(B)), ("B", holding(1) | {A, B}), ("D", {(0, 0), A, B})],
)
def test_a_special_fires_from_where_it_lands(special, cleared):
    assert swap(special, "1").cleared == sorted(cleared)


def test_a_special_fires_when_it_is_picked_second():
    assert swap("6", "|").cleared == sorted(column(1))


def test_a_tap_does_nothing():
    assert not start(BOARD.format("F", "1")).play(Move(A, A)).valid


def test_a_popper_passes_voids_and_scooters_and_harms_none():
    first = play("- 1 # S 2 \n 3 4 5 6 1 \n 5 6 1 2 3", swap=((0, 0), (0, 1)))
    assert first.cleared == [(0, 0), (0, 1), (0, 4)]
    assert not first.broken


def test_a_dragon_fly_with_no_other_tile_of_the_dish_takes_the_first_regular_tile():
    first = play("F 2 3 \n 3 4 5 \n D 1 2", swap=((2, 0), (2, 1)))
    assert first.cleared == [(0, 1), (2, 0), (2, 1)]


def test_a_dragon_fly_picks_its_target_before_its_partners_match_clears():
    first = play("1 1 D \n 3 4 1 \n 1 5 6", swap=((0, 2), (1, 2)))
    assert first.cleared == [(0, 0), (0, 1), (0, 2), (1, 2)]


def test_the_partners_match_resolves_in_the_same_pass_and_its_new_special_survives():
    first = play("1 1 | 1 \n 3 4 1 5 \n 4 5 6 3", swap=((0, 2), (1, 2)))
    assert made(first) == {(0, 2): ROW_POPPER}
    assert first.cleared == marked("* * _ * \n _ _ * _ \n _ _ * _")
    assert first.collected == {1: 3, 6: 1}


@pytest.mark.parametrize(("fired", "hit"), list(product("-|BFD", repeat=2)))
def test_a_special_in_a_blast_goes_without_firing(fired, hit):
    board = f"1 2 3 4 5 \n 3 4 {hit} 6 1 \n 5 {fired} 1 {hit} 3 \n 2 3 4 5 6 \n 4 5 6 1 2"
    first = play(board, swap=(A, B))
    assert len(first.blasts) == 1
    assert first.cleared == swap(fired, "1").cleared


@pytest.mark.parametrize(
    ("first", "second", "cleared"),
    [
        ("-", "-", ROW),
        ("|", "|", column(1) | column(2)),
        ("-", "|", ROW | column(1)),
        ("|", "-", ROW | column(2)),
        ("F", "F", around(A)),
        ("F", "-", around(B)),
        ("|", "F", around(A)),
        ("B", "B", set(product(range(5), repeat=2))),
    ],
)
def test_pairs_that_leave_nothing_to_chance(first, second, cleared):
    assert swap(first, second).cleared == sorted(cleared)


def test_the_row_goes_first_after_a_vertical_swap_and_else_the_column():
    for one, other in ("-|", "|-"):
        assert [blast.shape for blast in swap(one, other).blasts] == ["column", "row"]
        vertical = play(f"{one} 1 2 \n {other} 3 4 \n 5 6 1", swap=((0, 0), (1, 0)))
        assert [blast.shape for blast in vertical.blasts] == ["row", "column"]


def test_two_rice_bombs_leave_other_specials():
    assert (2, 2) not in play("B B 1 \n 2 3 4 \n 5 6 F", swap=((0, 0), (0, 1))).cleared


@pytest.mark.parametrize(("other", "effect"), [("-", ROW), ("|", column(1)), ("F", around(A))])
def test_a_rice_bomb_clears_one_dish_and_then_its_partner_fires(other, effect):
    first = swap("B", other)
    assert [blast.origin for blast in first.blasts] == [B, A]
    assert any(set(first.cleared) == holding(dish) | effect | {A, B} for dish in range(1, 7))


def test_each_dish_on_the_board_is_as_likely_however_many_tiles_it_has():
    board = "B - # # \n 1 2 1 2 \n 2 1 2 1 \n 1 2 1 3"
    chosen = Counter(dish for seed in range(300) for dish in play(board, swap=((0, 0), (0, 1)), seed=seed).collected)
    assert sorted(chosen) == [1, 2, 3]
    assert min(chosen.values()) > 75


def test_two_dragon_flies_take_two_different_random_tiles():
    outcomes = {tuple(swap("D", "D", seed=seed).cleared) for seed in range(30)}
    assert {len(cleared) for cleared in outcomes} == {4}
    assert len(outcomes) > 20


def test_two_dragon_flies_take_as_many_as_there_are():
    assert play("D D F \n F F F \n F F 1", swap=((0, 0), (0, 1))).cleared == [(0, 0), (0, 1), (2, 2)]


@pytest.mark.parametrize(("other", "effect"), [("-", ROW), ("|", column(1)), ("F", around(A))])
def test_a_dragon_fly_takes_one_tile_and_then_its_partner_fires(other, effect):
    first = swap("D", other)
    assert set(first.cleared) == {first.blasts[0].target, A, B} | effect


def test_a_dragon_fly_chooses_the_dish_for_a_rice_bomb():
    first = swap("B", "D")
    (dish,) = first.collected
    assert first.blasts[0].target in holding(dish)
    assert set(first.cleared) == holding(dish) | {A, B}


@pytest.mark.parametrize("rules", ["classic", "festival"])
def test_every_pair_copes_with_a_board_of_specials_alone(rules):
    for first, second in product("-|BFD", repeat=2):
        game = start(f"{first} {second} D \n B F - \n | D B", rules=rules)
        assert {(0, 0), (0, 1)} <= set(checked_play(game, Move((0, 0), (0, 1))).passes[0].cleared)
