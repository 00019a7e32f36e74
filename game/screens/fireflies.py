"""Specks of light that drift over the scenery."""

import math
import random

from game.ui.context import Ui

COUNT = 14
SIZES = (16, 24, 32, 40)  # design units


class Fireflies:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._now = 0.0
        chance = random.Random(1)
        self._flies = [(chance.random(), chance.random(), chance.uniform(0.6, 1.4)) for _ in range(COUNT)]

    def update(self, seconds: float) -> None:
        self._now += seconds

    def draw(self) -> None:
        if self._ui.calm:
            return
        space, painter = self._ui.space, self._ui.painter
        for x, y, pace in self._flies:
            time = self._now * pace + x * 40
            lit = (math.sin(time * 1.3) + 1) / 2
            across, down = x + math.sin(time * 0.5) * 0.04, (y - time * 0.018) % 1.1 - 0.05
            spot = across * space.canvas.width, down * space.canvas.height
            if painter.is_rich:
                size = space.px(SIZES[-1])
                painter.sprite("effects/firefly", *spot, size, scale=0.5 + 0.8 * lit, alpha=0.35 + 0.65 * lit)
            else:
                painter.sprite("effects/firefly", *spot, space.px(SIZES[int(lit * 3.98)]))
