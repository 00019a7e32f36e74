from dataclasses import replace

import pygame
import pytest

from game.host.events import StorageChanged
from game.match3.pieces import FIRECRACKER, ROW_POPPER, SCOOTER, SPECIALS, VOID, Move
from game.profile import boosters
from game.tools.browser.plays import stage_with
from tests.desktop_player import TINY_PHONE
from tests.screens.match3.stage_play import assert_sprites_equal_model, link_to, refuse_writes

STAGE = "stage=14&seed=3"


def illegal_swap(game):
    tiles = game.tiles()
    swaps = (Move((row, column), (row, column + 1)) for row, column in tiles if (row, column + 1) in tiles)
    return next(swap for swap in swaps if not game.is_legal(swap))


@pytest.fixture
def boosted(play):
    player = play(STAGE, calm=True)
    player.tap("pause", "free_boost", "resume")
    return player


def test_a_swipe_and_two_taps_make_the_same_move(play):
    boards = []
    for by_taps in (False, True):
        player = play(STAGE, calm=True)
        move = player.top.game.legal_moves()[0]
        if by_taps:
            player.tap_cell(move.first)
            assert player.snapshot["board"]["selected"] == list(move.first)
            player.tap_cell(move.second)
        else:
            player.swipe(*move)
        boards.append((player.top.game.actions, player.snapshot["board"]["cells"]))
        player.settle()
        player.tap("pause", "restart")
    assert boards[0] == boards[1]
    assert len(boards[0][0]) == 1


def test_an_invalid_swap_bounces_back_and_costs_nothing(play):
    player = play(STAGE)
    before = player.snapshot["board"]
    player.swipe(*illegal_swap(player.top.game))
    assert player.snapshot["busy"]
    player.settle()
    assert player.snapshot["board"] == before
    assert "refuse" in player.host.audio.played
    assert_sprites_equal_model(player.top.view, player.top.game)


@pytest.mark.parametrize(
    ("reach", "second"), [((3, 0), (4, 3)), ((2, 1.9), (4, 3)), ((1.9, -2), (3, 2)), ((-9, 0), (4, 1))]
)
def test_a_long_diagonal_or_outward_drag_is_one_swap_of_neighbours(play, reach, second):
    player = play(link_to(stage_with({(4, 2): ROW_POPPER})))
    start = pygame.Vector2(player.cell_centre((4, 2)))
    player.drag(start, start + pygame.Vector2(reach) * player.snapshot["board"]["rect"][2] / 7)
    player.settle()
    assert list(player.top.game.actions) == [Move((4, 2), second)]


def test_a_drag_off_the_edge_or_into_a_void_swaps_nothing(play):
    player = play(link_to(stage_with({(4, 0): ROW_POPPER, (4, 1): VOID})))
    for target in ((4, -1), (4, 1)):
        player.swipe((4, 0), target)
        player.settle()
    assert not player.top.game.actions


def test_a_swipe_during_an_animation_is_kept(play):
    player = play(link_to(stage_with({(0, 0): ROW_POPPER, (7, 6): ROW_POPPER})))
    player.swipe((0, 0), (0, 1))
    player.swipe((7, 6), (7, 5))
    assert player.top.game.turns_played == 1
    player.settle()
    assert player.top.game.turns_played == 2


def test_a_stage_is_won_by_keys_alone(play):
    player = play(calm=True)
    for keys in (["Tab", "Enter"], ["Enter"]):
        player.press(*keys)
        player.settle()
    while player.screen == "stage":
        player.press("h")
        first, second = player.snapshot["board"]["hint"]
        for target, shift in ((first, False), (second, True)):
            down, across = (end - start for start, end in zip(player.snapshot["board"]["cursor"], target, strict=True))
            arrows = ["ArrowDown"] * down + ["ArrowUp"] * -down + ["ArrowRight"] * across + ["ArrowLeft"] * -across
            player.press(*arrows, shift=shift)
        player.settle()
    assert player.screen == "won"


def test_shrinking_the_window_in_a_cascade_changes_nothing_and_every_cell_can_be_tapped(play):
    player = play("stage=9&seed=1")
    game = player.top.game
    player.swipe(*game.legal_moves()[0])
    player.wait(0.25)
    board = game.board
    player.resize(TINY_PHONE)
    player.settle()
    assert player.snapshot["board"]["cells"] == board
    assert_sprites_equal_model(player.top.view, game)
    assert pygame.FRect((0, 0), TINY_PHONE).contains(player.snapshot["board"]["rect"])
    for cell in game.tiles():
        player.tap_cell(cell)
        assert player.snapshot["board"]["selected"] == list(cell)
        player.press("Escape")


