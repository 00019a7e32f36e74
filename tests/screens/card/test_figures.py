from dataclasses import replace

import numpy as np
import pygame
import pytest
from PIL import Image

from game.cards.catalogue import catalogue
from game.core.paths import STATIC
from game.render.compositions import PATIENCE
from game.run.content import shipped
from game.screens.figures import Figures, figure_rect
from game.screens.run.cast import card_of

CREATURES = [card for card in catalogue().values() if card.kind == "creature"]
WHALE = catalogue()["lord_whale"]
PLACE = 180, 400, 200


def covered(picture):
    return pygame.surfarray.array3d(picture).any(axis=2)


def box_of(picture):
    xs, ys = np.nonzero(covered(picture))
    return pygame.Rect(xs.min(), ys.min(), np.ptp(xs) + 1, np.ptp(ys) + 1)


def drawn(player, card, *facing, **look):
    return player.show(lambda: Figures(player.app.ui).draw(card, *PLACE, *facing, shadow=False, **look))


def test_every_creature_has_a_figure_that_is_large_and_has_no_background():
    for card in CREATURES:
        solid = np.array(Image.open(STATIC / f"figures/{card.art}.webp").getchannel("A")) > 128
        assert max(solid.shape) >= 360, card.id
        assert 0.25 < solid.mean() < 0.82, card.id


def test_the_lessons_rival_has_a_figure_that_no_teammate_can_have():
    for rival in (each for each in shipped().rivals.values() if each.rank == "lesson" or each.art):
        assert (STATIC / f"figures/{card_of(rival).art}.webp").is_file()
        assert card_of(rival).art not in {card.art for card in CREATURES}
        assert card_of(rival) is card_of(rival)


def test_a_figure_stands_on_its_point_and_fills_its_rectangle(blackboard):
    rect, picture = figure_rect(WHALE, *PLACE), drawn(blackboard(), WHALE)
    assert (rect.midbottom, rect.width) == ((180, 400), 200)
    assert tuple(box_of(picture)) == pytest.approx(tuple(rect), abs=2)
    assert picture.get_at(rect.topright - pygame.Vector2(3, -3))[:3] == (0, 0, 0)


def test_facing_left_is_the_mirror_image(blackboard):
    player, rect = blackboard(), figure_rect(WHALE, *PLACE)
    right, left = (covered(drawn(player, WHALE, facing).subsurface(rect)) for facing in ("right", "left"))
    assert (right != left[::-1]).mean() < 0.02 < 0.1 < (right != left).mean()


def test_a_squashed_figure_keeps_its_feet_on_the_ground(blackboard):
    box = box_of(drawn(blackboard(), WHALE, squash=0.5))
    assert (box.bottom, box.height) == pytest.approx((400, figure_rect(WHALE, *PLACE).height / 2), abs=2)


def test_a_creature_with_no_figure_is_a_medallion_of_its_picture(blackboard):
    player, rect = blackboard(), pygame.Rect(100, 240, 160, 160)
    pictured, bare = (drawn(player, replace(WHALE, art=art)) for art in ("iced_tea", "nowhere"))
    for picture in (pictured, bare):
        assert tuple(box_of(picture)) == pytest.approx(tuple(rect), abs=2)
        assert covered(picture.subsurface(rect)).mean() == pytest.approx(np.pi / 4, abs=0.03)
    assert pictured.get_at(rect.center) != bare.get_at(rect.center)


def test_a_symbol_stands_in_until_a_slow_figure_has_come(blackboard):
    player = blackboard(prepare=lambda host: setattr(host, "picture", lambda *order: None))
    waiting = box_of(drawn(player, WHALE))
    assert 50 < waiting.width < 120
    del player.host.picture
    for _ in range(3 * PATIENCE):
        player.app.ui.changed()
        player.frame()
    assert box_of(player.picture()).width == pytest.approx(200, abs=2)
