"""The daily puzzle, endless play, replays and the links that carry them."""

import base64
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.checked import ContentError
from game.host.events import Link
from game.match3.bots import greedy_move, play_out
from game.match3.daily import daily_puzzle
from game.routing import links
from tests.desktop_player import Player
from tests.screens.match3.stage_play import link_to, make_move, play_well, small_stage

DAY = 86_400


def solve_daily(player):
    player.follow("daily")
    for move in play_out(*daily_puzzle(player.host.today()), greedy_move).actions:
        player.top.act(move)
        while player.top.busy:
            player.top.update(0.05)
    player.settle()


def code_of(data):
    return base64.urlsafe_b64encode(zlib.compress(data, 9)).decode()


def test_the_daily_puzzle_is_winnable_has_no_boosters_and_keeps_a_streak(play):
    player = play(calm=True)
    for streak, days_later in ((1, 0), (2, 1), (1, 2)):
        player.host.clock += days_later * DAY
        solve_daily(player)
        assert (player.screen, player.save.daily.streak) == ("won", streak)
        assert not player.cut_texts
        player.tap("copy_result")
        assert player.host.today() in player.host.clipboard
        assert player.host.clipboard.endswith("#daily")
        player.tap("map")
    player.tap("daily")
    assert set(player.widgets) == {"pause", "hint"}


def test_endless_play_has_no_move_limit_and_keeps_the_best_score(play):
    player = play("endless", calm=True)
    play_well(player, moves=3)
    score = player.snapshot["board"]["score"]
    player.tap("pause", "finish", "retry")
    assert (player.snapshot["board"]["score"], player.save.endless_best) == (0, score)
    assert score > 0


def test_a_shared_game_plays_out_the_same_and_leaves_the_watchers_save_alone(play, tmp_path):
    player = play("stage=1", calm=True)
    player.tap("pause", "free_boost", "resume")
    player.drag(player.centre("booster_101"), player.cell_centre(max(player.top.game.tiles())))
    player.settle()
    assert player.top.game.boosters_used
    play_well(player)
    ending = player.snapshot["board"]
    player.tap("share")
    watcher = Player(tmp_path / "other", player.host.clipboard.partition("#")[2], calm=True)
    untouched = watcher.save
    watcher.tap("fast")
    make_move(watcher, watcher.top.game.legal_moves()[-1])
    while watcher.screen == "replay":
        watcher.frame(0.05)
    assert (watcher.snapshot["board"]["cells"], watcher.snapshot["board"]["score"]) == (
        ending["cells"],
        ending["score"],
    )
    assert watcher.save == untouched


@pytest.mark.parametrize("kind", ["custom", "replay"])
@pytest.mark.parametrize(
    ("code", "cause"),
    [
        (links.pack(small_stage())[:-12], "is cut short"),
        ("not*base64", "is damaged"),
        ("phở-bò-tái", "is damaged"),
        ("A" * 20_000, "over the limit"),
        (code_of(b" " * 8_000_000), "over the limit"),
        (code_of(b"[" * 40_000), "nested too deeply"),
        (code_of(b"[]"), "this is not a"),
    ],
    ids=["cut", "mangled", "letters", "long", "bomb", "deep", "list"],
)
def test_a_bad_link_says_why_over_the_game_in_progress_and_changes_nothing(play, kind, code, cause):
    player = play("stage=9", calm=True)
    save, board = player.save, player.snapshot["board"]["cells"]
    player.send(Link(f"{kind}={code}"))
    player.settle()
    assert cause in player.snapshot["texts"][0]
    player.tap("ok")
    assert (player.save, player.snapshot["board"]["cells"]) == (save, board)


@pytest.mark.parametrize("name", ["<img src=x onerror=alert(1)>", "{name} {0} %s", "Phở 🍜 ‮", "W" * 120])
def test_a_stages_name_is_only_ever_text(play, name):
    player = play(link_to(small_stage(name=name)), calm=True)
    assert player.snapshot["title"] == name
    play_well(player)
    player.tap("watch")
    assert name in player.snapshot["title"]


@given(st.text() | st.binary().map(code_of))
def test_any_code_gives_a_document_or_a_message(code):
    try:
        assert links.unpack(code).file == "link"
    except ContentError as error:
        assert error.problems[0].file == "link"


def test_at_midnight_the_menus_tick_goes_and_again_deals_the_new_days_puzzle(play):
    player = play(calm=True)
    solve_daily(player)
    menu = play(calm=True)
    assert menu.top.sheet["daily_done"].visible
    for each in (player, menu):
        each.host.clock += DAY
        each.frame()
    assert not menu.top.sheet["daily_done"].visible
    player.tap("retry")
    assert player.host.today() in player.snapshot["title"]


def serve(player, orders):
    while player.top.game.orders_served < orders:
        play_well(player, moves=1)


def test_a_resumed_endless_run_that_beat_the_best_says_so_and_a_lesser_one_does_not(play):
    player = play("endless", calm=True)
    serve(player, 1)
    player.tap("pause", "finish")
    for orders, is_best in ((2, True), (1, False)):
        player.tap("retry")
        serve(player, orders)
        player.reload()
        player.tap("pause", "finish")
        assert ("A new best!" in " ".join(player.snapshot["texts"])) == is_best


@pytest.mark.parametrize("link", ["stage=1", link_to(small_stage()), "endless"], ids=["campaign", "shared", "endless"])
def test_the_watcher_of_a_replay_can_play_that_deal(play, tmp_path, link):
    player = play(link, calm=True)
    dealt = player.snapshot["board"]["cells"]
    play_well(player, moves=2 if link == "endless" else 999)
    player.tap(*("pause", "finish") * (link == "endless"), "share")
    watcher = Player(tmp_path / "other", player.host.clipboard.partition("#")[2], calm=True)
    while watcher.screen == "replay":
        watcher.frame(0.05)
    watcher.settle()
    watcher.tap("retry")
    watcher.reload()
    assert (watcher.screen, watcher.snapshot["board"]["cells"]) == ("stage", dealt)
