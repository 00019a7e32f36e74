"""Finding the moves and star scores for a wanted difficulty."""

from dataclasses import replace

import pytest

from game.match3.bots import greedy_move, play_out
from game.match3.tuning import Tuning, suggested_stars, tune
from tests.match3.boards import collect, dishes, start

GAMES = 20


def open_stage(target, **keys):
    return start(". . . . . .\n" * 6, objectives=[collect(1, target)], **keys).stage


def winning_scores(stage, moves):
    games = (play_out(replace(stage, moves=moves), seed, greedy_move) for seed in range(GAMES))
    return [game.score for game in games if game.status == "won"]


@pytest.mark.parametrize("rules", ["classic", "festival"])
def test_a_tuning_is_the_fewest_moves_that_win_often_enough_and_the_stars_that_they_earn(rules):
    stage = open_stage(15, rules=rules, moves=1, tiles=dishes(1, 1, 1, 1, 1))
    *pauses, found = tune(stage, 0.7, GAMES)
    scores = winning_scores(stage, found.moves)
    assert set(pauses) == {None}
    assert found == Tuning(found.moves, suggested_stars(scores), len(scores) / GAMES, GAMES)
    assert len(winning_scores(stage, found.moves - 1)) / GAMES < 0.7 <= found.win_rate


def test_a_stage_that_no_limit_makes_winnable_gets_no_moves():
    stage = open_stage(10**9)
    *_, found = tune(stage, 0.4, games=2)
    assert found == Tuning(0, stage.stars, 0, 2)


def test_a_tuning_ends_when_its_budget_is_spent():
    *_, found = tune(open_stage(10**9), 0.4, budget=50)
    assert (found.moves, found.games) == (0, 0)


def test_two_stars_go_to_about_two_wins_in_three_and_three_to_one_in_four():
    assert suggested_stars(range(0, 10_000, 100)) == (3500, 7500)
    assert suggested_stars([]) is None
