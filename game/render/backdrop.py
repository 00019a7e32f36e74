"""The picture under a screen's sprites: its scenery and all that never moves on it, put together once."""

from __future__ import annotations

from functools import cache

import pygame

from game.render import scaling
from game.render.painter import PLAIN, Painter, Steps, stamps_in
from game.render.pixels import Bitmap, blend, opaque
from game.render.scene import Scene

SKY = ("#120E33", "#1D1850", "#3B2069", "#2A1648")
THUMBNAIL_SIDE = 48


class Backdrop:
    """Scenery arrives when the host has it. Until then a blur of the last one stands in, or else a night sky."""

    def __init__(self, scenery: str) -> None:
        self._scenery = f"scenery/{scenery}"
        self._thumbnail: pygame.Surface | None = None
        self.bitmap: Bitmap | None = None
        self.has_scenery = False

    def fetch(self, painter: Painter) -> Bitmap | None:
        return painter.supplier.picture(self._scenery, painter.size)

    def compose(self, painter: Painter, scenery: Bitmap | None, stills: Scene) -> Steps:
        self.has_scenery = scenery is not None
        if scenery:
            self._thumbnail = pygame.transform.scale(scenery.surface, (THUMBNAIL_SIDE, THUMBNAIL_SIDE))
        surface = scenery.surface if scenery else self._stand_in(painter.size)
        make = cache(scaling.smoothly)
        yield
        for source, x, y, look in stamps_in(stills):
            across, down, angle, _, tint, _ = look or PLAIN
            picture = make(source, across, down, round(angle), tint)
            yield
            blend(surface, picture, (int(x) - picture.width // 2, int(y) - picture.height // 2))
        self.bitmap = Bitmap(surface)

    def draw(self, painter: Painter) -> None:
        if self.bitmap:
            painter.bitmap(self.bitmap, self.bitmap.size[0] // 2, self.bitmap.size[1] // 2)

    def _stand_in(self, size: tuple[int, int]) -> pygame.Surface:
        if self._thumbnail:
            return pygame.transform.smoothscale(self._thumbnail, size)
        sky = opaque((1, len(SKY)))
        for y, colour in enumerate(SKY):
            sky.set_at((0, y), colour)
        return pygame.transform.scale(pygame.transform.smoothscale(sky, (1, size[1])), size)
