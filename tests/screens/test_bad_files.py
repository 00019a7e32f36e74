"""What a player is told of a file, a link or a name that is wrong."""

import json

import pygame
import pytest

from game.core.checked import ContentWarning
from game.core.paths import ROOT
from game.host.events import FileChosen, TextEntered
from game.routing import links
from tests.screens.match3.stage_play import link_to, small_stage

SAVE = (ROOT / "tests/profile/saves/version_2.json").read_bytes()
PICTURE = b"\x89PNG\r\n\x1a\n\0\0"


def file_of(**changes):
    return json.dumps(small_stage(**changes)).encode()


def give(player, event):
    player.send(event)
    player.settle()
    return " ".join(player.snapshot["texts"])


@pytest.mark.parametrize(
    ("place", "data", "cause"),
    [
        ("workshop", file_of(moves="many"), 'moves: phải là số nguyên từ 1 đến 1000000000, không phải "many"'),
        ("workshop", b'{"moves": 3,}', "dòng 1, cột 12: không đúng dạng JSON: hãy xóa dấu phẩy sau mục cuối cùng"),
        ("workshop", PICTURE, "đây không phải là tệp màn chơi"),
        ("workshop", SAVE, "đây không phải là tệp màn chơi, mà là bản lưu Pho Logic"),
        ("settings", PICTURE, "đây không phải là bản lưu Pho Logic"),
        ("settings", file_of(), "đây không phải là bản lưu Pho Logic, mà là tệp màn chơi"),
    ],
    ids=["value", "comma", "picture as stage", "save as stage", "picture as save", "stage as save"],
)
def test_a_vietnamese_player_reads_the_cause_in_vietnamese(play, place, data, cause):
    player = play(language="vi", calm=True)
    player.tap("show_all", place)
    assert f"mine.json: {cause}" in give(player, FileChosen("mine.json", data))
    assert not player.cut_texts


def test_a_link_of_the_wrong_kind_says_what_it_holds(play):
    player = play(f"replay={links.pack(small_stage())}", language="vi", calm=True)
    assert "liên kết: đây không phải là bản xem lại một ván, mà là tệp màn chơi" in player.snapshot["texts"][0]


def test_a_stage_with_a_misspelt_key_is_imported_and_the_key_is_named(play):
    player = play(calm=True)
    player.tap("show_all", "workshop")
    assert 'Rules: is ignored; did you mean "rules"?' in give(
        player, FileChosen("mine.json", file_of(Rules="festival"))
    )
    player.tap("ok")
    assert (player.screen, len(player.save.drafts)) == ("editor", 1)


def test_a_stage_on_the_map_with_a_misspelt_key_is_played_and_the_key_is_named(play, tmp_path):
    (tmp_path / "stage_001.json").write_bytes(file_of(Rules="festival"))
    with pytest.warns(ContentWarning):
        player = play("stage=1", calm=True, stages=tmp_path)
    assert (player.screen, 'did you mean "rules"?' in player.snapshot["message"]) == ("stage", True)


def test_an_imported_name_is_kept_whole_but_one_like_it_cannot_be_typed(play):
    player = play(calm=True)
    player.tap("show_all", "workshop")
    assert "cannot draw" in give(player, FileChosen("mine.json", file_of(name="Phở 🍜")))
    player.tap("ok", "rename")
    assert "cannot draw" in give(player, TextEntered("夜市"))
    assert [draft["name"] for draft in player.save.drafts.values()] == ["Phở 🍜"]


def test_a_name_from_a_link_is_drawn_without_boxes(play):
    def picture(name):
        player = play(link_to(small_stage(name=name)), calm=True)
        return pygame.image.tobytes(player.picture(), "RGB")

    assert picture("Pho\u031b\u0309 夜市 🍜") == picture("Phở ??") != picture("Phở")


def test_a_stage_too_long_to_rate_is_not_called_unbeaten(play, monkeypatch):
    monkeypatch.setattr("game.match3.rating.BUDGET", 500)
    player = play(calm=True)
    player.tap("show_all", "workshop")
    give(
        player,
        FileChosen("a.json", file_of(moves=10**9, objectives=[{"type": "collect", "tileId": 1, "target": 10**9}])),
    )
    player.tap("rate")
    while player.top.verdict.is_rating:
        player.frame()
    assert "could not finish" in player.top.verdict.text(player.top.ui.words)
