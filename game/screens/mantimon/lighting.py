"""Short-lived light and sprites for the duel and the packs. Places are in canvas pixels, and sizes in units."""

import math
from collections.abc import Callable

from pygame import Vector2

from game.render.painter import Painter
from game.ui.context import Ui
from game.ui.motion import ease_in, ease_out, hump
from game.ui.particles import Frame, Particles, Spray

UNIT = 200  # design units to one of these
GOLD, NIGHT = "#FFD65C", "#0B0620"
SHAKE_SECONDS, SHADE_SECONDS = 0.38, 0.25
GOLDEN_ANGLE = 137.5  # degrees; steps of it never line up
MOST_SPECKS = 160
COARSE_SCALES, COARSE_ANGLE = 3, 30

Draw = Callable[[float], object]  # with the share of its time that has passed


def embers(colour: str, speed: float = 4, gravity: float = -1.2) -> Spray:
    return Spray(["glow", "sparkle"], 0.32, speed, 0.3, gravity, life=1.05, spins=False, drag=2.6, light=colour)


def fade(share: float, rise: float = 0.1, fall: float = 0.3) -> float:
    """Up to 1 in the first `rise` of the time, and down to 0 in the last `fall`."""
    return max(0, min(1, share / rise, (1 - share) / fall))


def polar(length: float, degrees: float) -> Vector2:
    return Vector2(length, 0).rotate(-degrees)