def test_a_dropped_booster_takes_the_cell_and_is_spent_but_costs_no_move(boosted):
    cell, held, moves = min(boosted.top.game.tiles()), boosted.save.boosters[FIRECRACKER], boosted.top.game.moves_left
    boosted.drag(boosted.centre(f"booster_{FIRECRACKER}"), boosted.cell_centre(cell))
    boosted.reload()
    assert boosted.top.game.tiles()[cell].kind == FIRECRACKER
    assert (boosted.save.boosters[FIRECRACKER], boosted.top.game.moves_left) == (held - 1, moves)


@pytest.mark.parametrize("trouble", ["scooter", "off the board", "failed write"])
def test_a_refused_drop_changes_neither_board_nor_belt(boosted, trouble):
    board, belt = boosted.top.game.board, boosted.save.boosters
    scooter = next((row, ids.index(SCOOTER)) for row, ids in enumerate(board) if SCOOTER in ids)
    cell = {"scooter": scooter, "off the board": (-2, 3), "failed write": min(boosted.top.game.tiles())}[trouble]
    if trouble == "failed write":
        refuse_writes(boosted)
    boosted.drag(boosted.centre(f"booster_{FIRECRACKER}"), boosted.cell_centre(cell))
    boosted.settle()
    assert (boosted.snapshot["board"]["cells"], boosted.save.boosters) == (board, belt)
    assert_sprites_equal_model(boosted.top.view, boosted.top.game)


def test_two_tabs_never_spend_one_booster_twice(boosted, play):
    other = play("stage=9", calm=True)
    for cell in sorted(boosted.top.game.tiles())[: boosted.save.boosters[ROW_POPPER]]:
        boosted.drag(boosted.centre(f"booster_{ROW_POPPER}"), boosted.cell_centre(cell))
        boosted.settle()
    board = other.top.game.board
    other.drag(other.centre(f"booster_{ROW_POPPER}"), other.cell_centre(min(other.top.game.tiles())))
    other.send(StorageChanged())
    assert (other.top.game.board, other.save.boosters[ROW_POPPER]) == (board, 0)


def test_the_free_boost_waits_even_when_the_clock_is_set_back(play):
    player = play(calm=True)
    before = player.save.boosters
    player.tap("show_all", "free_boost")
    given = player.save.boosters
    assert all(given[kind] > before.get(kind, 0) for kind in SPECIALS)
    player.host.clock -= 86_400
    player.tap("free_boost")
    assert player.save.boosters == given
    player.host.clock += 3600
    player.tap("free_boost")
    assert player.save.boosters != given


def test_a_waiting_swipe_is_dropped_when_other_dishes_have_taken_its_place(play):
    player = play("stage=8&seed=6")
    player.swipe((6, 4), (6, 5))
    player.swipe((5, 3), (5, 4))
    player.settle()
    player.settle()
    assert player.top.game.turns_played == 1


def test_a_finger_that_went_down_on_a_dish_does_not_move_the_one_that_replaces_it(play):
    player = play("stage=8&seed=6")
    player.swipe((6, 4), (6, 5))
    player.pointer("down", player.cell_centre((5, 3)))
    player.settle()
    assert player.top.game.is_legal(Move((5, 3), (5, 4)))
    player.pointer("up", player.cell_centre((5, 4)))
    player.settle()
    assert player.top.game.turns_played == 1


def test_with_reduced_motion_a_hint_comes_and_stands_still(play):
    player = play("stage=9", calm=True)
    player.wait(6)
    flips = player.host.flips
    player.wait(2)
    assert (bool(player.snapshot["board"]["hint"]), player.host.flips) == (True, flips)


def test_the_free_boost_says_what_it_gave(play):
    player, (each, up_to, _) = play(calm=True), boosters.free_boost()
    nearly_full = dict.fromkeys(SPECIALS, up_to) | {SPECIALS[0]: up_to - 1, SPECIALS[1]: 0}
    player.app.keeper.change(lambda save: replace(save, boosters=nearly_full))
    player.tap("show_all", "free_boost")
    assert player.snapshot["message"] == f"{each + 1} boosters topped up your belt!"
