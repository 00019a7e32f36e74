"""The offer after a loss, and the puzzle that it can be shared as."""

import itertools

import pytest

from game.core.paths import STAGES
from game.match3.bots import greedy_move, play_out
from game.match3.rescue import find_rescue
from game.match3.stage_file import load_stage
from tests.screens.match3.stage_play import assert_sprites_equal_model, make_move

NUMBER = 63
STAGE = load_stage(STAGES / f"stage_{NUMBER:03}.json")
LOST = next(
    game
    for game in (play_out(STAGE, seed, greedy_move) for seed in itertools.count())
    if game.status == "lost" and (rescue := find_rescue(game)) and len(rescue.moves) > 1
)


@pytest.fixture
def player(play):
    player = play(f"stage={NUMBER}&seed={LOST.seed}", calm=True)
    for move in LOST.actions:
        make_move(player, move)
        player.settle()
    return player


def follow_hints(player, moves=99):
    while moves and player.screen == "stage":
        player.tap("hint")
        make_move(player, [tuple(cell) for cell in player.snapshot["board"]["hint"]])
        player.settle()
        moves -= 1


def test_going_back_and_following_the_hints_wins_one_star_through_a_reload(player):
    player.tap("go_back")
    assert_sprites_equal_model(player.top.view, player.top.game)
    assert player.top.game.actions == LOST.actions[: find_rescue(LOST).keep]
    follow_hints(player, moves=1)
    player.reload()
    follow_hints(player)
    result = player.save.stages[STAGE.key]
    assert (player.screen, result.stars, result.unaided, player.save.journey.streak) == ("won", 1, False, 0)


def test_the_offer_outlasts_a_reload_which_counts_nothing_twice(player):
    before = player.save
    player.reload()
    player.settle()
    assert "go_back" in player.widgets
    assert player.save == before


def test_an_offer_that_is_refused_is_gone(player):
    player.tap("map")
    player.follow(f"stage={NUMBER}")
    assert (player.screen, player.top.game.actions) == ("stage", [])


def test_an_offer_that_another_tab_has_taken_is_caught_up_with(player, play):
    other = play(f"stage={NUMBER}", calm=True)
    other.settle()
    other.tap("go_back")
    follow_hints(other, moves=1)
    player.tap("retry")
    assert player.top.game.actions == other.top.game.actions


def test_the_cat_no_longer_promises_a_win_once_its_line_is_left(player):
    player.tap("go_back")
    assert "There is a win from here" in " ".join(player.snapshot["texts"])
    line = find_rescue(LOST).moves
    game = player.top.game
    make_move(player, next(move for move in game.legal_moves() if move != line[0] and move[::-1] != line[0]))
    player.settle()
    assert "There is a win from here" not in " ".join(player.snapshot["texts"])


def test_the_lines_swap_counts_from_either_side(player):
    player.tap("go_back")
    make_move(player, find_rescue(LOST).moves[0][::-1])
    player.settle()
    promises = "There is a win from here" in " ".join(player.snapshot["texts"])
    follow_hints(player)
    assert promises and player.screen == "won"


def test_the_position_is_shared_as_a_puzzle_that_pays_nothing(player):
    player.tap("share_puzzle")
    player.follow(player.host.clipboard.partition("#")[2])
    assert player.snapshot["title"].startswith("Puzzle")
    assert player.snapshot["board"]["moves_left"] == STAGE.moves - find_rescue(LOST).keep
    follow_hints(player)
    assert (player.snapshot["title"], player.save.stages[STAGE.key].stars) == ("Solved!", 0)
