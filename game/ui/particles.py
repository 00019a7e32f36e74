"""Short-lived sprites and lights. They are placed in a caller's own units, so a resize in mid-flight moves them too."""

from __future__ import annotations

import math
import random
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.render.painter import Painter
from game.ui.context import Ui
from game.ui.motion import ease_out

MOST_SPECKS, MOST_RICH_SPECKS = 90, 220
CROWD = 36  # flares and plays
FADE_FROM = 0.6  # of a speck's life
SPIN_DEGREES = 630  # a second, at most
RING_AT = 0.44  # the radius in the ring's drawing, as a share of its width

Point = tuple[float, float]


def heading(start: Point, end: Point) -> float:
    """In degrees, anticlockwise from the right, as the painter takes them."""
    return math.degrees(math.atan2(start[1] - end[1], end[0] - start[0]))


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def along_curve(start: Point, bend: Point, end: Point, share: float) -> Point:
    """A quadratic Bézier curve."""
    first, middle, last = (1 - share) ** 2, 2 * share * (1 - share), share * share
    return start[0] * first + bend[0] * middle + end[0] * last, start[1] * first + bend[1] * middle + end[1] * last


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
    flutters: bool = False  # it tumbles like paper
    swell: float = 0  # how much larger it gets, like smoke


class Flare(NamedTuple):
    """A kind of light that grows and fades, which only the GPU painter shows."""

    name: str
    width: float
    seconds: float
    start: float = 0.3  # of its width; above 1, it closes in
    alpha: float = 1
    fades_from: float = 0.3  # a share of its time, like the next
    full_at: float = 0
    adds: bool = True  # if not, it lies under the sprites and keeps its colour on a pale ground
    turn: float = 0  # degrees in all
    sinks: float = 0
    height: float = 0  # with one, it is a band: its width stays, and it thins as it fades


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


Lit = tuple[Flare, float, float, float, str, float, float]  # with its birth, x, y, colour, width and angle
Draw = Callable[[Painter, Frame, float], None]  # with the share of its time that has passed


