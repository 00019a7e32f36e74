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
        space = self._ui.space
        for x, y, pace in self._flies:
            time = self._now * pace + x * 40
            size = SIZES[int((math.sin(time * 1.3) + 1) * 1.99)]
            across, down = x + math.sin(time * 0.5) * 0.04, (y - time * 0.018) % 1.1 - 0.05
            self._ui.painter.sprite(
                "effects/firefly", across * space.canvas.width, down * space.canvas.height, space.px(size)
            )
