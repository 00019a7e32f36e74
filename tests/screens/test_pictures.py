"""Compares screens with the small pictures in pictures/. To renew those, add --renew-pictures, and look at them."""

from pathlib import Path

import pygame
import pytest
from PIL import Image, ImageChops

from game.cards.catalogue import catalogue
from game.screens.mantimon import card_filter
from tests.desktop_player import DESKTOP, PHONE, TABLET
from tests.screens.tour import tour

PICTURES = Path(__file__).parent / "pictures"
PICTURED = (
    "menu",
    "settings",
    "help",
    "editor",
    "lesson",
    "won",
    "map",
    "festival",
    "pause",
    "second_chance",
    "boss",
    "road",
    "orders",
    "album",
    "mantimon",
    "collection",
    "duel",
)
# The collection shows how much there is, so it is pictured without what is added later.
PICTURED_CARDS = 66
LONG_SIDE = 320
NOTICED_LEVELS = 40
TOLERATED_SHARE = 0.002


def small_picture(player):
    picture = Image.frombytes("RGB", player.picture().size, pygame.image.tobytes(player.picture(), "RGB"))
    picture.thumbnail((LONG_SIDE, LONG_SIDE), Image.Resampling.BOX)
    return picture


def changed_share(picture, other):
    return sum(ImageChops.difference(picture, other).convert("L").histogram()[NOTICED_LEVELS:]) / (
        picture.width * picture.height
    )


@pytest.mark.parametrize(("device", "size"), {"phone": PHONE, "tablet": TABLET, "desktop": DESKTOP}.items())
def test_the_main_screens_look_as_they_did(play, device, size, request, tmp_path, monkeypatch):
    cards = {
        card.id: card for card in catalogue().values() if card.set == "night_market" and card.number <= PICTURED_CARDS
    }
    monkeypatch.setattr(card_filter, "catalogue", lambda: cards)
    player, changed = play(size=size, calm=True), []
    for stop in filter(PICTURED.__contains__, tour(player)):
        picture, kept = small_picture(player), PICTURES / f"{stop}_{device}.webp"
        if request.config.getoption("--renew-pictures"):
            picture.save(kept, quality=90)
        if changed_share(picture, Image.open(kept).convert("RGB")) > TOLERATED_SHARE:
            player.screenshot(tmp_path / f"{stop}.png")
            changed.append(stop)
    assert not changed, f"See {tmp_path}"


def test_one_missing_button_is_more_than_is_tolerated(play):
    player = play(size=PHONE, calm=True)
    before = small_picture(player)
    player.top.sheet.show("help", when=False)
    player.app.ui.changed()
    player.frame()
    assert changed_share(before, small_picture(player)) > TOLERATED_SHARE
