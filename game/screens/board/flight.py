"""A Dragon Fly's flight to its target."""

import math
from functools import partial

from game.match3.events import Blast
from game.render.painter import Painter
from game.screens.board import art, lights, sprays
from game.screens.board.course import Course, Theme
from game.screens.board.effects import Effects
from game.screens.board.geometry import middle
from game.screens.board.view import BoardView
from game.ui.motion import ease_both, ease_out, hump, mix
from game.ui.particles import Frame, Point, along_curve, between, heading

SECONDS = 0.6
FLY_SIZE = 1.2
SWING = 3.2  # cells
TRAIL_LINKS, LINK_SHARE = 6, 0.075


class Flight:
    def __init__(self, effects: Effects, blast: Blast, theme: Theme, cargo: int) -> None:
        self._effects, self._theme, self._cargo = effects, theme, cargo
        self._start, self._end = middle(blast.origin), middle(blast.target or blast.origin)
        self._bend = _bend(effects.view, self._start, self._end)
        self.course = Course(lambda cell: SECONDS if cell == blast.target else 0, SECONDS, self._take_off)

    def _spot(self, share: float) -> Point:
        return along_curve(self._start, self._bend, self._end, ease_both(share))

    def _take_off(self) -> None:
        effects, view = self._effects, self._effects.view
        view.ui.sounds.play("dragon_fly")
        view.darken(0.6, SECONDS)
        view.ripple(self._start, 2.2, 0.16)
        effects.flare(lights.SWIRL, *self._start, self._theme.colour)
        effects.particles.play(SECONDS, self._draw_target)
        view.overlay.play(SECONDS, self._draw)
        for step in range(1, 7):
            puff = partial(effects.particles.burst, self._theme.trail, *self._spot(step / 7), 1)
            view.flourishes.after(SECONDS * step / 7, puff)
        view.flourishes.after(SECONDS, self._land)

    def _land(self) -> None:
        effects, theme, at = self._effects, self._theme, self._end
        effects.view.ui.sounds.play("dragon_hit")
        effects.view.jolt(0.05)
        effects.shock(at, 1.6 if effects.is_rich else 1.1, theme.colour, 0.24)
        effects.particles.burst(sprays.SPARKS, *at, 5)
        effects.view.overlay.flare(lights.FIREWORK, *at, theme.colour, 0.95)
        effects.view.overlay.flare(lights.EMBERS, *at, lights.GOLD, 1.2, delay=0.08)
        effects.flare(lights.FLASH, *at, lights.CREAM, 2)

    def _draw_target(self, painter: Painter, frame: Frame, share: float) -> None:
        size, spot = round(frame.unit), frame.at(*self._end)
        if painter.is_rich:
            closed = ease_out(min(1, share * 1.6))
            painter.sprite("effects/target", *spot, size, 0, closed * 180, scale=mix(2.2, 1.15, closed), alpha=closed)
        else:
            painter.sprite("effects/target", *spot, size, scale=min(1, share * 4))

    def _draw(self, painter: Painter, frame: Frame, share: float) -> None:
        (x, y), unit, height, scale = frame.at(*self._spot(share)), frame.unit, hump(share), 1.0
        if painter.is_rich:
            # It is made at its largest, to stay sharp.
            largest = 1.15 + self._theme.climb
            unit, scale = unit * largest, (1.15 + self._theme.climb * height) / largest
            self._draw_trail(painter, frame, share)
            painter.light("glow", x, y, unit * 1.8 * scale, colour=lights.CREAM, adds=False)
        if self._cargo:
            sway = 20 * math.sin(share * 9) * painter.is_rich
            below = y + 0.6 * height * unit * scale
            painter.sprite(art.PICTURES[self._cargo], x, below, round(unit), 0, sway, scale=0.75 * scale)
        angle = heading(self._spot(max(0, share - 0.01)), self._spot(min(1, share + 0.01))) - 90
        painter.sprite(art.WINGS[int(share * 14) % 2], x, y, round(FLY_SIZE * unit), 0, angle, scale=scale)

    def _draw_trail(self, painter: Painter, frame: Frame, share: float) -> None:
        head = frame.at(*self._spot(share))
        for link in range(min(TRAIL_LINKS, int(share / LINK_SHARE))):
            tail = frame.at(*self._spot(share - (link + 1) * LINK_SHARE))
            (x, y), length, left = between(tail, head, 0.5), math.dist(tail, head), 1 - link / TRAIL_LINKS
            colour, angle = self._theme.accent if link % 2 else self._theme.colour, heading(tail, head)
            painter.light("beam", x, y, length * 1.35, frame.unit * 0.85 * left, angle, colour=colour, adds=False)
            head = tail


def _bend(view: BoardView, start: Point, end: Point) -> Point:
    """It swings out on the side that has more room, so that even a short hop is a flight."""
    (x, y), length = between(start, end, 0.5), math.dist(start, end)
    across, down = ((start[1] - end[1]) / length, (end[0] - start[0]) / length) if length else (0, -1)
    swing = math.copysign(SWING, across * (view.columns / 2 - x) + down * (view.rows / 2 - y))
    return x + across * swing, y + down * swing
