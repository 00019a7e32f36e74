"""The layer under a screen's sprites: its scenery and whatever it paints on that, put together once."""

import pygame

from game.ui.context import Ui
from game.ui.screen import Screen, Steps

SKY = ("#120E33", "#1D1850", "#3B2069", "#2A1648")
THUMBNAIL_SIDE = 48
DIM = (22, 12, 48)
DIM_STEPS = 4
DIM_STEP_ALPHA = 62


class Backdrop:
    """Scenery arrives when the host has it. Until then a blur of the last one stands in, or else a night sky."""

    def __init__(self, ui: Ui, screen: Screen) -> None:
        self._ui = ui
        self._screen = screen
        self._thumbnail: pygame.Surface | None = None
        self.surface: pygame.Surface | None = None
        self.has_scenery = False

    def fetch(self) -> pygame.Surface | None:
        return self._ui.host.picture(f"scenery/{self._screen.scenery}", self._ui.space.canvas.size)

    def paint(self, scenery: pygame.Surface | None) -> Steps:
        self.has_scenery = scenery is not None
        if scenery:
            self._thumbnail = pygame.transform.scale(scenery, (THUMBNAIL_SIDE, THUMBNAIL_SIDE))
        surface = scenery or self._stand_in()
        yield
        yield from self._screen.paint_backdrop(surface)
        yield from self._screen.sheet.paint_stills(surface)
        self.surface = surface

    def _stand_in(self) -> pygame.Surface:
        size = self._ui.space.canvas.size
        if self._thumbnail:
            return pygame.transform.smoothscale(self._thumbnail, size)
        sky = pygame.Surface((1, len(SKY)), 0, self._ui.host.surface)
        for y, colour in enumerate(SKY):
            sky.set_at((0, y), colour)
        return pygame.transform.scale(pygame.transform.smoothscale(sky, (1, size[1])), size)


class Dimmed:
    """A still of the screen under a dialog. It darkens in a few steps, as one step costs much of a frame."""

    def __init__(self, canvas: pygame.Surface) -> None:
        self.surface = canvas.copy()
        self.steps_left = DIM_STEPS

    def darken(self, steps: int) -> None:
        band = pygame.Surface((self.surface.width, 64), 0, self.surface)
        band.fill(DIM)
        band.set_alpha(round(255 * (1 - (1 - DIM_STEP_ALPHA / 255) ** steps)))
        self.surface.fblits([(band, (0, y)) for y in range(0, self.surface.height, band.height)])
        self.steps_left -= steps
