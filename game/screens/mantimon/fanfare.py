"""The light, confetti and sound with which a card comes out of a pack. There is more of each for a rarer card."""

import math

import pygame

from game.ui.context import Ui
from game.ui.motion import ease_out
from game.ui.particles import Frame, Particles, Spray, rehearse
from game.ui.screen import Steps

UNIT = 190  # design units to one of the particles' own
CONFETTI = Spray([f"effects/confetti_{number}" for number in range(1, 6)], 0.24, speed=5, lift=3.5, gravity=7, life=1.3)
SPARKS = Spray(["effects/spark"], 0.42, speed=3.6, lift=0.3, gravity=1, life=0.6, spins=False)
SOUNDS = (("card_place",), ("star",), ("praise",), ("gong", "cheer"))  # by rank of rarity
RAYS = {2: ("#5A58D8", "#7FB4F0"), 3: ("#C8683C", "#FFC850")}  # a wide and a narrow colour
RAY_COUNT = 10


class Fanfare:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._particles = Particles()
        self._age = 0.0

    @property
    def _frame(self) -> Frame:
        return Frame(*self._ui.space.safe.center, self._ui.space.px(UNIT))

    def rehearse(self) -> Steps:
        if not self._ui.calm:
            for spray in (SPARKS, CONFETTI):
                yield from rehearse(self._ui.painter, spray, self._frame.unit)

    def _burst(self, spray: Spray, x: float, y: float, count: int) -> None:
        left, top, unit = self._frame
        if not self._ui.calm:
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
        """Opaque wedges, since a translucent sprite of that size would be slow to draw."""
        age = 1 if self._ui.calm else self._age
        reach = math.hypot(*self._ui.space.safe.size) * 0.42 * ease_out(min(1, age / 0.5))
        centre = pygame.Vector2(x, y)
        for colour, spread, length in zip(RAYS.get(rank, ()), (7, 3), (1, 0.86), strict=False):
            for ray in range(RAY_COUNT * 2):
                heading = pygame.Vector2(reach * length * (1, 0.74)[ray % 2], 0).rotate(age * 9 + ray * 180 / RAY_COUNT)
                waist = heading * 0.45
                points = centre, centre + waist.rotate(spread), centre + heading, centre + waist.rotate(-spread)
                pygame.draw.polygon(self._ui.painter.canvas, colour, points)

    def draw(self) -> None:
        self._particles.draw(self._ui.painter, self._frame)
