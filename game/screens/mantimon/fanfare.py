"""The light, confetti and sound with which a card comes out of a pack. There is more of each for a rarer card."""

import math

import pygame

from game.ui.context import Ui
from game.ui.motion import ease_out
from game.ui.particles import Frame, Particles, Spray

UNIT = 190  # design units to one of the particles' own
CONFETTI = Spray([f"effects/confetti_{number}" for number in range(1, 6)], 0.24, speed=5, lift=3.5, gravity=7, life=1.3)
SPARKS = Spray(["effects/spark"], 0.42, speed=3.6, lift=0.3, gravity=1, life=0.6, spins=False)
SOUNDS = (("card_place",), ("star",), ("praise",), ("gong", "cheer"))  # by rank of rarity
RAYS = {2: "#7FB4F0", 3: "#FFC850"}


class Fanfare:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._particles = Particles(ui)
        self._age = 0.0

    @property
    def _frame(self) -> Frame:
        return Frame(*self._ui.space.safe.center, self._ui.space.px(UNIT))

    def _burst(self, spray: Spray, x: float, y: float, count: int) -> None:
        left, top, unit = self._frame
        self._particles.burst(spray, (x - left) / unit, (y - top) / unit, count)

    def tear(self, x: float, y: float) -> None:
        for spray in (SPARKS, SPARKS, CONFETTI):
            self._burst(spray, x, y, 6)

    def reveal(self, rank: int, card: pygame.Rect) -> None:
        self._age = 0
        for sound in SOUNDS[rank]:
            self._ui.sounds.play(sound)
        for x, y in (card.topleft, card.topright, card.bottomleft, card.bottomright, card.midleft, card.midright):
            self._burst(SPARKS, x, y, 1 + rank)
            for _ in range(rank - 1):
                self._burst(CONFETTI, x, y, 6)

    def update(self, seconds: float) -> None:
        self._age += seconds
        self._particles.advance(seconds)

    def draw_rays(self, rank: int, x: float, y: float) -> None:
        age = 1 if self._ui.calm else self._age
        width = math.hypot(*self._ui.space.safe.size) * 0.9 * ease_out(min(1, age / 0.5))
        if rank in RAYS:
            self._ui.painter.light("rays", x, y, width, angle=-age * 9, colour=RAYS[rank])

    def draw(self) -> None:
        self._particles.draw(self._frame)
