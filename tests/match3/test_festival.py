"""What the festival rules change."""

from functools import partial
from itertools import product

import pytest

from game.match3.events import Hit
from game.match3.pieces import DRAGON_FLY, ENVELOPE, FIRECRACKER, RICE_BOMB, Move
from tests.match3 import boards
from tests.match3.boards import checked_play, collect, dishes, made, marked

play = partial(boards.play, rules="festival")
start = partial(boards.start, rules="festival")

A, B = (3, 2), (3, 3)
BOARD = """
    1 2 3 4 5 6 1
    3 4 5 6 1 2 3
    5 6 1 2 3 4 5
    1 2 {} {} 5 6 1
    3 4 5 6 1 2 3
    5 6 1 2 3 4 5
    1 2 3 4 5 6 1
"""
CELLS = list(product(range(7), repeat=2))


def pair(first, second, **keys):
    return play(BOARD.format(first, second), swap=(A, B), **keys)


def tap(text, cell, **keys):
    return play(text, swap=(cell, cell), **keys)


def test_a_tap_fires_a_special_for_a_move():
    game = start("1 2 3 \n 4 - 5 \n 6 1 2")
    assert Move((1, 1), (1, 1)) in game.legal_moves()
    assert not game.play(Move((0, 0), (0, 0))).valid
    assert checked_play(game, Move((1, 1), (1, 1))).passes[0].cleared == [(1, 0), (1, 1), (1, 2)]
    assert game.moves_left == 49


def test_blasts_chain():
    first = tap("- 1 2 | \n 3 4 5 6 \n 5 6 1 2 \n 1 2 3 F", (0, 0))
    assert [(blast.shape, blast.cause) for blast in first.blasts] == [("row", None), ("column", 0), ("area", 1)]
    assert first.cleared == marked("* * * * \n _ _ _ * \n _ _ * * \n _ _ * *")


def test_a_rice_bomb_with_no_partner_takes_the_commonest_dish():
    assert tap("B 2 3 \n 2 4 2 \n 3 2 5", (0, 0)).collected == {2: 4}


def test_six_in_a_line_make_a_rice_bomb():
    first = play("1 1 1 2 1 1 \n 3 4 5 1 5 6 \n 4 5 6 3 2 4", swap=((1, 3), (0, 3)), matches=True)
    assert made(first) == {(0, 3): RICE_BOMB}


def test_any_crossing_makes_a_firecracker():
    first = play("1 1 1 1 2 \n 1 3 4 5 6 \n 1 4 5 6 3 \n 1 2 2 3 2", swap=((3, 4), (3, 3)), matches=True)
    assert made(first) == {(0, 0): FIRECRACKER}


def test_a_square_in_a_cascade_makes_a_dragon_fly():
    board = """
        # 2 #
        # 1 #
        # 1 #
        2 3 1
        2 2 5
    """
    turn = checked_play(start(board), Move((3, 2), (3, 1)))
    assert made(turn.passes[1]) == {(3, 0): DRAGON_FLY}


def test_two_poppers_make_a_cross():
    for poppers in ("--", "-|", "||"):
        assert pair(*poppers).cleared == [(r, c) for r, c in CELLS if r == 3 or c == 3]


@pytest.mark.parametrize("popper", "-|")
def test_a_popper_and_a_firecracker_take_three_rows_and_three_columns(popper):
    assert pair(popper, "F").cleared == [(r, c) for r, c in CELLS if 2 <= r <= 4 or 2 <= c <= 4]


def test_two_firecrackers_take_five_by_five():
    assert pair("F", "F").cleared == list(product(range(1, 6), repeat=2))


def test_two_rice_bombs_take_everything():
    assert pair("B", "B").cleared == CELLS


@pytest.mark.parametrize("partner", "-|FD")
def test_a_rice_bomb_turns_the_commonest_dish_into_its_partner_and_fires_them(partner):
    convert, *copies = pair("B", partner).blasts
    rows = boards.ids(BOARD.format("#", "#"))
    ones = [(r, c) for r, c in CELLS if rows[r][c] == 1]
    kind = boards.IDS[partner]
    assert convert.converted == [(cell, kind) for cell in ones]
    assert [(blast.origin, blast.special, blast.cause) for blast in copies] == [(cell, kind, 0) for cell in ones]


@pytest.mark.parametrize("partner", "-|F")
def test_a_dragon_fly_carries_its_partner_to_its_target(partner):
    board = BOARD.format("D", partner).replace("1", "y", 1)
    flight, burst = play(board, swap=(A, B), objectives=[{"type": "crate"}]).blasts
    assert flight.target == burst.origin == (0, 0)
    assert burst.special == boards.IDS[partner]


def test_two_dragon_flies_reach_three_targets():
    assert pair("D", "D", objectives=[collect(4, 99)]).collected == {4: 3}


def test_a_dragon_fly_aims_at_the_dish_with_the_most_left():
    assert tap(BOARD.format("D", "4"), A, objectives=[collect(2, 5), collect(6, 30)]).collected == {6: 1}


def test_a_dragon_fly_aims_at_obstacles_before_dishes_and_still_takes_its_partner():
    first = play(BOARD.format("D", "4").replace("1", "S", 1), swap=(A, B))
    assert (first.broken, first.cleared) == ([(0, 0)], [A, B])


def test_dragon_flies_turn_to_the_next_dish_once_their_pass_has_filled_one_order():
    assert pair("D", "D", objectives=[collect(2, 2), collect(6, 1)]).collected == {2: 2, 6: 1}


