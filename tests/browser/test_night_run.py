"""The Night Run on the real build, and its engine in WebAssembly."""

import json

import pytest
from playwright.sync_api import expect

from game.core.checked import Field
from game.core.paths import ROOT
from game.run import saving
from game.tools.bench.frames import FILL_ONE_PIXEL
from game.tools.browser.plays import HURRY, play_fight, play_fight_turn, tap
from game.tools.runtime.stock import stock_runtime
from game.tools.runtime.trim import run_script
from game.tools.support.files import read_files, write_files
from tests.browser.test_match3 import assert_accessible

ENGINE = ("game/**/*.py", "assets/run/*", "assets/cards/**/*", "assets/texts/**/*", "assets/tuning/*")
WHOLE_RUNS = """
import json, sys
sys.path.insert(0, ".")
from game.core.chance import Chance
from game.run import saving
from game.run.run import Run
from game.tools.night_run.bots import greedy_action

runs = [Run(seed, level) for seed, level in ((7, 1), (20270101, 1), (2**53 + 1, 5))]
for run in runs:
    chance = Chance(1)
    while not run.is_over:
        run.apply(greedy_action(run, chance))
with open("runs.json", "w") as file:
    json.dump([saving.to_json(run) for run in runs], file)
"""


def saved_run(game):
    return json.loads(game.page.evaluate("localStorage['pho-logic.save']"))["night"]["run"]


@pytest.mark.parametrize("painter", ["gpu", "surface"])
@pytest.mark.slow
def test_a_link_is_played_through_a_fight_and_its_reward_with_a_reload_in_each(new_game, site_url, painter):
    game = new_game(init_script=f"{{{FILL_ONE_PIXEL}}};{HURRY}", touch=painter == "gpu")
    game.open(f"{site_url}?painter={painter}#run=7")
    assert game.wait_for("run_start")["painter"] == painter
    assert tap(game, "offer_1", "take")["screen"] == "street"
    assert_accessible(game)
    assert tap(game, "stop_0_0", "go")["screen"] == "fight"
    before = play_fight_turn(game)
    game.reload()
    resumed = game.wait_for("fight")
    assert (resumed["board"]["cells"], resumed["fight"]) == (before["board"]["cells"], before["fight"])

    reward = play_fight(game)
    assert reward["screen"] == "reward"
    assert_accessible(game)
    game.reload()
    assert game.wait_for("reward")["widgets"] == reward["widgets"]
    assert tap(game, "offer_2", "take")["screen"] == "street"

    played = saved_run(game)
    assert (len(played["team"]), played["actions"][-1]) == (3, "t2")
    assert saving.to_json(saving.replay(Field(played, "the browser's run"))) == played


@pytest.mark.slow
def test_without_its_code_the_run_stays_shut_and_the_next_try_opens_it(new_game, site_url, cdn):
    game = new_game(reduced_motion=True)
    game.page.route("**/code/late.*", lambda route: route.abort())
    game.open(f"{site_url}#night")
    if not cdn:  # Pygbag's own archive holds all the code
        game.wait_for("menu")
        expect(game.page.get_by_text("could not be downloaded").first).to_be_attached()
        game.page.unroute("**/code/late.*")
        game.errors.clear()
        tap(game, "show_all", "night")
    game.wait_for("night")
    assert not any("python_spare" in url for url in game.requests)


def test_a_seed_and_its_actions_give_the_same_run_on_the_desktop_and_in_webassembly(tmp_path):
    script, runtime, outcome = tmp_path / "whole_runs.py", stock_runtime(), tmp_path / "runs.json"
    write_files(tmp_path, read_files(ROOT, *ENGINE) | {script.name: WHOLE_RUNS.encode()})
    run_script(runtime, runtime / "python_stdlib.zip", script, tmp_path)
    runs = json.loads(outcome.read_bytes())
    assert sum(run["tally"]["swaps"] for run in runs) > 50
    assert [saving.to_json(saving.replay(Field(run, outcome.name))) for run in runs] == runs
