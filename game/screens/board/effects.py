"""The bursts that a board's effects share. The surface painter gets only their opaque sprites and rings."""

import itertools
import math
import random
from collections.abc import Sequence
from functools import partial

from game.render.painter import Painter
from game.screens.board import art, lights, sprays
from game.screens.board.sprite import Sprite
from game.screens.board.view import BoardView
from game.ui.motion import ease_out, hump, mix, overshoot
from game.ui.particles import Frame, Point, SpriteState

FIRE_SECONDS, SMOKE_SECONDS = 0.46, 0.7
BILLOW_SIZE, BANG_SIZE = 1.5, 2.6
POINTS_SECONDS = 0.75
RAIN_PIECES = 30


class Effects:
    def __init__(self, view: BoardView) -> None:
        self.view = view
        self.particles = view.particles
        self.flare = view.particles.flare
        self.chance = random.Random(0)
        self.colours = itertools.cycle(lights.RAINBOW)

    @property
    def is_rich(self) -> bool:
        return self.view.ui.has_rich_motion

    def pop(self, dish: int, at: Point, cascade: int = 0) -> None:
        """A dish bursts, and more so the deeper its cascade."""
        if not self.is_rich:
            self.particles.burst(art.CRUMBS[dish], *at, 4)
            self.particles.flipbook(art.POP, *at, art.POP_SIZE, 0.22)
            return
        colour, scale, is_crowded = art.COLOURS[dish], 1 + 0.1 * min(cascade, 4), self.particles.is_crowded
        self.particles.burst(art.RICH_CRUMBS[dish], *at, 1 if is_crowded else 5)
        if is_crowded:
            return
        self.flare(art.SPLASHES[dish], *at, colour, scale, angle=self.chance.uniform(0, 360))
        self.view.floor.flare(lights.POOL._replace(seconds=0.36, alpha=0.7), *at, lights.DUSK, 1.7 * scale)
        self.flare(lights.FLASH, *at, lights.CREAM, 0.7 * scale)
        if cascade:
            self.particles.burst(sprays.SPARKS, *at, min(cascade, 3))

    def cascade(self, at: Point, depth: int, points: int) -> None:
        """The points of a match that fell into place."""
        if not self.is_rich:
            return
        depth = min(depth, 5)
        colour, digits = lights.RAINBOW[-depth], f"+{points}"
        x, y = min(max(at[0], 1), self.view.columns - 1), max(at[1] - 0.6, 1)

        def draw(painter: Painter, frame: Frame, share: float) -> None:
            spot = frame.at(x, y - 0.7 * ease_out(share))
            zoom = (0.62 + 0.09 * depth) * overshoot(min(1, share * 4), 3)
            with painter.group(zoom=zoom, about=spot, alpha=min(1, (1 - share) * 4)):
                painter.number(digits, "gold", round(frame.unit * 0.8), *spot)

        if points:
            self.view.overlay.play(POINTS_SECONDS, draw, 0.06)
        if depth > 1:
            self.view.darken(0.1 + 0.12 * depth, 0.3)
            self.shock(at, 1.2 + 0.45 * depth, colour, 0.04 * depth)
        if depth > 2:
            self.firework(at, colour, 0.2 * depth + 0.2)

    def shock(self, at: Point, radius: float, colour: str, push: float = 0) -> None:
        if self.is_rich:
            self.flare(lights.SHOCK, *at, colour, radius)
        else:
            self.particles.ring(*at, radius, 0.36, colour)
        if push:
            self.view.ripple(at, radius + 1.5, push)

    def gather(self, at: Point, colour: str) -> None:
        """A match is drawn together into a special."""
        self.view.floor.flare(lights.POOL._replace(seconds=0.75), *at, lights.DUSK, 4.6)
        self.flare(lights.RUSH, *at, colour, 1.2)

    def birth(self, at: Point, colour: str) -> None:
        """A special appears."""
        self.shock(at, 1.4 if self.is_rich else 0.95, colour, 0.16)
        self.particles.burst(sprays.SPARKS, *at, 5)
        self.flare(lights.RAYS, *at, lights.GOLD, 1.5)
        self.flare(lights.STAR, *at, colour, 1.5)
        self.flare(lights.FLASH, *at, lights.CREAM, 1.5)
        self.flare(lights.EMBERS, *at, lights.GOLD, 0.9)

    def grow(self, sprite: Sprite, past: float = 0) -> None:
        """On the GPU painter it shines, and swells `past` its size by that share."""

        def flourish(share: float) -> None:
            swollen = hump(share**0.5) * (share < 1)
            sprite.scale = min(1, 0.4 + share * 6) + past * swollen
            sprite.angle, sprite.glow = 14 * math.sin(share * math.tau) * (1 - share), 0.8 * (1 - share) ** 2

        if self.is_rich:
            self.view.flourishes.tween(0.42, flourish)
        else:
            self.view.flourishes.tween(0.24, lambda share: setattr(sprite, "scale", mix(0.4, 1, overshoot(share, 4))))

    def swell(self, picture: str, at: Point, seconds: float, colour: str) -> None:
        """A special draws breath before it goes off."""

        def pose(share: float) -> SpriteState:
            if not self.is_rich:
                return SpriteState(picture, *at, 1, 1.25 if share > 0.4 else 1)
            return SpriteState(picture, *at, 1.6, mix(0.65, 1, share), 9 * math.sin(share * 12), glow=share * 0.7)

        self.particles.show(seconds, pose)
        self.flare(lights.RUSH._replace(seconds=seconds), *at, colour, 1.2)

    def explosion(self, at: Point, radius: float, colour: str, fire: float = 1) -> None:
        """`fire` is the share of the radius that its fireball fills."""
        self.shock(at, radius * fire + 1, colour, 0.22 + 0.08 * radius)
        self.view.jolt(0.05 * radius)
        self.fireball(at, radius * fire)
        if not self.is_rich:
            self.particles.burst(sprays.SPARKS, *at, 6)
            return
        self.particles.burst(sprays.PAPER, *at, 8)
        if fire == 1:
            self.view.floor.flare(lights.GLOW._replace(seconds=0.7), *at, lights.ORANGE, radius * 2.2)
            self.flare(lights.EMBERS, *at, lights.AMBER, radius * 1.15, angle=self.chance.uniform(0, 360), delay=0.06)

    def fireball(self, at: Point, radius: float) -> None:
        count = 4 if radius < 1 else 5 if self.particles.is_crowded else round(3 + 2.6 * radius)
        turn, uniform = self.chance.uniform(0, math.tau), self.chance.uniform
        ways = [turn + math.tau * (index + uniform(0, 0.4)) / count for index in range(count)]
        billows = [(math.cos(way) * radius, math.sin(way) * radius, uniform(0.8, 1.1)) for way in ways]
        if radius >= 1 and (self.is_rich or not self.particles.is_crowded):
            self.particles.play(SMOKE_SECONDS, partial(_draw_smoke, at, radius, billows[::2]), 0.12)
        self.particles.play(FIRE_SECONDS, partial(_draw_fire, at, radius, billows))
        if self.is_rich:
            self.flare(lights.FLASH, *at, lights.CREAM, radius * 1.4)
        else:
            self.particles.flipbook(art.POP[:1], *at, BANG_SIZE, 0.07)

    def firework(self, at: Point, colour: str, scale: float = 1) -> None:
        lights.firework(self.view.overlay, at, colour, scale)

    def lightning(self, start: Point, end: Point, colour: str, delay: float = 0) -> None:
        self.particles.span(lights.BOLT, start, end, colour, delay)
        self.particles.span(lights.BOLT_CORE, start, end, lights.CREAM, delay)

    def rain(self, names: Sequence[str], seconds: float) -> None:
        """Over the whole board."""
        if not self.is_rich:
            return
        uniform, drop = self.chance.uniform, self.view.rows + 1
        pieces = [
            (
                names[index % len(names)],
                (index + 0.5) * self.view.columns / RAIN_PIECES,
                uniform(0, 0.45),
                uniform(0, 9),
            )
            for index in range(RAIN_PIECES)
        ]

        def draw(painter: Painter, frame: Frame, share: float) -> None:
            size = round(frame.unit * 0.56)
            for name, x, late, phase in pieces:
                fallen = (share - late) / 0.55
                if 0 < fallen < 1:
                    sway = math.sin(fallen * 9 + phase)
                    spot, alpha = frame.at(x + 0.3 * sway, fallen * drop - 0.8), min(1, 4 * hump(fallen))
                    painter.sprite(name, *spot, size, 0, 50 * (sway + phase), squash=0.75 + 0.25 * sway, alpha=alpha)

        self.view.overlay.play(seconds, draw)


