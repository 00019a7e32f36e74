"""Shock waves that push sprites aside as they pass. They are offsets at drawing, so a pushed tile is still at rest."""

import math
from collections.abc import Iterable

from game.screens.board.sprite import Sprite
from game.ui.particles import Point

SPEED = 14  # cells a second
SWING_SECONDS = 0.42


class Ripples:
    def __init__(self) -> None:
        self.offsets: dict[Sprite, Point] = {}
        self._now = 0.0
        self._pushes: dict[Sprite, tuple[float, float, float]] = {}  # when each starts, and how far across and down

    def start(self, sprites: Iterable[Sprite], at: Point, radius: float, strength: float) -> None:
        for sprite in sprites:
            across, down = sprite.x - at[0], sprite.y - at[1]
            distance = math.hypot(across, down)
            if 0.5 < distance < radius and sprite not in self._pushes:
                push = strength * (1 - (distance / radius) ** 2) / distance
                self._pushes[sprite] = self._now + distance / SPEED, across * push, down * push

    def update(self, seconds: float) -> None:
        self._now += seconds
        self.offsets.clear()
        for sprite, (start, across, down) in list(self._pushes.items()):
            share = (self._now - start) / SWING_SECONDS
            if share >= 1:
                del self._pushes[sprite]
            elif share > 0:
                swing = math.sin(share * math.tau) * (1 - share) ** 2 * 1.7
                self.offsets[sprite] = across * swing, down * swing
