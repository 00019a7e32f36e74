"""The moon and the lanterns that rise behind a prize as it is turned face up."""

import math

from pygame import Vector2

from game.screens.mantimon.lighting import Lighting, fade
from game.ui.motion import ease_out

MOONLIGHT, LAMPLIGHT = "#C8D8FF", "#FFA030"
MOON = 3.7  # units across
LANTERNS = 10


def draw_moonrise(lighting: Lighting, at: Vector2, seconds: float) -> None:
    unit = lighting.unit

    def draw(share: float) -> None:
        alpha = fade(share, 0.2, 0.15)
        moon = at - (0, unit * (0.85 * ease_out(min(1, share * 1.6)) if lighting.is_rich else 0.85))
        lighting.light("glow", moon, MOON * 2.2, MOONLIGHT, alpha * 0.55)
        lighting.sprite("duel/moon", moon, MOON, alpha=alpha)
        for index in range(LANTERNS):
            nearness = index * 0.37 % 1  # the near ones are larger, and rise faster
            across = (-1) ** index * (1.35 + index * 0.618 % 1) + math.sin(share * 5 + index) * 0.07
            down = 2.6 - index * 0.46 - share * (0.9 + nearness)
            place, size = at + Vector2(across, down) * unit, 0.42 + round(nearness * 2) * 0.16
            lighting.light("glow", place, size * 3.2, LAMPLIGHT, alpha * 0.7)
            lighting.sprite("duel/lantern", place, size, math.sin(share * 6 + index) * 7, alpha=alpha)

    lighting.play(seconds, draw, behind=True)
