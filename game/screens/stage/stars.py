"""The stars of a won stage, which are stamped into their sockets one by one."""

import math

from game.screens.board import lights
from game.ui.context import Ui
from game.ui.motion import ease_in, hump, mix, overshoot
from game.ui.widgets import Widget

FALL_SECONDS = 0.2
SETTLE_SECONDS = 0.3
GLINT_EVERY = 2.6  # seconds


class Stars:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._ages: list[float] = []

    def add(self) -> None:
        """It lands after FALL_SECONDS."""
        self._ages.append(0)

    def update(self, seconds: float) -> None:
        self._ages = [age + seconds for age in self._ages]

    def draw(self, star: int, socket: Widget) -> None:
        if star >= len(self._ages):
            return
        painter, age, (x, y), size = self._ui.painter, self._ages[star], socket.rect.center, socket.rect.width
        settled = min(1, (age - FALL_SECONDS) / SETTLE_SECONDS)
        if self._ui.calm:
            painter.sprite("kit/star", x, y, size)
        elif not painter.is_rich:
            painter.sprite("kit/star", x, y, size, scale=overshoot(max(0, settled), 3))
        elif settled < 0:
            fallen = ease_in(age / FALL_SECONDS)
            above, angle, alpha = size * 0.5 * (1 - fallen), 70 * (1 - fallen), min(1, 3 * age / FALL_SECONDS)
            painter.sprite("kit/star", x, y - above, size * 2, 0, angle, scale=mix(1.3, 0.5, fallen), alpha=alpha)
        else:
            scale = 1 - 0.25 * math.sin(settled * math.tau) * (1 - settled)
            painter.light("glow", x, y, size * 1.9, colour=lights.GOLD, adds=False)
            painter.sprite("kit/star", x, y, size, scale=scale, glow=0.7 * (1 - settled))
            glint = hump(min(1, age % GLINT_EVERY / 0.7)) * (age > GLINT_EVERY)
            painter.light("sparkle", x - size * 0.12, y - size * 0.2, size * 0.7 * glint, 0, age * 90)
