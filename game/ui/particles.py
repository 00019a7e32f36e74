"""Short-lived sprites and lights. They are placed in a caller's own units, so a resize in mid-flight moves them too."""

from __future__ import annotations

import math
import random
from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from game.render.painter import Painter
from game.ui.context import Ui
from game.ui.motion import ease_out

MOST_SPECKS, MOST_RICH_SPECKS = 90, 220
FADE_FROM = 0.6  # of a speck's life
SPIN_DEGREES = 630  # a second, at most
RING_AT = 0.44  # the radius in the ring's drawing, as a share of its width

Point = tuple[float, float]


class Frame(NamedTuple):
    """Where the caller's units lie on the canvas."""

    left: float
    top: float
    unit: float

    def at(self, x: float, y: float) -> Point:
        return self.left + x * self.unit, self.top + y * self.unit


class SpriteState(NamedTuple):
    """Keep `width` the same throughout, and change `scale`."""

    name: str
    x: float
    y: float
    width: float
    scale: float = 1
    angle: float = 0
    alpha: float = 1
    glow: float = 0


class Spray(NamedTuple):
    """A kind of burst. Lengths are in the caller's units, and times in seconds."""

    names: Sequence[str]
    size: float
    speed: float = 3.6
    lift: float = 2.6
    gravity: float = 15
    life: float = 0.6
    spins: bool = True
    drag: float = 0  # how quickly its first speed is lost, a second
    light: str = ""  # a colour; its names are then lights, which only the GPU painter shows


class Speck(NamedTuple):
    name: str
    spray: Spray
    born: float
    life: float
    x: float
    y: float
    across: float
    down: float
    spin: float


Draw = Callable[[Painter, Frame, float], None]  # with the share of its time that has passed


class Particles:
    """With reduced motion there are none."""

    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._now = 0.0
        self._chance = random.Random(0)
        self._specks: list[Speck] = []
        self._plays: list[tuple[float, float, Draw]] = []

    @property
    def alive(self) -> bool:
        return bool(self._specks or self._plays)

    def play(self, seconds: float, draw: Draw, delay: float = 0) -> None:
        if not self._ui.calm:
            self._plays.append((self._now + delay, seconds, draw))

    def show(self, seconds: float, state: Callable[[float], SpriteState], delay: float = 0) -> None:
        def draw(painter: Painter, frame: Frame, share: float) -> None:
            name, x, y, width, scale, angle, alpha, glow = state(share)
            size = round(width * frame.unit)
            painter.sprite(name, *frame.at(x, y), size, 0, angle, scale=scale, alpha=alpha, glow=glow)

        self.play(seconds, draw, delay)

    def flipbook(self, names: Sequence[str], x: float, y: float, width: float, seconds: float) -> None:
        self.show(seconds, lambda share: SpriteState(names[int(share * len(names))], x, y, width))

    def ring(self, x: float, y: float, radius: float, seconds: float, colour: str, delay: float = 0) -> None:
        """A shock wave."""

        def draw(painter: Painter, frame: Frame, share: float) -> None:
            width = radius * frame.unit * ease_out(share) / RING_AT
            painter.light("ring", *frame.at(x, y), width, colour=colour, alpha=1 - share)

        self.play(seconds, draw, delay)

    def beam(self, start: Point, end: Point, seconds: float, colour: str) -> None:
        """A dart of light whose head arrives half way through, and whose tail then catches up."""

        def draw(painter: Painter, frame: Frame, share: float) -> None:
            origin, goal = pygame.Vector2(frame.at(*start)), pygame.Vector2(frame.at(*end))
            head, tail = origin.lerp(goal, min(1, share * 2)), origin.lerp(goal, max(0, share * 2 - 1))
            (x, y), angle = (head + tail) / 2, -(goal - origin).as_polar()[1]
            painter.light("dart", x, y, head.distance_to(tail) * 1.15, frame.unit * 0.55, angle, colour=colour)

        self.play(seconds, draw)

    def burst(self, spray: Spray, x: float, y: float, count: int) -> None:
        uniform, is_rich = self._chance.uniform, self._ui.painter.is_rich
        if self._ui.calm or (spray.light and not is_rich):
            return
        # A crowded screen gets thinner bursts.
        count = min(count, math.ceil(((MOST_RICH_SPECKS if is_rich else MOST_SPECKS) - len(self._specks)) / 15))
        turn = uniform(0, math.tau)
        for index in range(count):
            heading = turn + math.tau * (index + uniform(0, 0.6)) / count
            speed = spray.speed * uniform(0.5, 1)
            across, down = math.cos(heading) * speed, math.sin(heading) * speed - spray.lift
            life, spin = spray.life * uniform(0.75, 1.1), uniform(-SPIN_DEGREES, SPIN_DEGREES) * spray.spins
            name = self._chance.choice(spray.names)
            self._specks.append(Speck(name, spray, self._now, life, x, y, across, down, spin))

    def clear(self) -> None:
        self._specks.clear()
        self._plays.clear()

    def advance(self, seconds: float) -> None:
        now = self._now = self._now + seconds
        self._specks = [speck for speck in self._specks if now - speck.born < speck.life]
        self._plays = [play for play in self._plays if now - play[0] < play[1]]

    def draw(self, frame: Frame) -> None:
        painter, now, (left, top, unit) = self._ui.painter, self._now, frame
        for born, seconds, draw in self._plays:
            if now >= born:
                draw(painter, frame, (now - born) / seconds)
        # Lights come last, since each change between the two kinds costs a draw call.
        lights = []
        for name, spray, born, life, x, y, across, down, spin in self._specks:
            age = now - born
            gone = (1 - math.exp(-spray.drag * age)) / spray.drag if spray.drag else age
            x, y = left + (x + across * gone) * unit, top + (y + down * gone + spray.gravity * age * age / 2) * unit
            left_of_it = min(1, (1 - age / life) / (1 - FADE_FROM))
            if spray.light:
                lights.append((name, x, y, spray.size * unit, spin * age, spray.light, left_of_it))
            elif painter.is_rich:
                painter.sprite(name, x, y, round(spray.size * unit), 0, spin * age, alpha=left_of_it)
            elif left_of_it == 1:
                painter.sprite(name, x, y, round(spray.size * unit), 0, spin * age)
            else:
                painter.sprite(name, x, y, round(spray.size * unit), scale=math.ceil(left_of_it * 4) / 4)
        for name, x, y, size, angle, colour, alpha in lights:
            painter.light(name, x, y, size * (0.5 + alpha / 2), 0, angle, colour=colour, alpha=alpha)