class Particles:
    """With reduced motion there are none."""

    def __init__(self, ui: Ui, most_rich_specks: int = MOST_RICH_SPECKS) -> None:
        self._ui = ui
        self._most_rich_specks = most_rich_specks
        self._now = 0.0
        self._chance = random.Random(0)
        self._specks: list[Speck] = []
        self._plays: list[tuple[float, float, Draw]] = []
        self._laid: list[Lit] = []
        self._added: list[Lit] = []

    @property
    def alive(self) -> bool:
        return bool(self._specks or self._plays or self._laid or self._added)

    @property
    def is_crowded(self) -> bool:
        """An effect should leave out its trimmings."""
        return len(self._laid) + len(self._added) + len(self._plays) > CROWD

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

    def flare(
        self, flare: Flare, x: float, y: float, colour: str, scale: float = 1, *, angle: float = 0, delay: float = 0
    ) -> None:
        if self._ui.has_rich_motion:
            lit = flare, self._now + delay, x, y, colour, flare.width * scale, angle
            (self._added if flare.adds else self._laid).append(lit)

    def span(self, flare: Flare, start: Point, end: Point, colour: str, delay: float = 0) -> None:
        """A band from one point to another."""
        x, y, length = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2, math.dist(start, end)
        self.flare(flare, x, y, colour, length, angle=heading(start, end), delay=delay)

    def ring(self, x: float, y: float, radius: float, seconds: float, colour: str, delay: float = 0) -> None:
        """A shock wave."""

        def draw(painter: Painter, frame: Frame, share: float) -> None:
            width = radius * frame.unit * ease_out(share) / RING_AT
            painter.light("ring", *frame.at(x, y), width, colour=colour, alpha=1 - share)

        self.play(seconds, draw, delay)

    def beam(self, start: Point, end: Point, seconds: float, colour: str) -> None:
        """A dart of light whose head arrives half way through, and whose tail then catches up."""

        length, angle = math.dist(start, end), heading(start, end)

        def draw(painter: Painter, frame: Frame, share: float) -> None:
            head, tail = min(1, share * 2), max(0, share * 2 - 1)
            x, y = frame.at(*between(start, end, (head + tail) / 2))
            width = (head - tail) * length * frame.unit * 1.15
            painter.light("dart", x, y, width, frame.unit * 0.55, angle, colour=colour)

        self.play(seconds, draw)

    def burst(self, spray: Spray, x: float, y: float, count: int) -> None:
        uniform, is_rich = self._chance.uniform, self._ui.painter.is_rich
        if self._ui.calm or (spray.light and not is_rich):
            return
        # A crowded screen gets thinner bursts.
        count = min(count, math.ceil(((self._most_rich_specks if is_rich else MOST_SPECKS) - len(self._specks)) / 15))
        turn = uniform(0, math.tau)
        for index in range(count):
            way = turn + math.tau * (index + uniform(0, 0.6)) / count
            speed = spray.speed * uniform(0.5, 1)
            across, down = math.cos(way) * speed, math.sin(way) * speed - spray.lift
            life, spin = spray.life * uniform(0.75, 1.1), uniform(-SPIN_DEGREES, SPIN_DEGREES) * spray.spins
            name = self._chance.choice(spray.names)
            self._specks.append(Speck(name, spray, self._now, life, x, y, across, down, spin))

    def clear(self) -> None:
        self._specks.clear()
        self._plays.clear()
        self._laid.clear()
        self._added.clear()

    def advance(self, seconds: float) -> None:
        now = self._now = self._now + seconds
        self._specks = [speck for speck in self._specks if now - speck.born < speck.life]
        self._plays = [play for play in self._plays if now - play[0] < play[1]]
        self._laid = [lit for lit in self._laid if now - lit[1] < lit[0].seconds]
        self._added = [lit for lit in self._added if now - lit[1] < lit[0].seconds]

    def draw(self, frame: Frame) -> None:
        """Added light comes last, since each change between the two kinds costs a draw call."""
        painter, now = self._ui.painter, self._now
        self._draw_flares(self._laid, frame)
        for born, seconds, draw in self._plays:
            if now >= born:
                draw(painter, frame, (now - born) / seconds)
        self._draw_specks(frame)
        self._draw_flares(self._added, frame)

    def _draw_flares(self, flares: list[Lit], frame: Frame) -> None:
        light, now, (left, top, unit) = self._ui.painter.light, self._now, frame
        for flare, born, x, y, colour, width, angle in flares:
            if now < born:
                continue
            name, _, seconds, start, alpha, fades_from, full_at, adds, turn, sinks, height = flare
            share = (now - born) / seconds
            there = share / full_at if share < full_at else (1 - share) / (1 - fades_from) if share > fades_from else 1
            grown = 1 if height else start + (1 - start) * (share if start > 1 else 1 - (1 - share) ** 3)
            x, y = left + x * unit, top + (y + sinks * share * share) * unit
            width, height = width * grown * unit, height * (0.4 + 0.6 * there) * unit
            light(name, x, y, width, height, angle + turn * share, colour=colour, alpha=alpha * there, adds=adds)

    def _draw_specks(self, frame: Frame) -> None:
        painter, now, (left, top, unit) = self._ui.painter, self._now, frame
        sprite, is_rich, lights = painter.sprite, painter.is_rich, []
        for name, spray, born, life, x, y, across, down, spin in self._specks:
            _, size, _, _, gravity, _, _, drag, colour, flutters, swell = spray
            age = now - born
            gone = (1 - math.exp(-drag * age)) / drag if drag else age
            x, y = left + (x + across * gone) * unit, top + (y + down * gone + gravity * age * age / 2) * unit
            there = 1 if age < life * FADE_FROM else (1 - age / life) / (1 - FADE_FROM)
            if colour:
                lights.append((name, x, y, size * unit, spin * age, colour, there))
            elif is_rich:
                scale = 1 + swell * age / life if swell else 0.5 + there / 2
                squash = 0.65 + 0.35 * math.cos(age * 16 + spin) if flutters else 1
                sprite(name, x, y, round(size * unit), 0, spin * age, scale=scale, squash=squash, alpha=there)
            elif there == 1:
                sprite(name, x, y, round(size * unit), 0, spin * age)
            else:
                sprite(name, x, y, round(size * unit), scale=math.ceil(there * 4) / 4)
        for name, x, y, size, angle, colour, alpha in lights:
            painter.light(name, x, y, size * (0.5 + alpha / 2), 0, angle, colour=colour, alpha=alpha)
