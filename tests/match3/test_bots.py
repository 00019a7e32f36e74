"""Bots, hints, ratings and the daily puzzle."""

from dataclasses import replace
from datetime import date, timedelta

import pytest

from game.core.chance import Chance
from game.core.checked import Field
from game.core.paths import STAGES
from game.match3.bots import BOTS, greedy_move, hint, play_out
from game.match3.daily import daily_puzzle
from game.match3.endless import ENDLESS_STAGE
from game.match3.game import Game
from game.match3.pieces import Move
from game.match3.rating import MAX_GAMES, Rating, rate
from game.match3.record import from_record, to_record
from game.match3.stage_file import load_stage
from tests.match3.boards import collect, dishes, start

TWO_WAYS = """
    1 1 3 1
    4 5 6 4
    2 2 3 2
"""


def stage(number):
    return load_stage(STAGES / f"stage_{number:03}.json")


@pytest.mark.parametrize(("dish", "row"), [(1, 0), (2, 2)])
def test_greedy_and_the_hint_go_for_the_objective(dish, row):
    game = start(TWO_WAYS, objectives=[collect(dish, 30)])
    assert greedy_move(game, Chance(0)) == hint(game) == Move((row, 2), (row, 3))


@pytest.mark.parametrize("bot", [*BOTS.values(), lambda game, _: hint(game)], ids=[*BOTS, "hint"])
@pytest.mark.parametrize("level", [stage(6), stage(50), ENDLESS_STAGE], ids=lambda each: each.key)
def test_a_bot_changes_nothing_and_cannot_see_the_real_refills(bot, level):
    game = Game(level, 4)
    for turn in range(6):
        other_refills = game.copy()
        other_refills.chance = Chance(turn)
        before = game.tiles(), game.obstacles(), game.chance.state
        move = bot(game, Chance(turn))
        assert (game.tiles(), game.obstacles(), game.chance.state) == before
        assert bot(other_refills, Chance(turn)) == move
        assert game.play(move).valid


def test_skill_pays():
    games = [(stage(number), seed) for number in (10, 22, 40, 45) for seed in range(6)]
    wins = {name: sum(play_out(*game, bot).status == "won" for game in games) for name, bot in BOTS.items()}
    assert wins["random"] < wins["greedy"] < wins["planner"]


def test_a_rating_is_the_greedy_bots_win_rate_worked_out_in_slices():
    short = replace(stage(1), moves=7)
    *pauses, rating = rate(short)
    assert set(pauses) == {None}
    assert len(pauses) > MAX_GAMES
    wins = sum(play_out(short, seed, greedy_move).status == "won" for seed in range(rating.games))
    assert rating == Rating(wins / MAX_GAMES, MAX_GAMES)


def test_a_rating_ends_even_if_one_game_would_not():
    huge = start((". " * 12 + "\n") * 12, moves=10**9, tiles=dishes(1, 1, 1), objectives=[collect(1, 10**9)])
    *_, rating = rate(huge.stage)
    assert rating == Rating(0, 0)


def test_each_day_has_its_own_puzzle_that_can_be_won_and_resumed():
    days = [(date(2028, 2, 1) + timedelta(days)).isoformat() for days in range(30)]
    puzzles = [daily_puzzle(day) for day in days]
    assert len({seed for _, seed in puzzles}) == len(days)
    for puzzle, seed in puzzles:
        game = play_out(puzzle, seed, greedy_move)
        assert (game.status, game.stars) == ("won", 3)
        assert from_record(Field(to_record(game), "save")).stage == puzzle


def test_a_days_puzzle_changes_only_with_the_rules():
    puzzle, seed = daily_puzzle("2027-09-15")
    assert (seed, puzzle.moves, puzzle.objectives) == (163437963, 20, (("collect", 2, 35), ("crate", 0, 10)))
