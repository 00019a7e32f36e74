"""The words that are cried over the board: praise, a pair's name, the win."""

import pygame

from game.ui.context import Ui
from game.ui.motion import ease_in, ease_out, hump, overshoot
from game.ui.widgets import Widget

SECONDS = 0.9
IN_SHARE, OUT_SHARE = 0.22, 0.16
GLINTS = ((-0.36, -0.36), (0.12, 0.36), (0.38, -0.36))  # as shares of the area, from its middle


class Cry:
    def __init__(self, ui: Ui, area: Widget) -> None:
        self._ui, self._area = ui, area
        self._text = self._colour = ""
        self._age, self._scale, self._lowered = SECONDS, 1.0, 0.0

    def start(self, text: str, colour: str, scale: float, lowered: float) -> None:
        """`lowered` is in heights of its area."""
        if not self._ui.calm:
            self._text, self._colour, self._scale, self._lowered, self._age = text, colour, scale, lowered, 0

    def stop(self) -> None:
        self._age = SECONDS

    def update(self, seconds: float) -> None:
        self._age += seconds

    def draw(self) -> None:
        if self._age >= SECONDS:
            return
        area, share = self._area, self._age / SECONDS
        rect = area.rect.move(0, self._lowered * area.rect.height)
        if self._ui.painter.is_rich:
            self._draw_rich(rect, share)
        else:
            rect.y -= round((ease_out(min(1, share * 3)) + share * 0.4) * rect.height * 0.4)
            self._ui.painter.text(self._text, "gold", round(area.font_size * (1 if 0.06 < share < 0.95 else 0.7)), rect)

    def _draw_rich(self, rect: pygame.Rect, share: float) -> None:
        painter, (x, y), (width, height) = self._ui.painter, rect.center, rect.size
        come, gone = min(1, share / IN_SHARE), ease_in(max(0, 1 - (1 - share) / OUT_SHARE))
        opened = ease_out(come) * self._scale
        with painter.group(0, -height * (0.12 * share + 0.3 * gone), alpha=1 - gone):
            painter.light("rays", x, y, width * opened * 0.7, 0, share * 30, colour=self._colour, adds=False)
            painter.light(
                "banner", x, y, width * opened * 1.04, height * self._scale * 1.15, colour=self._colour, adds=False
            )
            with painter.group(zoom=self._scale * 0.86 * overshoot(come, 2.6) * (1 + 0.15 * gone), about=(x, y)):
                painter.text(self._text, "gold", self._area.font_size, rect.move(0, -height * 0.05))
            for number, (across, down) in enumerate(GLINTS):
                lit = hump(min(1, max(0, share * 2.6 - 0.4 - number * 0.4)))
                painter.light(
                    "sparkle",
                    x + across * width * opened,
                    y + down * height * opened,
                    height * 0.6 * lit,
                    0,
                    share * 90,
                )
