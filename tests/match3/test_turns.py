"""Scooters, falling, cascades, winning, score and boosters."""

from collections import Counter

import pytest

from game.match3.events import Fall
from game.match3.pieces import FIRECRACKER, Booster, Move
from game.match3.score import points
from tests.match3.boards import checked_play, collect, dishes, matching_cells, play, start

CASCADE = """
    # 2 #
    # 1 #
    # 1 #
    2 3 2
    4 1 5
"""
CASCADE_MOVE = Move((4, 1), (3, 1))
OPEN = ". . . . . . . \n" * 8


def test_a_match_breaks_the_scooters_beside_it_but_not_those_at_its_corners():
    first = play("1 1 2 S \n S 4 1 S \n 4 5 6 3", swap=((1, 2), (0, 2)))
    assert first.broken == [(0, 3), (1, 0)]
    assert first.cleared == [(0, 0), (0, 1), (0, 2)]


def test_the_cell_of_a_new_special_hits_no_scooter():
    assert not play("3 4 S 5 \n 1 1 2 1 \n 4 5 1 3", swap=((2, 2), (1, 2))).broken


def test_a_scooter_breaks_before_the_fall():
    assert Fall((0, 0), (2, 0)) in play("5 3 4 \n S 4 1 \n 1 1 2", swap=((1, 2), (2, 2))).falls


def test_tiles_fall_through_voids():
    assert Fall((0, 0), (2, 0)) in play("5 3 4 \n # 4 1 \n 1 1 2", swap=((1, 2), (2, 2))).falls


def test_a_scooter_stops_tiles_and_the_cells_under_it_are_refilled():
    first = play("5 3 4 \n S 6 3 \n 3 4 1 \n 1 1 2", swap=((2, 2), (3, 2)))
    assert [fall for fall in first.falls if fall.start[1] == 0] == [Fall((2, 0), (3, 0))]
    assert (2, 0) in [spawn.cell for spawn in first.spawns]


def test_a_match_above_a_void_in_a_corner_settles():
    first = play("3 4 1 \n 1 1 2 \n # 5 6", swap=((0, 2), (1, 2)))
    assert [spawn.cell for spawn in first.spawns] == [(0, 0), (0, 1), (0, 2)]


def test_two_separate_clears_in_one_column_leave_one_tile_in_each_cell():
    first = play("6 4 5 \n 2 2 2 \n 3 4 1 \n 1 1 5", swap=((2, 2), (3, 2)), matches=True)
    assert [fall for fall in first.falls if fall.start[1] == 0] == [Fall((2, 0), (3, 0)), Fall((0, 0), (2, 0))]


def test_refills_follow_the_weights():
    spawned = Counter()
    for seed in range(40):
        first = play(
            "B B . . . . . \n" + ". . . . . . . \n" * 7, swap=((0, 0), (0, 1)), seed=seed, tiles=dishes(1, 2, 5)
        )
        spawned.update(spawn.tile.kind for spawn in first.spawns)
    assert [spawned[dish] / spawned.total() for dish in (1, 2, 3)] == pytest.approx([1 / 8, 2 / 8, 5 / 8], abs=0.03)


def test_a_cascade_runs_past_ten_passes_and_then_refills_calm_it():
    game = start(OPEN, tiles=dishes(10**9, 1, 1), objectives=[collect(2, 9999)])
    lengths = [len(checked_play(game, game.legal_moves()[0]).passes) for _ in range(15)]
    assert 10 < max(lengths) < 30


def test_the_tenth_refill_is_the_first_to_avoid_a_match():
    game = start("1 1 2 \n # # 1 \n # # 3", tiles=dishes(10**9, 1, 1))
    turn = game.play(Move((1, 2), (0, 2)))
    assert len(turn.passes) == 10
    assert not matching_cells(game.board)


def test_a_goal_met_in_the_last_moves_second_pass_wins():
    game = start(CASCADE, moves=1, objectives=[collect(2, 3)])
    turn = checked_play(game, CASCADE_MOVE)
    assert [each.collected for each in turn.passes[:2]] == [{1: 3}, {2: 3}]
    assert (game.status, game.moves_left, turn.shuffle) == ("won", 0, None)


def test_the_game_is_lost_when_the_moves_run_out_and_then_takes_nothing():
    game = start(CASCADE, moves=1)
    game.play(CASCADE_MOVE)
    assert (game.status, game.stars, game.legal_moves()) == ("lost", 0, [])
    assert not game.place_booster(FIRECRACKER, (4, 1)).valid


def test_a_scooter_left_standing_keeps_the_stage_open():
    game = start("1 1 2 3 \n 3 4 1 5 \n 4 5 6 3 \n 5 6 2 S", objectives=[collect(1, 2)])
    game.play(Move((1, 2), (0, 2)))
    assert game.goals == (("collect", 1, 0, 2), ("scooter", 0, 1, 1))
    assert game.status == "playing"


def test_points_for_tiles_cascades_and_spare_moves():
    turn = start(CASCADE, moves=5, objectives=[collect(2, 3)]).play(CASCADE_MOVE)
    assert [each.points for each in turn.passes[:2]] == [3 * points().tile, 3 * points().tile + points().cascade]
    assert turn.bonus == 4 * points().spare_move


@pytest.mark.parametrize(("stars", "earned"), [([10**6, 10**7], 1), ([1, 10**7], 2), ([1, 2], 3)])
def test_a_clear_earns_one_star_and_the_score_the_others(stars, earned):
    game = start(CASCADE, objectives=[collect(1, 3)], stars=stars)
    game.play(CASCADE_MOVE)
    assert game.stars == earned


def test_a_booster_replaces_a_regular_tile_for_no_move_and_does_not_fire():
    game = start(CASCADE)
    turn = game.place_booster(FIRECRACKER, (1, 1))
    assert turn.placed.tile == game.tiles()[1, 1]
    assert (game.board[1][1], game.moves_left, game.boosters_used, turn.passes) == (FIRECRACKER, 50, 1, ())
    assert game.actions == [Booster(FIRECRACKER, (1, 1))]
    assert game.is_legal(Move((1, 1), (0, 1)))


@pytest.mark.parametrize("booster", [(104, (0, 0)), (104, (0, 1)), (104, (0, 2)), (104, (9, 9)), (3, (1, 1))])
def test_a_refused_booster_changes_nothing(booster):
    game = start("# S F \n . . . \n . . .")
    before = game.tiles()
    assert not game.place_booster(*booster).valid
    assert (game.tiles(), game.boosters_used) == (before, 0)


def test_a_copy_plays_the_same_and_leaves_the_original_alone():
    game = start(OPEN)
    twin, before = game.copy(), game.tiles()
    move = game.legal_moves()[0]
    turn = twin.play(move)
    assert (game.tiles(), game.score, game.actions) == (before, 0, [])
    assert game.play(move) == turn