Billows = list[tuple[float, float, float]]  # how far across and down each goes, and its size


def _draw_fire(at: Point, radius: float, billows: Billows, painter: Painter, frame: Frame, share: float) -> None:
    size, out = round(BILLOW_SIZE * frame.unit), 0.25 + 0.65 * ease_out(share)
    bulk = (0.4 + 0.36 * radius) * min(0.4 + share * 4, 1, (1 - share) * 2.2)
    for across, down, own in billows:
        spot = frame.at(at[0] + across * out * own, at[1] + down * out * own)
        _billow(painter, "effects/flame", spot, size, bulk * own, across * share * 30)
    if share < 0.6:
        heart = radius * 0.9 * hump(0.15 + share / 0.71)
        if painter.is_rich:
            painter.sprite("effects/flame", *frame.at(*at), size, scale=heart, glow=0.3)
        else:
            _billow(painter, "effects/flame", frame.at(*at), size, min(heart, 1.5), 0)


def _draw_smoke(at: Point, radius: float, billows: Billows, painter: Painter, frame: Frame, share: float) -> None:
    size, out = round(frame.unit), 0.6 + 0.5 * ease_out(share)
    bulk, alpha = (0.5 + 0.35 * radius) * (0.6 + 0.4 * hump(share)), min(0.9, (1 - share) * 1.5)
    for across, down, own in billows:
        spot = frame.at(at[0] + across * out, at[1] + down * out - share * 0.5)
        _billow(painter, "effects/smoke", spot, size, bulk * own, across * share * 40, alpha)


def _billow(painter: Painter, name: str, spot: Point, size: int, scale: float, angle: float, alpha: float = 1) -> None:
    """The surface painter makes each size and angle anew, so it gets few, and shrinks what it cannot fade."""
    if painter.is_rich:
        painter.sprite(name, *spot, size, 0, angle, scale=scale, alpha=alpha)
    else:
        painter.sprite(name, *spot, size, scale=round(scale * alpha * 4) / 4)
