"""The journey's belt, and the head start."""

from functools import partial

import pytest

from game.match3.pieces import TOOLS, Tool
from game.profile.journey import give_tool
from tests.screens.match3.stage_play import assert_sprites_equal_model, play_well, refuse_writes

STAGE = "stage=62&seed=1"  # with a cart at 5,1


@pytest.fixture
def player(play):
    player = play()
    for kind in TOOLS:
        player.app.keeper.change(partial(give_tool, kind=kind))
    player.follow(STAGE)
    return player


def two_unlike(player):
    cells = player.snapshot["board"]["cells"]
    return (1, 0), next((3, column) for column in range(7, 0, -1) if cells[3][column] != cells[1][0])


@pytest.mark.parametrize("way", ["taps", "drag", "keys"])
@pytest.mark.parametrize("kind", TOOLS)
def test_a_tool_is_paid_for_costs_no_move_and_outlasts_a_reload(player, kind, way):
    cells, moves = two_unlike(player)[: 1 + (kind == "chopsticks")], player.top.game.moves_left
    if way == "keys":
        player.press(str(TOOLS.index(kind) + 1))
    elif way == "taps":
        player.tap(f"tool_{kind}")
    for cell in cells:
        if way == "keys":
            player.top.move_cursor(cell)
            player.press("Enter")
        elif way == "drag" and cell == cells[0]:
            player.drag(player.centre(f"tool_{kind}"), player.cell_centre(cell))
        else:
            player.tap_cell(cell)
    player.settle()
    assert_sprites_equal_model(player.top.view, player.top.game)
    player.reload()
    game = player.top.game
    assert (game.actions, game.moves_left, player.save.journey.tools[kind]) == ([Tool(kind, *cells)], moves, 0)


def test_a_tool_that_would_do_nothing_or_cannot_be_saved_is_not_spent(player):
    player.tap("tool_chopsticks")
    for cell in ((1, 0), (5, 1)):
        player.tap_cell(cell)
    assert "two different tiles" in player.snapshot["message"]
    refuse_writes(player)
    player.tap("tool_ladle")
    player.tap_cell((1, 0))
    assert (player.top.game.actions, player.save.journey.tools) == ([], dict.fromkeys(TOOLS, 1))


def test_the_road_has_no_free_boosters_and_no_belt_before_the_first_tool(play):
    player = play(STAGE, calm=True)
    assert player.widgets.keys() == {"hint", "pause"}
    player.tap("pause")
    assert "free_boost" not in player.widgets


def test_a_win_gives_a_head_start_which_starting_again_ends_and_a_seeded_link_never_has(play):
    player = play("stage=51&seed=1", calm=True)
    play_well(player)
    player.follow("stage=57&seed=1")
    assert not player.top.game.gifts
    player.follow("stage=56")
    assert len(player.top.game.gifts) == 1
    play_well(player, moves=1)
    player.tap("pause")
    assert "ends that run" in " ".join(player.snapshot["texts"])
    player.tap("restart")
    assert (player.top.game.gifts, player.save.journey.streak) == ([], 0)