def test_a_dragon_fly_reaches_a_leaf_under_an_envelope():
    first = tap("D 2 E \n 3 4 5 \n 5 6 1", (0, 0), leaves=". . 1 \n . . . \n . . .", objectives=[{"type": "leaf"}])
    assert first.hits == [Hit((0, 2), "leaf", 0, 0)]


def test_specials_damage_obstacles():
    first = tap("- S y ~ 1 \n . . . . . \n . . . . .", (0, 0))
    assert first.hits == [Hit((0, 1), "scooter", 0, 0), Hit((0, 2), "crate", 1, 0), Hit((0, 3), "steam", 0, 0)]


def test_a_crate_takes_one_hit_a_pass_from_matches_and_holds_up_its_column():
    game = start("# 5 # \n # z # \n 1 1 2 \n 3 4 1", objectives=[{"type": "crate"}], seed=1)
    first = checked_play(game, Move((3, 2), (2, 2))).passes[0]
    assert first.hits == [Hit((1, 1), "crate", 2, None)]
    assert not [fall for fall in first.falls if fall.start == (0, 1)]
    assert game.goals[0].left == 1


def test_a_leaf_loses_a_layer_when_its_tile_clears():
    game = start("1 1 2 \n 3 4 1 \n 4 5 6", leaves="1 2 . \n 1 . . \n . . .", objectives=[{"type": "leaf"}], seed=1)
    first = checked_play(game, Move((1, 2), (0, 2))).passes[0]
    assert first.hits == [Hit((0, 0), "leaf", 0, None), Hit((0, 1), "leaf", 1, None)]
    assert game.leaves() == {(0, 1): 1, (1, 0): 1}


def test_the_cell_of_a_new_special_hits_what_is_under_and_beside_it():
    first = play("2 3 y 5 \n 1 1 2 1 \n 3 4 1 5", swap=((2, 2), (1, 2)), leaves=". . . . \n . . 2 . \n . . . .")
    assert list(made(first)) == [(1, 2)]
    assert first.hits == [Hit((0, 2), "crate", 1, None), Hit((1, 2), "leaf", 1, None)]


def test_a_leaf_under_an_envelope_loses_a_layer_to_a_blast_and_to_its_delivery():
    assert tap("- E 2 \n 3 4 5 \n 5 6 1", (0, 0), leaves=". 2 . \n . . . \n . . .").hits == [Hit((0, 1), "leaf", 1, 0)]
    delivery = play("2 3 4 \n E 1 1 \n 1 6 5", swap=((1, 0), (2, 0)), leaves=". . . \n . . . \n 1 . .")
    assert (delivery.delivered, delivery.hits) == ([(2, 0)], [Hit((2, 0), "leaf", 0, None)])


def test_an_envelope_survives_a_blast_and_leaves_at_the_bottom():
    game = start("E 1 2 \n | 3 4 \n 5 6 1 \n # 2 3", objectives=[{"type": "envelope"}])
    turn = checked_play(game, Move((1, 0), (1, 0)))
    assert turn.passes[0].cleared == [(1, 0), (2, 0)]
    assert turn.passes[1].delivered == [(2, 0)]
    assert game.status == "won"


def test_a_delivered_envelope_is_replaced_while_more_are_needed():
    game = start("E 1 2 \n | 3 4 \n 5 6 1", objectives=[{"type": "envelope", "target": 2}])
    checked_play(game, Move((1, 0), (1, 0)))
    assert [tile.kind for tile in game.tiles().values()].count(ENVELOPE) == 1
    assert game.goals[0].left == 1


def test_a_new_envelope_waits_for_a_cell_from_which_it_cannot_deliver_itself():
    game = start("E 6 x 2 \n 3 E 3 # \n # 3 3 6", objectives=[{"type": "envelope", "target": 200}])
    turn = checked_play(game, Move((1, 0), (1, 1)))
    assert 0 < sum(len(each.delivered) for each in turn.passes) < 4
    for _ in range(3):
        checked_play(game, game.legal_moves()[0])
    assert [tile.kind for tile in game.tiles().values()].count(ENVELOPE) == 2


@pytest.mark.parametrize(("rules", "passes"), [("festival", range(10, 30)), ("classic", range(1000, 1030))])
def test_a_cascade_ends_even_if_one_dish_is_nearly_all_that_is_dealt(rules, passes):
    shape = ". # . \n # . # \n . . . \n . # #"
    game = boards.start(shape, rules=rules, tiles=dishes(10**9, 1, 1), objectives=[collect(1, 10**9)])
    assert len(game.play(game.legal_moves()[0]).passes) in passes


STEAMY = "1 1 2 3 \n 3 4 1 5 \n 4 5 6 3 \n {} 6 2 ~"


def test_steam_spreads_after_a_move_that_clears_none():
    game = start(STEAMY.format(5), objectives=[{"type": "steam"}])
    turn = checked_play(game, Move((1, 2), (0, 2)))
    assert turn.spread.start == (3, 3)
    assert turn.spread.end in [(2, 3), (3, 2)]
    assert game.goals == (("steam", 0, 2, 2),)


def test_steam_rests_after_a_move_that_clears_some():
    game = start(STEAMY.format(5).replace("3", "~", 1))
    assert checked_play(game, Move((1, 2), (0, 2))).spread is None


def test_steam_never_takes_the_last_room_for_a_swap():
    game = start("1 1 2 1 ~ \n # # # # # \n # # # # #")
    assert checked_play(game, Move((0, 3), (0, 2))).spread is None
