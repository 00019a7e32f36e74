"""Notices a finger, or the Enter key, that keeps pressing in one place while the screen changes under it."""

from __future__ import annotations

import math

Point = tuple[float, float]

PAUSE_SECONDS = 0.8  # after this long, a press is a new decision
REACH = 44  # CSS pixels


class Drumming:
    def __init__(self) -> None:
        self.goes_on = False  # the latest press only repeated the one before
        self.point: Point | None = None  # of the latest press; None for a key
        self._pause = math.inf

    @property
    def is_recent(self) -> bool:
        return self._pause < PAUSE_SECONDS

    def advance(self, seconds: float) -> None:
        self._pause += seconds

    def press(self, point: Point | None, reach: float) -> None:
        is_near = math.dist(point, self.point) <= reach if point and self.point else point == self.point
        self.goes_on = self.is_recent and is_near
        self.point, self._pause = point, 0

    def stop(self) -> None:
        """The player has moved the focus, so they are looking."""
        self.goes_on, self._pause = False, math.inf
