import pygame
import pytest

from game.ui import painter as painting
from game.ui.scaling import blank, scaled, wash


@pytest.fixture
def painter(play):
    return play().app.market.ui.painter


def test_what_is_still_drawn_is_kept_and_the_rest_is_dropped(painter, monkeypatch):
    monkeypatch.setattr(painting, "KEPT_CANVASES", 0.1)
    in_use, unused = painter.ready("effects/spark", 20), painter.ready("effects/spark", 21)
    for width in range(150, 170):
        painter.sprite("effects/spark", 0, 0, width)
        assert painter.ready("effects/spark", 20) is in_use
    assert painter.ready("effects/spark", 21) is not unused


@pytest.mark.parametrize(("width", "angle"), [(97, 0), (97, 90), (901, 0), (901, 7)])
def test_the_opaque_part_of_a_drawing_stays_opaque_at_any_size(painter, width, angle):
    picture = scaled("kit/panel", width, angle=angle)
    assert picture.get_at(picture.get_rect().center).a == 255


@pytest.mark.parametrize("blend", [pygame.BLEND_RGBA_SUB, pygame.BLEND_RGBA_MAX])
def test_a_wash_equals_a_blended_fill(painter, blend):
    washed = blank((5, 37))
    washed.fill((200, 30, 90, 250))
    filled = washed.copy()
    wash(washed, (10, 40, 20, 248), blend)
    filled.fill((10, 40, 20, 248), special_flags=blend)
    assert pygame.image.tobytes(washed, "RGBA") == pygame.image.tobytes(filled, "RGBA")
