"""Darkens the board under a big effect, so that its light shows."""

import itertools
from collections.abc import Collection

import pygame

from game.match3.pieces import Cell
from game.render.painter import Painter
from game.screens.board.geometry import Geometry
from game.screens.board.lights import NIGHT

# It lifts late and slowly, so that a run of blasts is one dark spell and not a flicker.
FALL_RATE, LIFT_RATE = 6.0, 1.7  # of the full depth, a second
HOLD_SECONDS = 0.4


class Shade:
    def __init__(self, cells: Collection[Cell]) -> None:
        self.depth = 0.0
        self._wanted = self._seconds_left = 0.0
        self._runs: list[tuple[int, int, int]] = []  # the row, first column and length of each unbroken stretch
        for (row, _), run in itertools.groupby(enumerate(sorted(cells)), lambda at: (at[1][0], at[1][1] - at[0])):
            columns = [column for _, (_, column) in run]
            self._runs.append((row, columns[0], len(columns)))

    def deepen(self, depth: float, seconds: float) -> None:
        self._wanted = max(depth, self._wanted)
        self._seconds_left = max(seconds + HOLD_SECONDS, self._seconds_left)

    def update(self, seconds: float) -> None:
        self._seconds_left -= seconds
        if self._seconds_left <= 0:
            self._wanted = 0
        self.depth = pygame.math.clamp(self._wanted, self.depth - LIFT_RATE * seconds, self.depth + FALL_RATE * seconds)

    def draw(self, painter: Painter, geometry: Geometry, alpha: float) -> None:
        """`alpha` is that of the full depth."""
        if self.depth:
            size, (left, top) = geometry.cell, geometry.rect.topleft
            with painter.group(alpha=alpha * self.depth):
                for row, column, length in self._runs:
                    painter.fill(NIGHT, pygame.Rect(left + column * size, top + row * size, length * size, size))
