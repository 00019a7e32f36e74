import pygame
import pytest

from game.cards.catalogue import catalogue
from game.render import atlas
from game.screens.mantimon.card.closeup import Closeup
from tests.desktop_player import DESKTOP, PORTAL, SMALL_PHONE, TINY_PHONE

LINE = [catalogue()[name] for name in ("lan_cub", "drum_lan", "festival_lan")]


def enlarge(player, card=LINE[0], **options):
    player.app.director.open(Closeup(player.app.director, card, **options))
    player.settle()
    return player


@pytest.mark.parametrize("size", [TINY_PHONE, SMALL_PHONE, PORTAL, DESKTOP])
def test_the_card_is_large_and_clear_of_its_buttons(play, size):
    player = enlarge(play(size=size, calm=True), LINE[1], among=LINE, note="You own 2")
    card = player.top.sheet["card"].rect
    assert player.top.ui.space.canvas.contains(card)
    assert max(card.width / size[0], card.height / size[1]) > 0.9
    assert [pygame.Rect(widget["rect"]).colliderect(card) for widget in player.widgets.values()] == [False] * 3
    assert player.cut_texts == set()


def test_a_screen_reader_gets_the_whole_card(play):
    player = enlarge(play(language="vi", calm=True), note=lambda card: f"No. {card.number}")
    said, note = player.snapshot["texts"]
    assert (player.snapshot["title"], note) == ("Lân Con", "No. 1")
    assert all(attack.name["vi"] in said for attack in LINE[0].attacks)
    assert LINE[0].flavour["vi"] in said


def test_buttons_arrows_and_swipes_leaf_through_the_cards_and_stop_at_the_ends(play):
    player = enlarge(play(), among=[LINE[0], *LINE])
    assert "previous" not in player.widgets
    player.tap("next")
    assert player.snapshot["card"] == "drum_lan"
    player.press("ArrowRight", "ArrowRight")
    assert (player.snapshot["card"], "next" in player.widgets) == ("festival_lan", False)
    player.drag((100, 300), (260, 300))
    assert player.snapshot["card"] == "drum_lan"


def test_a_tap_beside_the_card_closes_it_but_not_the_end_of_the_press_that_opened_it(play):
    player = enlarge(play(calm=True))
    player.pointer("up", (20, 620))
    player.tap_at((180, 300))
    assert player.screen == "card"
    player.tap_at((20, 620))
    assert player.screen == "menu"


def test_a_rare_card_is_still_with_reduced_motion(play):
    player = enlarge(play(calm=True), LINE[2])
    player.wait(0.3)
    flips = player.host.flips
    player.wait(5)
    assert player.host.flips == flips


def test_a_screen_waits_for_its_art_and_a_failed_download_can_be_tried_again(play, monkeypatch):
    def offline(name):
        raise OSError(name)

    monkeypatch.setattr(atlas, "_fetched", {})
    player = play(calm=True)
    fetch, player.host.fetch = player.host.fetch, lambda name: None
    player.app.director.open(Closeup(player.app.director, LINE[0]))
    player.wait(1)
    assert (player.screen, player.snapshot["busy"]) == ("menu", True)

    player.host.fetch = offline
    player.settle()
    assert player.screen == "menu"
    assert "could not be downloaded" in player.snapshot["message"]

    player.host.fetch = fetch
    assert enlarge(player).screen == "card"
