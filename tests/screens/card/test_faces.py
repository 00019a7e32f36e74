import itertools
from dataclasses import replace

import numpy as np
import pygame
import pytest
from PIL import Image

from game.cards.card import ELEMENTS, RARITIES
from game.cards.catalogue import catalogue
from game.core.paths import ASSETS, STATIC
from game.core.words import Words, languages
from game.render.cache import PictureCache
from game.render.compositions import PATIENCE, WISH_FRAMES
from game.render.pixels import Bitmap
from game.screens.mantimon.card.geometry import card_rect
from game.screens.mantimon.card.speech import brief
from game.tools.commands import sheets

CARDS = list(catalogue().values())
CUB, PHOENIX = catalogue()["lan_cub"], catalogue()["flame_tree_phoenix"]


def pixels(surface):
    return pygame.surfarray.array3d(surface).astype(int)


def difference(one, other, width=100):
    rect = card_rect(180, 320, width)
    return abs(pixels(one.subsurface(rect)) - pixels(other.subsurface(rect))).mean()


def test_every_card_has_a_picture_of_its_own():
    small = {card.id: np.array(Image.open(STATIC / f"cards/{card.art}.jpg").reduce(40), int) for card in CARDS}
    for one, other in itertools.combinations(small, 2):
        assert abs(small[one] - small[other]).mean() > 8, (one, other)


def test_the_elements_and_the_neutral_symbol_differ_in_greyscale_at_20_pixels():
    greys = {
        name: np.array(sheets.picture(ASSETS / f"art/mantimon/element_{name}.svg", 20).convert("L"), int)
        for name in (*ELEMENTS, "neutral")
    }
    for one, other in itertools.combinations(greys, 2):
        assert (abs(greys[one] - greys[other]) > 32).mean() > 0.2, (one, other)


@pytest.mark.parametrize("language", languages())
def test_no_text_is_cut_on_any_face(blackboard, language):
    player = blackboard(language=language, prepare=lambda host: setattr(host, "picture", lambda *order: None))
    for width in (52, 110, 190, 340):
        player.show(lambda width=width: [player.faces.draw(card, -999, 0, width) for card in CARDS])
        player.show(lambda: None)
    assert player.host.painter.compositions.made >= 4 * len(CARDS)
    assert player.cut_texts == set()


def test_text_that_cannot_fit_is_reported(blackboard):
    player = blackboard()
    wordy = replace(CUB, flavour={"en": "word " * 90})
    player.show(lambda: player.faces.draw(wordy, 180, 320, 340))
    assert player.cut_texts == {"word " * 90}


@pytest.mark.parametrize("width", [40, 100, 300])
def test_each_rarity_has_a_frame_of_its_own(blackboard, width):
    player = blackboard()
    cards = [replace(CUB, rarity=rarity) for rarity in RARITIES]
    shown = [player.show(lambda card=card: player.faces.draw(card, 180, 320, width)) for card in cards]
    assert all(difference(one, other, width) > 3 for one, other in itertools.combinations(shown, 2))


def test_a_card_fills_its_rectangle_but_for_its_corners(blackboard):
    player = blackboard()
    canvas = player.show(lambda: player.faces.draw(CUB, 180, 320, 200))
    across, down = np.nonzero(pixels(canvas).sum(axis=2))
    rect = card_rect(180, 320, 200)
    assert (across.min(), down.min(), across.max() + 1, down.max() + 1) == (*rect.topleft, *rect.bottomright)
    assert canvas.get_at(rect.topleft) == pygame.Color("black")


def test_a_card_turned_over_shows_nothing_of_its_face(blackboard):
    player = blackboard()
    back = player.show(lambda: player.faces.draw(None, 180, 320, 100))
    assert difference(back, player.show(lambda: player.faces.draw(CUB, 180, 320, 100, turn=-1))) == 0
    assert difference(back, player.show(lambda: player.faces.draw(CUB, 180, 320, 100))) > 30
    assert not pixels(player.show(lambda: player.faces.draw(CUB, 180, 320, 100, turn=0))).any()


def test_a_late_picture_fills_in_by_itself_and_then_the_screen_rests(blackboard):
    player = blackboard(calm=True)
    fetch, player.host.picture = player.host.picture, lambda *order: None
    without = player.show(lambda: player.faces.draw(CUB, 180, 320, 100, angle=5))
    player.wait(0.05 * WISH_FRAMES * 1.1)
    assert difference(without, player.picture()) == 0

    player.host.picture = fetch
    player.wait(0.05 * PATIENCE * 10)
    assert difference(without, player.picture()) > 10
    flips = player.host.flips
    player.wait(1)
    assert player.host.flips == flips


def test_moving_a_card_composes_and_keeps_nothing(blackboard):
    player = blackboard()
    player.show(lambda: player.faces.draw(CUB, 180, 320, 100))
    compositions, steps = player.host.painter.compositions, iter(range(1, 100))
    before = compositions.made, compositions.caches[0].pixels
    player.show(lambda: player.faces.draw(CUB, 180, 320, 100, angle=(step := next(steps)), zoom=1 + step / 10))
    assert next(steps) > 2
    assert (compositions.made, compositions.caches[0].pixels) == before


def test_a_cache_drops_what_was_used_longest_ago():
    store = PictureCache(300)
    for name in "abc":
        store.put(name, Bitmap(pygame.Surface((10, 10))))
    store.get("a")
    store.put("d", Bitmap(pygame.Surface((10, 10))))
    assert ([name for name in "abcd" if store.get(name)], store.pixels) == (["a", "c", "d"], 300)


@pytest.mark.parametrize(
    ("card", "calm", "shines"), [(PHOENIX, False, True), (PHOENIX, True, False), (CUB, False, False)]
)
def test_only_a_rare_card_shines_and_not_with_reduced_motion(blackboard, card, calm, shines):
    player = blackboard(calm=calm)
    assert pixels(player.show(lambda: player.faces.sheen(card, 180, 320, 300, 0.5))).any() == shines


def test_a_label_names_what_the_small_face_shows():
    assert brief(CUB, Words("en")).lower() == f"lân cub, fire, basic, {CUB.hp} hp"
