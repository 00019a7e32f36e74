"""The journey in Chromium, by real taps."""

import pytest

from game.match3.bots import greedy_move, play_out
from game.match3.rescue import find_rescue
from game.tools.browser.plays import HURRY, follow, make_move, play_hint, play_to_the_end, tap
from game.tools.commands.stage_argument import find_stage
from game.tools.site.assemble import FAR_ART


def far_art(game):
    return [url for url in game.requests if any(name in url for name in FAR_ART)]


@pytest.mark.slow
def test_a_new_player_lights_the_first_stall_and_only_that_districts_art_is_fetched(open_game):
    game = open_game(init_script=HURRY)
    game.wait_for("menu")
    assert tap(game, "play")["screen"] == "stage"
    assert not far_art(game)
    assert play_to_the_end(game)["screen"] == "won"
    tap(game, "next")
    game.page.wait_for_function("phoLogic.snapshot().texts.join().includes('1 of 5 stalls')")
    assert {url.split("/")[-1].rsplit("_", 1)[0] for url in far_art(game)} == {"district_star_lane", "boss_moth"}


@pytest.mark.slow
def test_a_lost_game_is_won_at_its_second_chance_as_the_desktop_found_it(open_game):
    games = (play_out(find_stage("82"), seed, greedy_move) for seed in range(40))
    lost = next(game for game in games if game.status == "lost" and find_rescue(game))
    game = open_game(f"stage=82&seed={lost.seed}", init_script=HURRY)
    game.wait_for("stage")
    for move in lost.actions:
        make_move(game, *move)
    game.wait_for("lost")
    assert tap(game, "go_back")["board"]["moves_left"] == lost.stage.moves - find_rescue(lost).keep
    assert "cleared with 1 star" in play_to_the_end(game)["texts"]


@pytest.mark.slow
def test_the_last_boss_acts_in_webassembly_as_on_the_desktop(open_game):
    game = open_game(init_script=HURRY)
    game.wait_for("menu")
    follow(game, "stage=150&seed=1", "stage")
    model = play_out(find_stage("150"), 1, greedy_move)
    again = model.restarted()
    for move in model.actions[:6]:
        again.play(move)
        assert make_move(game, *move)["board"]["cells"] == again.board
    assert play_hint(game)["board"]["moves_left"] == again.moves_left - 1
