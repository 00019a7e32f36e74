"""A reload opens the screen that was showing."""

import pytest

from game.core.paths import STAGES
from game.match3.bots import greedy_move, play_out
from game.match3.record import to_record
from game.match3.stage_file import load_stage
from game.routing import links
from game.routing.addresses import address_of, route_of
from tests.screens.match3.stage_play import link_to, play_well, small_stage
from tests.screens.tour import tour

REPLAY = "replay=" + links.pack(to_record(play_out(load_stage(STAGES / "stage_001.json"), 5, greedy_move)))
# These follow the end of a game, a pack, a tale or a night, which is in the save by then.
RESULTS = ("won", "duel_over", "pulls", "tale_told", "dawn")


def test_every_screen_of_the_tour_is_found_again_at_its_address(play, tmp_path):
    player = play(calm=True)
    for stop in tour(player):
        if stop not in RESULTS:
            twin = player.twin(tmp_path / stop)
            assert (twin.app.director.base.name, twin.host.place) == (player.app.director.base.name, player.host.place)


def test_the_map_opens_again_at_its_page(play):
    player = play("map=1", calm=True)
    player.tap("next_page")
    player.reload()
    assert (player.host.place, "stage_6" in player.widgets) == ("map=2", True)


def test_a_replay_keeps_its_link_while_it_plays_and_after_it_ends(play):
    player = play(REPLAY, calm=True)
    player.reload()
    assert player.screen == "replay"
    while player.screen == "replay":
        player.frame(0.05)
    player.reload()
    assert (player.screen, player.host.place) == ("replay", REPLAY)


def test_a_shared_stage_keeps_its_link_after_it_is_won(play):
    player = play(link_to(small_stage()), calm=True)
    play_well(player)
    player.reload()
    assert (player.screen, len(player.snapshot["board"]["cells"])) == ("stage", 5)


def test_a_test_play_is_resumed_and_still_leads_back_to_its_editor(play):
    player = play("workshop", calm=True)
    player.tap("new", "play")
    play_well(player, moves=1)
    board = player.snapshot["board"]["cells"]
    player.reload()
    assert player.snapshot["board"]["cells"] == board
    player.tap("pause", "map")
    assert player.screen == "editor"


@pytest.mark.parametrize(
    ("link", "screen"), [("editor=gone", "workshop"), ("editor=gone&play", "workshop"), ("map=999", "map")]
)
def test_an_address_of_what_is_not_there_opens_the_nearest_screen(play, link, screen):
    assert play(link, calm=True).screen == screen


@pytest.mark.parametrize(
    "address",
    [
        *("", "help", "map=3", "stage=7", "stage=7&seed=42", "daily", "endless", "workshop", "editor=a1"),
        *("editor=a1&play", "mantimon", "mantimon=builder:a1", "duel", "duel=easy", "duel=easy&seed=7", "puzzle=x"),
        *("road", "road=wharf", "side", "side=6", "orders", "album", "ending", "keeper=wharf"),
        *("online", "online=shop:lan_cub", "invite=abc"),
    ],
)
def test_an_address_names_a_route_that_is_written_as_that_address(address):
    assert address_of(route_of(address)) == address
