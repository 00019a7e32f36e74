"""A game or duel that has been begun is kept until it ends, whatever else is opened meanwhile."""

import json
from pathlib import Path

from game.profile import unfinished
from game.routing import links
from tests.duel_player import play_duel
from tests.screens.match3.stage_play import link_to, long_stage, play_well

DAY = 86_400
RELEASED = Path(__file__).parents[1] / "profile" / "saves" / "version_2.json"


def begin(player, link):
    player.follow(link)
    play_well(player, moves=1)
    return board(player)


def board(player):
    return player.snapshot["board"]["cells"], player.snapshot["board"]["score"]


def test_looking_at_stages_pushes_no_game_out_and_is_not_offered_to_continue(play):
    player = play(calm=True)
    begun = {link: begin(player, link) for link in ("stage=1", "endless")}
    for number in range(2, 14):
        player.follow(f"stage={number}")
    player.follow("")
    assert player.widgets["resume"]["label"] == "Continue side stage 1"
    for link, left in begun.items():
        player.follow(link)
        assert board(player) == left


def test_a_deal_that_was_only_looked_at_outlasts_a_reload(play):
    player = play(calm=True)
    player.follow("endless")
    player.follow("stage=9")
    dealt = board(player)
    player.reload()
    assert board(player) == dealt
    player.follow("")
    assert "resume" not in player.widgets


def test_shared_stages_a_test_play_and_another_seed_each_have_their_own_game(play):
    player = play("workshop", calm=True)
    player.tap("new", "play")
    places = [link_to(long_stage()), link_to(long_stage(moves=31)), player.host.place, "stage=8", "stage=8&seed=2"]
    begun = {link: begin(player, link) for link in places}
    player.reload()
    assert board(player) == begun["stage=8&seed=2"]
    for link in reversed(places):
        player.follow(link)
        assert board(player) == begun[link]
    player.follow("")
    player.tap("resume")
    assert board(player) == begun[places[0]]


def test_a_win_beside_the_game_in_progress_counts_and_leaves_that_game_alone(play):
    player = play(calm=True)
    left = begin(player, "stage=1&seed=1")
    player.follow("stage=1&seed=2")
    play_well(player)
    player.tap("map", "stage_1")
    assert (board(player), player.save.stages["stage_001"].cleared) == (left, True)


def test_a_shared_stage_in_the_released_slot_resumes_from_its_link(play):
    first = play(calm=True)
    left = begin(first, link_to(long_stage()))
    save = json.loads(RELEASED.read_bytes()) | {"games": {"custom": [*first.save.games.values()][-1]}}
    first.host.storage.write("save", json.dumps(save))
    assert board(play(link_to(long_stage()), calm=True)) == left


def test_a_half_played_daily_outlasts_midnight_and_says_so(play):
    player = play(calm=True)
    left, yesterday = begin(player, "daily"), player.host.today()
    player.host.clock += DAY
    player.reload()
    assert (board(player), player.snapshot["message"]) == (left, player.top.ui.words("daily.earlier"))
    assert yesterday in player.snapshot["title"]
    player.tap("pause")
    assert player.widgets["restart"]["label"] == "Today’s puzzle"
    player.tap("restart")
    assert player.host.today() in player.snapshot["title"]


def test_at_the_limit_the_player_is_told_before_the_oldest_game_goes(play, monkeypatch):
    monkeypatch.setattr(unfinished, "GAMES_KEPT", 2)
    player = play(calm=True)
    for link in ("stage=7", "stage=8"):
        begin(player, link)
    player.follow("stage=9")
    assert player.snapshot["message"] == player.top.ui.words("save.crowded")
    assert unfinished.played_games(player.save) == ["stage_007", "stage_008"]
    play_well(player, moves=1)
    assert unfinished.played_games(player.save) == ["stage_008", "stage_009"]


def test_each_linked_duel_and_each_puzzle_has_its_own_place(play):
    player, begun = play(calm=True), {}
    for link in ("duel=easy&seed=7", "duel=easy&seed=8"):
        player.follow(link)
        begun[link] = play_duel(player, lambda now: now["duel"]["turn"] > 1)["duel"]
    player.follow("puzzle=one_more_ember")
    player.tap("hint", "hint", "ok")
    for link in ("puzzle=bronze_rhythm", *(f"duel=easy&seed={seed}" for seed in range(5))):
        player.follow(link)
    for link, left in begun.items():
        player.follow(link)
        assert player.snapshot["duel"] == left
    player.follow("puzzle=one_more_ember")
    assert player.top.session.hints_taken == 1


def test_a_stage_that_no_link_could_hold_is_not_copied_as_one(play, monkeypatch):
    player = play("workshop", calm=True)
    monkeypatch.setattr(links, "LONGEST_CODE", 50)
    player.tap("new", "share")
    assert (player.host.clipboard, player.snapshot["message"]) == ("", player.top.ui.words("link.too_large"))