class Lighting:
    """With reduced motion it shows nothing. What is `behind` is drawn under the cards that stand out."""

    def __init__(self, ui: Ui) -> None:
        self.ui = ui
        self._front, self._behind = Particles(ui, MOST_SPECKS), Particles(ui)
        self._darkness = self._shade = 0.0
        self._shake_force = self._shake_left = 0.0

    @property
    def unit(self) -> int:
        return self.ui.space.px(UNIT)

    @property
    def is_rich(self) -> bool:
        return self.ui.has_rich_motion

    @property
    def lingering(self) -> bool:
        return self._front.alive or self._behind.alive or self.is_shaded

    @property
    def is_shaded(self) -> bool:
        return self._darkness > 0

    @property
    def jolt(self) -> tuple[int, int]:
        """How far the shake has moved everything."""
        left = self._shake_left
        reach = self._shake_force * self.unit * (left / SHAKE_SECONDS) ** 2
        return round(math.sin(left * 61) * reach * 0.7), round(math.cos(left * 47) * reach)

    def update(self, seconds: float) -> None:
        self._front.advance(seconds)
        self._behind.advance(seconds)
        self._shake_left = max(0, self._shake_left - seconds)
        step = seconds / SHADE_SECONDS * 0.6
        self._darkness += max(-step, min(step, self._shade - self._darkness))

    def clear(self) -> None:
        self._front.clear()
        self._behind.clear()
        self._darkness = self._shade = self._shake_left = 0

    def draw_behind(self) -> None:
        self.ui.painter.veil(NIGHT, self._darkness)
        self._behind.draw(Frame(0, 0, self.unit))

    def draw(self) -> None:
        self._front.draw(Frame(0, 0, self.unit))

    # In one frame

    def sprite(
        self, name: str, at: Vector2, width: float, angle: float = 0, scale: float = 1, alpha: float = 1
    ) -> None:
        """The surface painter makes a picture for each size and angle, so it gets few, and shrinks what would fade."""
        painter = self.ui.painter
        if not painter.is_rich:
            scale, alpha = round(min(1, scale) * alpha * COARSE_SCALES) / COARSE_SCALES, 1
            angle = round(angle / COARSE_ANGLE) * COARSE_ANGLE
        if scale > 0 and alpha > 0:
            painter.sprite(name, at.x, at.y, round(width * self.unit), 0, angle, scale=scale, alpha=alpha)

    def light(
        self, name: str, at: Vector2, width: float, colour: str, alpha: float = 1, angle: float = 0, height: float = 0
    ) -> None:
        if self.is_rich:
            unit = self.unit
            self.ui.painter.light(name, at.x, at.y, width * unit, height * unit, angle, colour=colour, alpha=alpha)

    # Over time

    def play(self, seconds: float, draw: Draw, delay: float = 0, *, behind: bool = False) -> None:
        def drawn(_painter: Painter, _frame: Frame, share: float) -> None:
            draw(share)

        (self._behind if behind else self._front).play(seconds, drawn, delay)

    def shine(self, seconds: float, draw: Draw, delay: float = 0, *, behind: bool = False) -> None:
        """As `play`, for what only the GPU painter shows."""
        if self.is_rich:
            self.play(seconds, draw, delay, behind=behind)

    def shade(self, darkness: float) -> None:
        """Everything that does not stand out dims, until this is called with 0."""
        self._shade = darkness if self.is_rich else 0

    def shake(self, force: float) -> None:
        if not self.ui.calm:
            self._shake_force, self._shake_left = force, SHAKE_SECONDS

    def burst(self, spray: Spray, at: Vector2, count: int = 6) -> None:
        self._front.burst(spray, at.x / self.unit, at.y / self.unit, count)

    def ring(self, at: Vector2, colour: str = GOLD, radius: float = 1.1, delay: float = 0) -> None:
        if self.is_rich or not delay:
            self._front.ring(at.x / self.unit, at.y / self.unit, radius, 0.4, colour, delay)

    def flare(self, at: Vector2, colour: str, width: float, seconds: float = 0.45, *, behind: bool = False) -> None:
        """A star of light that opens at once, in a glow that outlasts it."""

        def draw(share: float) -> None:
            self.light("glow", at, width * 1.4, colour, (1 - share) * 0.8)
            self.light("duel_burst", at, width * (0.45 + 0.75 * ease_out(share)), colour, 1 - share * 1.5, share * 14)

        self.shine(seconds, draw, behind=behind)

    def gather(self, at: Vector2, colour: str, radius: float, seconds: float, count: int = 12) -> None:
        """Streaks of light spiral in."""

        def draw(share: float) -> None:
            for index in range(count):
                own = share * 1.5 - index / count * 0.5
                if 0 < own < 1:
                    angle = index * GOLDEN_ANGLE + own * 35
                    place = at + polar(radius * self.unit * (1 - 0.8 * ease_in(own)), angle)
                    self.light("dart", place, radius * 0.45, colour, hump(own) * 1.3, angle + 170)

        self.shine(seconds, draw)

    def firework(self, at: Vector2, colour: str, delay: float = 0) -> None:
        def draw(share: float) -> None:
            middle, reach = at + Vector2(0, share * share * self.unit * 0.35), ease_out(share) * self.unit
            self.light("glow", middle, 3, colour, (1 - share) ** 2 * 0.8)
            for index in range(14):
                angle = index * 360 / 14
                place = middle + polar(reach * (1.15, 0.75)[index % 2], angle)
                self.light("dart", place, 0.85 - share * 0.55, colour, (1 - share) * 2.5, angle, 0.26)

        self.shine(0.85, draw, delay)

    def pillar(self, foot: Vector2, colour: str, width: float, height: float, seconds: float) -> None:
        def draw(share: float) -> None:
            tall = height * (0.3 + 0.7 * ease_out(share))
            self.light(
                "duel_pillar", foot - (0, tall * self.unit * 0.42), width, colour, fade(share, 0.15, 0.6), 0, tall
            )

        self.shine(seconds, draw)

    def seal(self, at: Vector2, colour: str, width: float, seconds: float) -> None:
        """A drum's face turns behind a card."""

        def draw(share: float) -> None:
            size, alpha = width * (0.5 + 0.5 * ease_out(min(1, share * seconds * 3))), fade(share, 0.15, 0.25)
            self.light("glow", at, size * 1.3, colour, alpha * 0.45)
            self.light("duel_seal", at, size, colour, alpha, share * seconds * 60)

        self.shine(seconds, draw, behind=True)

    def rays(self, at: Vector2, colour: str, width: float, seconds: float) -> None:
        def draw(share: float) -> None:
            size, alpha = width * ease_out(min(1, share * seconds * 4)), fade(share, 0.08, 0.3)
            if not self.is_rich:
                size, alpha = size * fade(share, 1e-6, 0.2), 1
            self.ui.painter.light(
                "rays", at.x, at.y, size * self.unit, 0, share * seconds * -24, colour=colour, alpha=alpha
            )
            self.light("rays", at, size * 0.75, "#FFF4DC", alpha * 0.25, share * seconds * 16)

        self.play(seconds, draw, behind=True)
