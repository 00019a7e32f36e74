import json
import shutil

import pytest

from game.core.paths import STAGES
from game.host.events import Back, Link, StorageChanged
from game.match3.game import Game
from game.match3.stage_file import load_stage
from tests.content import LAST_STAGE
from tests.screens.match3.stage_play import link_to, play_well, refuse_writes, small_stage


@pytest.fixture
def stages(tmp_path):
    (tmp_path / "stages").mkdir()
    return tmp_path / "stages"


def add_stages(folder, count):
    for number in range(1, count + 1):
        (folder / f"stage_{number:03}.json").write_text(json.dumps(small_stage()))


def test_a_won_stage_is_cleared_after_a_reload(play):
    player = play("map=1")
    player.tap("stage_1")
    play_well(player)
    assert player.screen == "won"
    player.reload()
    player.tap("play", "side_road")
    assert player.save.stages["stage_001"].cleared
    assert "star" in player.widgets["stage_1"]["label"]
    assert f"1 / {len(player.app.campaign.side_road.entries)}" in " ".join(player.snapshot["texts"])


def test_next_leads_through_the_pages_and_the_last_stage_has_none(play, stages):
    add_stages(stages, 6)
    player = play("stage=5", stages=stages, calm=True)
    play_well(player)
    player.tap("next")
    assert player.host.place == "stage=6"
    play_well(player)
    assert "next" not in player.widgets
    player.tap("done")
    assert [name for name in player.widgets if name.startswith("stage_")] == ["stage_6"]


def test_running_out_of_moves_loses_and_retry_deals_again(play):
    player = play(link_to(small_stage(moves=1, objectives=[{"type": "collect", "tileId": 1, "target": 500}])))
    play_well(player)
    assert player.screen == "lost"
    player.tap("retry")
    assert (player.screen, player.snapshot["board"]["moves_left"]) == ("stage", 1)


def test_a_reload_resumes_even_during_an_animation(play):
    player = play("stage=9")
    move = player.top.game.legal_moves()[0]
    player.swipe(*move)
    assert player.snapshot["busy"]
    board, score = player.top.game.board, player.top.game.score
    player.reload()
    assert (player.snapshot["board"]["cells"], player.snapshot["board"]["score"]) == (board, score)


def test_the_menu_offers_the_game_in_progress(play):
    first = play("stage=9")
    play_well(first, moves=1)
    board = first.snapshot["board"]["cells"]
    second = play()
    second.tap("resume")
    assert second.snapshot["board"]["cells"] == board


def test_a_seeded_link_deals_what_the_engine_deals(play):
    assert play("stage=7&seed=42").snapshot["board"]["cells"] == Game(load_stage(STAGES / "stage_007.json"), 42).board


@pytest.mark.parametrize(
    "link", ["stage=0", f"stage={LAST_STAGE + 1}", "stage=x", "stage=3&seed=x", "stage=" + "9" * 5000, "%", "a=b"]
)
def test_a_link_that_makes_no_sense_opens_the_menu(play, link):
    assert play(link).screen == "menu"


def test_pause_is_the_only_way_out_and_back_walks_up_the_screens(play):
    player = play("stage=9")
    assert {name for name in player.widgets if not name.startswith("booster_")} == {"pause", "hint"}
    for screen in ("pause", "stage", "pause"):
        player.send(Back())
        player.settle()
        assert player.screen == screen
    player.tap("map")
    player.send(Back())
    player.settle()
    assert player.screen == "menu"


def test_a_bad_stage_file_shows_its_problems_and_leaves_the_others_playable(play, stages):
    add_stages(stages, 3)
    (stages / "stage_002.json").write_text(json.dumps(small_stage(moves=0, tiles="none")))
    player = play(stages=stages)
    player.tap("play", "stage_2")
    assert player.screen == "notice"
    assert "stage_002.json: moves" in player.snapshot["texts"][0]
    assert "stage_002.json: tiles" in player.snapshot["texts"][0]
    player.tap("ok", "stage_3")
    assert player.screen == "stage"


def test_a_campaign_ten_times_as_long_has_pages_for_all(play, stages):
    for number in range(1, 501):
        shutil.copy(STAGES / "stage_001.json", stages / f"stage_{number:03}.json")
    player = play("stage=500", stages=stages, calm=True)
    player.tap("pause", "map")
    assert "stage_500" in player.widgets
    assert "next_page" not in player.widgets
    assert not player.cut_texts


def test_a_game_plays_on_when_the_storage_is_full_and_says_so(play):
    player = play("stage=9", calm=True)
    refuse_writes(player)
    play_well(player, moves=1)
    assert player.top.game.turns_played == 1
    assert player.snapshot["message"] == player.app.ui.words("save.not_kept")


def test_two_tabs_keep_each_others_wins(play, stages):
    add_stages(stages, 2)
    first, second = (play(stages=stages, calm=True) for _ in range(2))
    for player, link in ((first, "stage=1"), (second, "stage=2")):
        player.send(Link(link))
        player.settle()
    play_well(first)
    play_well(second)
    first.send(StorageChanged())
    assert all(first.save.stages[key].cleared for key in ("stage_001", "stage_002"))


def test_the_market_is_complete_when_every_stage_is_cleared_in_whatever_order(play, stages):
    add_stages(stages, 2)
    player, titles = play(stages=stages, calm=True), []
    for link in ("stage=2", "stage=1"):
        player.follow(link)
        play_well(player)
        titles.append(player.snapshot["title"])
    assert [title == "Market complete!" for title in titles] == [False, True]


def test_start_again_follows_a_change_of_rules(play):
    player = play("stage=9", calm=True)
    play_well(player, moves=1)
    player.tap("pause", "settings", "festival_rules", "close", "restart")
    assert (player.top.game.stage.rules, player.top.game.turns_played) == ("festival", 0)
