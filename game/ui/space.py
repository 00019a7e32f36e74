"""Fits a design into the canvas."""

import pygame

from game.host.base import Viewport
from game.ui.layout import ANCHORS, Placement

DESIGN = (1080, 1920)
SMALLEST_TARGET = 44  # CSS pixels
FURTHEST_ANCHOR = 0.15  # of the design's side; further, and a very long screen would tear a design apart


class Space:
    def __init__(self, viewport: Viewport, design: tuple[int, int] = DESIGN) -> None:
        top, right, bottom, left = viewport.insets
        self.canvas = pygame.Rect(0, 0, viewport.width, viewport.height)
        self.safe = pygame.Rect(
            left, top, max(1, viewport.width - left - right), max(1, viewport.height - top - bottom)
        )
        self.ratio = viewport.ratio
        self.wide = self.safe.width > self.safe.height
        self._width, self._height = design[::-1] if self.wide else design
        self.scale = min(self.safe.width / self._width, self.safe.height / self._height)

    def px(self, units: float) -> int:
        return max(1, round(units * self.scale))

    def rect(self, placement: Placement) -> pygame.Rect:
        box = placement.wide if self.wide else placement.tall
        across, down = ANCHORS[box.anchor]
        rect = pygame.Rect(0, 0, self.px(box.width), self.px(box.height))
        rect.centerx = self.safe.centerx + self._offset(box.x, self._width, self.safe.width, across)
        rect.centery = self.safe.centery + self._offset(box.y, self._height, self.safe.height, down)
        return rect

    def _offset(self, position: float, designed: int, actual: int, pull: int) -> int:
        spare = min((actual - designed * self.scale) / 2, designed * self.scale * FURTHEST_ANCHOR)
        return round((position - designed / 2) * self.scale + pull * spare)

    def target(self, rect: pygame.Rect) -> pygame.Rect:
        """The rectangle, grown until a finger can hit it."""
        least = int(SMALLEST_TARGET * self.ratio + 0.999)
        return rect.inflate(max(0, least - rect.width), max(0, least - rect.height)).clamp(self.canvas)

    def css(self, rect: pygame.Rect) -> list[float]:
        return [round(value / self.ratio, 2) for value in rect]
