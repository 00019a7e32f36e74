"""The lucky cat."""

import pygame

from game.ui.context import Ui
from game.ui.motion import hump

WAVE = ("idle_1", "idle_2", "idle_3", "idle_2") * 2 + ("idle_1",) * 5 + ("blink",) + ("idle_1",) * 6
POSE_SECONDS = 0.17
HOP_SECONDS = 0.35
POSES = ("idle_1", "idle_2", "idle_3", "blink", "happy", "wow", "worried", "cheer", "sad")


class Mascot:
    def __init__(self, ui: Ui, mood: str = "") -> None:
        self._ui = ui
        self.mood = mood  # held until it is changed; with none, the cat waves
        self._reaction = ""
        self._now = 0.0
        self._reacted_at = self._react_until = -1.0

    def react(self, pose: str, seconds: float = 1.1) -> None:
        self._reaction, self._reacted_at, self._react_until = pose, self._now, self._now + seconds

    @property
    def pose(self) -> str:
        if self._ui.calm:
            return self.mood or WAVE[0]
        if self._now < self._react_until:
            return self._reaction
        return self.mood or WAVE[int(self._now / POSE_SECONDS) % len(WAVE)]

    @property
    def _hop(self) -> float:
        age = self._now - self._reacted_at
        return hump(age / HOP_SECONDS) * 0.07 if age < HOP_SECONDS and not self._ui.calm else 0

    def update(self, seconds: float) -> None:
        self._now += seconds

    def draw(self, rect: pygame.Rect) -> None:
        self._ui.painter.picture(f"cat/{self.pose}", rect.move(0, -self._hop * rect.height))
