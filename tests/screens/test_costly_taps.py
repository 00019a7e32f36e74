"""Nothing is spent or destroyed by a finger, or a key, that was already tapping."""

import itertools

import pygame
import pytest

from game.host.events import Back
from game.profile.holdings import earn
from tests.desktop_player import DESKTOP, PHONE, PORTAL, SMALL_PHONE, TABLET, TINY_PHONE
from tests.screens.match3.stage_play import play_well


def at_the_shop(play, size=SMALL_PHONE):
    player = play("mantimon", size=size, calm=True)
    player.tap("take", "close")
    player.change_holdings(lambda holdings: earn(holdings, 1000))
    player.tap("shop")
    return player


def rect(player, widget_id):
    return pygame.FRect(player.widgets[widget_id]["rect"])


@pytest.mark.parametrize("size", [TINY_PHONE, PHONE, TABLET, PORTAL, DESKTOP])
def test_however_slowly_a_pack_is_tapped_through_the_finger_never_meets_a_button_that_buys(play, size):
    player = at_the_shop(play, size)
    buy = rect(player, "buy")
    player.tap("buy")
    tapped = [rect(player, "reveal"), rect(player, "skip")]
    player.tap("skip")
    for before, after in itertools.product([buy, *tapped], ("again", "done")):
        assert not before.colliderect(rect(player, after)), after


def test_pressing_enter_over_and_over_buys_one_pack(play):
    player = at_the_shop(play)
    player.press("Tab")
    for _ in range(60):
        player.press("Enter")
        player.wait(0.2)
    assert player.save.mantimon.statistics.packs == 1


def test_a_double_tap_on_delete_does_not_answer_its_question(play):
    player = play("workshop", calm=True)
    for _ in range(6):
        player.tap("new", "back")
    player.tap("delete_6")
    both = rect(player, "confirm").clip(player.app.director.base.sheet["delete_6"].rect).center
    player.tap("cancel")
    for _ in range(8):
        player.tap_at(both)
        player.wait(0.3)
    assert (player.screen, player.snapshot["busy"], len(player.save.drafts)) == ("confirm", True, 6)
    player.settle()
    player.tap_at(both)
    assert len(player.save.drafts) == 5


def test_taps_meant_for_the_board_do_not_start_it_again_when_pause_opens_under_them(play):
    player = play("stage=9", calm=True)
    play_well(player, moves=1)
    player.tap("pause")
    point = player.centre("restart")
    player.tap("resume")
    player.tap_at(point)
    player.send(Back())
    player.wait(0.2)
    player.tap_at(point)
    player.settle()
    assert (player.screen, player.app.director.base.game.turns_played) == ("pause", 1)
