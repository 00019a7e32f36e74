import json

import pytest

from game.host.events import FileChosen
from game.profile.save import Save, write_save
from tests.desktop_player import Player
from tests.screens.match3.stage_play import play_well


@pytest.fixture
def winner(play):
    player = play("stage=1", calm=True)
    play_well(player)
    player.tap("map", "back", "settings")
    return player


def choose_file(player, data):
    player.tap("import_save")
    player.send(FileChosen("mine.json", data))
    player.settle()


def test_the_language_starts_as_the_browsers_and_a_choice_outlasts_a_reload(play):
    player = play(language="vi", calm=True)
    assert player.widgets["play"]["label"] == "Chơi"
    player.tap("settings", "language")
    player.reload()
    assert player.widgets["play"]["label"] == "Play"


def test_reduced_motion_follows_the_system_until_it_is_switched(play):
    player = play(calm=True)
    player.tap("settings")
    assert player.widgets["reduced_motion"]["checked"]
    player.tap("reduced_motion")
    player.reload()
    assert not player.app.ui.calm


def test_sound_that_is_switched_off_or_turned_right_down_is_not_played(play):
    player = play(calm=True)
    player.tap("settings", "sound")
    player.host.audio.played.clear()
    player.tap("hints")
    assert player.host.audio.played == []
    player.tap("sound")
    player.drag(player.centre("sound_volume"), (0, player.centre("sound_volume")[1]))
    player.host.audio.played.clear()
    player.tap("hints")
    assert (player.widgets["sound_volume"]["value"], player.host.audio.played) == (0, [])


def test_an_exported_save_opens_whole_on_another_device(winner, tmp_path):
    winner.tap("export_save")
    (exported,) = winner.host.downloads.iterdir()
    other = Player(tmp_path / "other", calm=True)
    other.tap("settings")
    choose_file(other, exported.read_bytes())
    other.tap("confirm")
    assert other.save == winner.save


def test_a_file_that_is_no_save_is_refused_and_loses_nothing(winner):
    save = winner.save
    choose_file(winner, b'{"moves": 3}')
    assert winner.screen == "notice"
    assert "mine.json" in winner.snapshot["texts"][0]
    winner.reload()
    assert winner.save == save


def test_a_reset_asks_first(winner):
    winner.tap("reset", "cancel")
    assert winner.save.stages
    winner.tap("reset", "confirm")
    winner.reload()
    assert not winner.save.stages


def test_the_feedback_link_shows_only_when_the_host_has_set_one(play):
    plain = play(calm=True)
    plain.tap("settings")
    assert "feedback" not in plain.widgets
    hosted = play(calm=True, prepare=lambda host: setattr(host, "feedback_url", "https://example.org/say"))
    hosted.tap("settings", "feedback")
    assert hosted.host.opened_url == "https://example.org/say"


def test_a_large_save_in_vietnamese_is_no_larger_once_imported(winner):
    save = json.loads(write_save(winner.save))
    save["drafts"] = {str(number): {"names": {"vi": "ở🍜" * 7000}} for number in range(40)}
    choose_file(winner, json.dumps(save, ensure_ascii=False).encode())
    winner.tap("confirm")
    winner.reload()
    assert (len(winner.save.drafts), list(winner.save.stages)) == (40, ["stage_001"])


def test_a_save_that_would_outgrow_the_limit_when_stored_is_refused_and_loses_nothing(winner):
    save = winner.save
    swelling = '"drafts":{"a":{"b":[' + ",".join(["1e15"] * 200_000) + "]}}"
    choose_file(winner, write_save(Save()).replace('"drafts":{}', swelling).encode())
    winner.tap("confirm")
    assert winner.snapshot["message"] == winner.top.ui.words("save.refused")
    winner.reload()
    assert winner.save == save
