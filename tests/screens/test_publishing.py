"""Pasting a link into the game, and reporting a problem."""

import re

import pytest

from game.host.events import TextEntered
from game.routing import links, routes
from game.routing.pasted import route_in
from tests.desktop_player import Player
from tests.duel_player import play_duel
from tests.screens.match3.stage_play import play_well, small_stage

CODE = links.pack(small_stage(name="Mine"))


def paste(player, text):
    player.tap("settings", "open_link")
    player.send(TextEntered(text))
    player.settle()


def report(player):
    player.reload()
    player.follow("")
    player.tap("settings", "report", "copy")
    assert player.host.announcements[-1] == "The report is copied."
    return player.host.clipboard


@pytest.mark.parametrize(
    ("text", "route"),
    [
        ("https://other.example/game/?v=2#stage=7&seed=42", routes.CampaignStage(7, 42)),
        ("We are #1! Try <https://example.org/#pack=hue&amp;stage=2>. Go", routes.CampaignStage(2, pack="hue")),
        ("Thử đi: https://example.org/%23run%3D7.", routes.NewRun(7)),
        (" stage=3\n", routes.CampaignStage(3)),
        ("0123456789ABCDEF", routes.Stall("invite", "0123456789abcdef", online=True)),
        ("0123456789abcdef0123", routes.Stall("watch", "0123456789abcdef0123", online=True)),
        ("https://example.org/", None),
        ("#" * 20_000, None),
    ],
    ids=lambda value: str(value)[:30],
)
def test_the_link_is_found_in_what_was_pasted(text, route):
    assert route_in(text) == route


@pytest.mark.parametrize("text", [CODE, f"#custom={CODE} is fun", f"a.org/#custom={CODE[:60]}\r\n{CODE[60:]}"])
def test_a_pasted_stage_opens(play, text):
    player = play(calm=True)
    paste(player, text)
    assert player.top.game.stage.name == "Mine"


def test_a_paste_that_is_no_link_or_a_cut_one_says_so(play):
    player = play(calm=True)
    paste(player, "good evening")
    assert (player.screen, "no Pho Logic link" in player.host.announcements[-1]) == ("settings", True)
    player.tap("close")
    paste(player, f"#custom={CODE[:-12]}")
    assert player.snapshot["title"] == "Cannot open this link"


@pytest.mark.parametrize("moves", [2, 999])
def test_a_report_replays_the_last_game_whether_it_has_ended_or_not(play, moves):
    player = play("stage=7&seed=1", calm=True)
    play_well(player, 1)
    player.follow("stage=1&seed=1")
    game = player.top.game
    play_well(player, moves)
    player.follow("stage=2")  # only looked at
    replayed = route_in(report(player)).game
    assert (replayed.stage.number, replayed.actions, replayed.score) == (1, game.actions, game.score)


def test_a_reported_duel_is_watched_on_another_device_and_leaves_its_save_alone(play, tmp_path):
    player = play("duel=easy&seed=7", calm=True)
    title = play_duel(player)["title"]
    reader = Player(tmp_path / "reader", calm=True)
    before = reader.save
    paste(reader, report(player))
    while reader.screen != "duel_over":
        reader.settle()
    assert (reader.snapshot["title"], reader.save) == (title, before)


def test_a_report_needs_no_game_and_no_feedback_address(play):
    player = play(calm=True)
    assert "Last game" not in report(player) and "feedback" not in player.widgets
    player.follow("run=7")
    player.tap("take")
    assert re.search(r'Last game \(run\): \{.*"seed":"?7', report(player))
    player.tap("save_file")
    assert (player.host.downloads / "pho-logic-report-2026-09-25.txt").read_text("utf-8") == player.host.clipboard
