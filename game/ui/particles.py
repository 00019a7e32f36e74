"""Short-lived sprites. They are placed in a caller's own units, so a resize in mid-flight moves them with the rest."""

import math
import random
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import pygame

from game.ui.motion import ease_out, stepped
from game.ui.painter import Painter

MOST_SPECKS = 110
ANGLE_STEP = 45
SHRINK_AT = ((0.88, 0.4), (0.72, 0.7))  # past this share of its life, a speck is drawn at this scale


Point = tuple[float, float]


class Frame(NamedTuple):
    """Where the caller's units lie on the canvas."""

    left: float
    top: float
    unit: float

    def at(self, x: float, y: float) -> Point:
        return self.left + x * self.unit, self.top + y * self.unit


class Pose(NamedTuple):
    name: str
    x: float
    y: float
    width: float
    scale: float = 1
    angle: int = 0


class Spray(NamedTuple):
    """A kind of burst. Lengths are in the caller's units, and times in seconds."""

    names: Sequence[str]
    size: float
    speed: float = 3.6
    lift: float = 2.6
    gravity: float = 15
    life: float = 0.6
    spins: bool = True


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


class Particles:
    def __init__(self) -> None:
        self._now = 0.0
        self._chance = random.Random(0)
        self._specks: list[Speck] = []
        self._shows: list[tuple[float, float, Callable[[Painter, Frame, float], None]]] = []

    @property
    def alive(self) -> bool:
        return bool(self._specks or self._shows)

    def show(self, seconds: float, pose: Callable[[float], Pose]) -> None:
        """One sprite, whose pose follows from the share of its time that has passed."""

        def draw(painter: Painter, frame: Frame, share: float) -> None:
            name, x, y, width, scale, angle = pose(share)
            if size := stepped(width * frame.unit, scale):
                painter.sprite(name, *frame.at(x, y), size, 0, angle)

        self._shows.append((self._now, seconds, draw))

    def flipbook(self, names: Sequence[str], x: float, y: float, width: float, seconds: float) -> None:
        self.show(seconds, lambda share: Pose(names[int(share * len(names))], x, y, width))

    def ring(self, x: float, y: float, radius: float, seconds: float, colour: str) -> None:
        """A shock wave. It is stroked, since sprites of that size would be slow to make."""

        def draw(painter: Painter, frame: Frame, share: float) -> None:
            reach, thickness = radius * frame.unit * ease_out(share), (1 - share) ** 1.5 * frame.unit * 0.22
            if thickness >= 1:
                pygame.draw.circle(painter.canvas, colour, frame.at(x, y), reach, round(thickness))
                pygame.draw.circle(painter.canvas, "white", frame.at(x, y), reach, math.ceil(thickness * 0.4))

        self._shows.append((self._now, seconds, draw))

    def beam(self, start: Point, end: Point, seconds: float, colour: str) -> None:
        """A dart of light whose head arrives half way through, and whose tail then catches up."""

        def draw(painter: Painter, frame: Frame, share: float) -> None:
            origin, goal = pygame.Vector2(frame.at(*start)), pygame.Vector2(frame.at(*end))
            head, tail = origin.lerp(goal, min(1, share * 2)), origin.lerp(goal, max(0, share * 2 - 1))
            side = (goal - origin).rotate(90) * (frame.unit / max(1, origin.distance_to(goal)))
            for shade, width in ((colour, 0.11), ("white", 0.045)):
                pygame.draw.polygon(painter.canvas, shade, (tail, head + side * width, head - side * width))
                pygame.draw.circle(painter.canvas, shade, head, width * frame.unit * 1.3)

        self._shows.append((self._now, seconds, draw))

    def burst(self, spray: Spray, x: float, y: float, count: int) -> None:
        uniform = self._chance.uniform
        # A crowded screen gets thinner bursts.
        count = min(count, math.ceil((MOST_SPECKS - len(self._specks)) / 20))
        turn = uniform(0, math.tau)
        for index in range(count):
            heading = turn + math.tau * (index + uniform(0, 0.6)) / count
            speed = spray.speed * uniform(0.5, 1)
            across, down = math.cos(heading) * speed, math.sin(heading) * speed - spray.lift
            life, spin = spray.life * uniform(0.75, 1.1), uniform(-14, 14) * spray.spins
            self._specks.append(
                Speck(self._chance.choice(spray.names), spray, self._now, life, x, y, across, down, spin)
            )

    def clear(self) -> None:
        self._specks.clear()
        self._shows.clear()

    def advance(self, seconds: float) -> None:
        now = self._now = self._now + seconds
        self._specks = [speck for speck in self._specks if now - speck.born < speck.life]
        self._shows = [show for show in self._shows if now - show[0] < show[1]]

    def draw(self, painter: Painter, frame: Frame) -> None:
        sprite, now, (left, top, unit) = painter.sprite, self._now, frame
        for born, seconds, draw in self._shows:
            draw(painter, frame, (now - born) / seconds)
        (last, smallest), (late, smaller) = SHRINK_AT
        for name, spray, born, life, x, y, across, down, spin in self._specks:
            age = now - born
            x, y = left + (x + across * age) * unit, top + (y + (down + spray.gravity * age / 2) * age) * unit
            if age > life * late:
                sprite(name, x, y, round(spray.size * unit * (smallest if age > life * last else smaller)))
            else:
                sprite(name, x, y, round(spray.size * unit), 0, int(spin * age) * ANGLE_STEP % 360)


def rehearse(painter: Painter, spray: Spray, unit: float) -> Iterator[None]:
    """Makes every sprite that the spray can show."""
    for name in spray.names:
        for _, scale in SHRINK_AT:
            painter.ready(name, round(spray.size * unit * scale))
        for angle in range(0, 360 if spray.spins else 1, ANGLE_STEP):
            painter.ready(name, round(spray.size * unit), 0, angle)
            yield
