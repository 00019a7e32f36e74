"""Notices a finger, or the Enter key, that keeps pressing in one place while the screen changes under it."""

from __future__ import annotations

import math

from game.host.events import PRESS_KEYS, Activate, Event, Focus, Key, Pointer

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

    def hear(self, event: Event, focus: str | None, ratio: float) -> None:
        """`focus` is where it rested before the event, or None with no screen. `ratio` is pixels to a CSS pixel."""
        match event:
            case Pointer("down", x, y):
                self._press((x, y), REACH * ratio)
            case Key(name) if name in PRESS_KEYS:
                self._press(None)
            case Activate(target):
                if focus not in (None, target):
                    self._stop()
                self._press(None)
            case Key():
                self._stop()
            case Focus(target) if target and focus not in (None, target):
                self._stop()

    def _press(self, point: Point | None, reach: float = 0) -> None:
        is_near = math.dist(point, self.point) <= reach if point and self.point else point == self.point
        self.goes_on = self.is_recent and is_near
        self.point, self._pause = point, 0

    def _stop(self) -> None:
        """The player has moved the focus, so they are looking."""
        self.goes_on, self._pause = False, math.inf
