"""The rules of nets, lanterns, carts, drums, currents, doors and buffaloes."""

from functools import partial

from game.match3.events import Fall, Hit, Step
from game.match3.pieces import BUFFALO, CART, ENVELOPE, LANTERNS, Move
from tests.match3 import boards
from tests.match3.boards import checked_play, collect, marked

start = partial(boards.start, rules="festival")

# Swapping the two tiles of ROW makes a line of ones along the second row.
LINE = """
    2 3 1 4 5
    1 1 2 3 4
    {} {} {} 5 6
    4 5 6 2 3
"""
ROW = Move((0, 2), (1, 2))


def goal(name, **keys):
    return {"objectives": [{"type": name, **keys}, collect(1, 9999)]}


def first_pass(game, move=ROW):
    return checked_play(game, move).passes[0]


def tap(cell):
    return Move(cell, cell)


def test_a_netted_tile_cannot_be_swapped_or_tapped():
    game = start(LINE.format(3, "-", 4) + ". . . . . \n . . . . .", nets=[[0, 2], [2, 1]])
    assert not any({(0, 2), (2, 1)} & set(move) for move in game.legal_moves())
    assert not game.play(ROW).valid
    assert not game.can_place((0, 2))


def test_a_net_goes_with_its_tile_when_that_is_matched_and_not_by_a_match_beside_it():
    game = start(LINE.format(3, 6, 4), nets=[[1, 0], [2, 0]], **goal("net"))
    first = first_pass(game)
    assert first.hits == [Hit((1, 0), "net", 0, None)]
    assert first.collected == {1: 3}


def test_a_net_holds_up_the_tiles_above_it():
    game = start("1 2 3 \n 4 5 6 \n 2 3 1 \n - 4 5", nets=[[1, 1]])
    first = first_pass(game, tap((3, 0)))
    assert [fall for fall in first.falls if fall.start[1] == 1] == [Fall((2, 1), (3, 1))]
    assert (2, 1) in dict(first.spawns)


def test_a_blast_tears_a_net_and_sets_off_the_special_in_it():
    game = start("- 2 | \n 4 5 6 \n 2 3 1", nets=[[0, 2]])
    first = first_pass(game, tap((0, 0)))
    assert [blast.shape for blast in first.blasts] == ["row", "column"]
    assert not game.nets()


def test_a_lantern_lights_only_to_its_own_dish():
    first = first_pass(start(LINE.format("a", "b", 4)))
    assert first.hits == [Hit((2, 0), "lantern", 0, None)]


def test_a_blast_lights_a_lantern_by_taking_its_dish_and_not_by_covering_it():
    game = start("- 3 b 4 5 \n 1 2 3 5 e \n 2 3 1 6 4")
    assert first_pass(game, tap((0, 0))).hits == [Hit((1, 4), "lantern", 0, 0)]
    assert game.obstacles()[0, 2] == LANTERNS[1]


def test_a_cart_serves_once_for_a_match_beside_it_and_stays():
    game = start(LINE.format("C", "C", 4), **goal("cart", target=50))
    turn = checked_play(game, ROW)
    assert [hit.cell for hit in turn.passes[0].hits] == [(2, 0), (2, 1)]
    assert game.left_of("cart") == 50 - sum(len(each.hits) for each in turn.passes)
    assert game.obstacles() == {(2, 0): CART, (2, 1): CART}


def test_an_envelope_is_delivered_on_a_cart():
    game = start("2 E 3 \n - 4 5 \n 1 C 6 \n 3 2 1", **goal("envelope"))
    assert (1, 1) in game.exits()
    assert checked_play(game, tap((1, 0))).passes[1].delivered == [(1, 1)]


DRUM = """
    2 3 1 4 5
    1 1 2 3 4
    O O 4 5 6
    O O 6 2 3
    5 6 3 4 2
"""


def test_each_cell_of_a_drum_takes_a_hit():
    game = start(DRUM)
    assert [(hit.cell, hit.hits_left) for hit in first_pass(game).hits] == [((2, 0), 5), ((2, 1), 4)]


def test_a_drums_last_hit_clears_its_rows_and_columns():
    game = start(DRUM, **goal("drum"))
    game.position.wounds[game.position.grid.index[2, 0]] = 5
    first = first_pass(game)
    assert len(first.hits) == 1
    assert first.cleared == marked("* * _ _ _ \n * * * _ _ \n _ _ * * * \n _ _ * * * \n * * _ _ _")
    assert game.left_of("drum") == 0


def drift(text, lane, **keys):
    (act,) = checked_play(start(text, currents=[lane], **keys), ROW).acts
    return act


BOTTOM_ROW = [[3, column] for column in range(5)]


def test_a_current_carries_each_tile_a_cell_on_and_the_last_to_its_start():
    carried = drift(LINE.format("z", "z", "z"), BOTTOM_ROW).carried
    assert carried == [Fall((3, column), (3, (column + 1) % 5)) for column in range(5)]


def test_a_current_passes_under_what_cannot_move():
    carried = drift(LINE.format("z", "z", "z"), BOTTOM_ROW, nets=[[3, 1]]).carried
    assert carried[0] == Fall((3, 0), (3, 2))


def test_what_a_current_brings_together_is_cleared():
    act = drift("2 3 1 # \n 1 1 2 # \n z z z # \n 4 5 4 4", [[3, 0], [3, 1]])
    assert act.passes[0].matched == [(3, 1), (3, 2), (3, 3)]


DOORS = "E # 3 4 \n | # 5 6 \n 2 # | 1"


def test_tiles_fall_out_of_one_door_and_in_at_the_other():
    game = start(DOORS, doors=[[0, 2]], **goal("envelope"))
    assert (2, 0) not in game.exits()
    first = first_pass(game, tap((2, 2)))
    assert first.falls == [Fall((row, 0), (row, 2)) for row in (2, 1, 0)]
    assert [cell for cell, _ in first.spawns] == [(0, 0), (1, 0), (2, 0)]
    assert game.board[0][2] == ENVELOPE


def test_a_buffalo_walks_as_far_as_the_cells_ahead_are_cleared():
    trail = [[2, 0], [1, 0], [1, 1], [1, 2], [1, 3], [1, 4]]
    game = start(LINE.format("U", 6, 4), trails=[trail], **goal("buffalo"))
    first = first_pass(game)
    assert first.steps == [Step((2, 0), (1, 0), False), Step((1, 0), (1, 1), False), Step((1, 1), (1, 2), False)]
    assert not first.hits


def test_a_buffalo_leaves_the_board_at_the_end_of_its_trail():
    game = start(LINE.format("U", 6, 4), trails=[[[2, 0], [1, 0], [1, 1]]], objectives=[{"type": "buffalo"}])
    assert first_pass(game).steps[-1] == Step((1, 0), (1, 1), True)
    assert game.status == "won"
    assert BUFFALO not in game.obstacles().values()


def test_a_buffalo_waits_while_only_a_later_cell_is_cleared():
    game = start(LINE.format("U", 6, 4), trails=[[[2, 0], [2, 1], [1, 1]]])
    assert not first_pass(game).steps
