"""The lights that the surface painter shows, as opaque shapes. It leaves all others out."""

from __future__ import annotations

import math
from collections.abc import Callable

import pygame

from game.render.scene import Light

RING_AT = 0.44  # its radius, as a share of the drawing's width
RAY_COUNT = 20
NIGHT = pygame.Color("#2A1A66")


def _ring(canvas: pygame.Surface, light: Light) -> None:
    """It thins, since it cannot fade."""
    radius = light.width * RING_AT
    thickness = min(light.alpha, 1) ** 1.5 * min(radius * 0.25, min(canvas.size) * 0.03)
    if thickness >= 1:
        pygame.draw.circle(canvas, light.colour, (light.x, light.y), radius, round(thickness))
        pygame.draw.circle(canvas, "white", (light.x, light.y), radius, math.ceil(thickness * 0.4))


def _dart(canvas: pygame.Surface, light: Light) -> None:
    centre, heading = pygame.Vector2(light.x, light.y), pygame.Vector2(1, 0).rotate(-light.angle)
    head, tail = centre + heading * light.width * 0.42, centre - heading * light.width / 2
    for colour, share in ((light.colour, 0.2), ("white", 0.08)):
        side = heading.rotate(90) * light.height * share * min(light.alpha, 1)
        pygame.draw.polygon(canvas, colour, (tail, head + side, head - side))
        pygame.draw.circle(canvas, colour, head, side.length() * 1.3)


def _rays(canvas: pygame.Surface, light: Light) -> None:
    if light.alpha < 0.25:
        return
    centre = pygame.Vector2(light.x, light.y)
    for strength, spread, length in ((0.55, 6, 0.46), (1, 2.5, 0.4)):
        colour = NIGHT.lerp(light.colour, strength)
        for ray in range(RAY_COUNT):
            tip = pygame.Vector2(light.width * length * (1, 0.74)[ray % 2], 0).rotate(
                ray * 360 / RAY_COUNT - light.angle
            )
            waist = tip * 0.45
            points = centre, centre + waist.rotate(spread), centre + tip, centre + waist.rotate(-spread)
            pygame.draw.polygon(canvas, colour, points)


LIGHT_SHAPES: dict[str, Callable[[pygame.Surface, Light], None]] = {
    "light/ring": _ring,
    "light/dart": _dart,
    "light/rays": _rays,
}
