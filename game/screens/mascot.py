"""The lucky cat."""

import math

import pygame

from game.ui.context import Ui
from game.ui.motion import hump

WAVE = ("idle_1", "idle_2", "idle_3", "idle_2") * 2 + ("idle_1",) * 5 + ("blink",) + ("idle_1",) * 6
POSE_SECONDS = 0.17
HOP_SECONDS = 0.35
BREATH_SECONDS = {"worried": 1.1, "sad": 3.6}
SLOW_BREATH_SECONDS, CHEER_SECONDS = 2.8, 0.62
BLINK_EVERY, BLINK_SECONDS = 2.3, 0.13
LIDS_WIDTH, LIDS_ABOVE = 0.4, 0.0475  # shares of the cat's width; its other moods have their eyes shut
SHAPE = 1.1  # its height, likewise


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
        painter, pose, hop, width = self._ui.painter, self.pose, self._hop, min(rect.width, round(rect.height / SHAPE))
        stretch = 0.0
        if self._ui.has_rich_motion:
            if pose == "cheer":
                hop = max(hop, 0.045 * hump(self._now / CHEER_SECONDS % 1))
            breath = math.sin(self._now * math.tau / BREATH_SECONDS.get(pose, SLOW_BREATH_SECONDS))
            stretch = hop * 1.1 - 0.025 if hop else 0.02 * breath
        # It stretches from its feet, and keeps its bulk.
        x, y = rect.centerx, rect.centery - (hop + stretch / 2) * width * SHAPE
        scale, squash = 1 - stretch / 2, (1 + stretch) / (1 - stretch / 2)
        painter.sprite(f"cat/{pose}", x, y, width, scale=scale, squash=squash)
        if pose == "worried" and self._now % BLINK_EVERY < BLINK_SECONDS and not self._ui.calm:
            y -= LIDS_ABOVE * width * (1 + stretch)
            painter.sprite("cat/worried_lids", x, y, round(width * LIDS_WIDTH), scale=scale, squash=squash)
