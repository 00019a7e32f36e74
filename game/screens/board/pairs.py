"""The wind-up that each pair of specials makes before it goes off."""

import math
from typing import NamedTuple

import pygame

from game.match3.pieces import COLUMN_POPPER, DRAGON_FLY, FIRECRACKER, RICE_BOMB, ROW_POPPER, Cell
from game.screens.board import art, sprays
from game.screens.board.geometry import middle
from game.screens.board.view import BoardView
from game.ui.motion import Timeline, ease_both, ease_in, hump
from game.ui.particles import Spray


class WindUp(NamedTuple):
    name: str  # its cry is "pair.<name>" in the texts
    seconds: float
    turns: float  # that the two make round each other
    swing: float  # how much further apart they get, in cells
    hop: float
    spray: Spray
    colour: str
    rings: int = 1


def _both(first: int, second: int) -> frozenset[int]:
    return frozenset((first, second))


WIND_UPS = {
    _both(ROW_POPPER, ROW_POPPER): WindUp("rockets", 0.3, 0, 0.7, 0, sprays.CONFETTI, "#FF5A4A"),
    _both(COLUMN_POPPER, COLUMN_POPPER): WindUp("rockets", 0.3, 0, 0, 0.9, sprays.CONFETTI, "#FF5A4A"),
    _both(ROW_POPPER, COLUMN_POPPER): WindUp("crossfire", 0.34, 1, 0.2, 0, sprays.CONFETTI, art.GOLD),
    _both(FIRECRACKER, FIRECRACKER): WindUp("thunder", 0.44, 0, 1.0, 0, sprays.SMOKE, "#FF8A3C", 2),
    _both(FIRECRACKER, ROW_POPPER): WindUp("barrage", 0.38, 1, 0.6, 0, sprays.SPARKS, "#FF8A3C"),
    _both(FIRECRACKER, COLUMN_POPPER): WindUp("barrage", 0.38, -1, 0, 0.7, sprays.SPARKS, "#FF8A3C"),
    _both(RICE_BOMB, RICE_BOMB): WindUp("banquet", 0.75, 3, 1.1, 0, sprays.RICE, "#FF7FB4", 3),
    _both(RICE_BOMB, ROW_POPPER): WindUp("shower", 0.46, 2, 0.5, 0, sprays.CONFETTI, "#45B4FF", 2),
    _both(RICE_BOMB, COLUMN_POPPER): WindUp("shower", 0.46, -2, 0, 0.7, sprays.CONFETTI, "#45B4FF", 2),
    _both(RICE_BOMB, FIRECRACKER): WindUp("new_year", 0.52, 2, 0.9, 0, sprays.COINS, "#FF5A4A", 2),
    _both(RICE_BOMB, DRAGON_FLY): WindUp("swarm", 0.5, -2, 0.6, 0.5, sprays.RICE, "#3FE0D0", 2),
    _both(DRAGON_FLY, DRAGON_FLY): WindUp("dance", 0.48, 2, 0.4, 0.8, sprays.SPARKS, "#3FE0D0"),
    _both(DRAGON_FLY, ROW_POPPER): WindUp("air_mail", 0.36, 1, 0.3, 0.5, sprays.CONFETTI, "#3FE0D0"),
    _both(DRAGON_FLY, COLUMN_POPPER): WindUp("air_mail", 0.36, -1, 0, 1.0, sprays.CONFETTI, "#3FE0D0"),
    _both(DRAGON_FLY, FIRECRACKER): WindUp("dive", 0.42, 0, 0.3, 1.3, sprays.SMOKE, "#62DC4A"),
}


def wind_up_for(first: int, second: int) -> WindUp | None:
    return WIND_UPS.get(_both(first, second))


def perform(view: BoardView, timeline: Timeline, wind_up: WindUp, cells: tuple[Cell, Cell], *, merge: bool) -> None:
    """They end on their own cells or, if they merge, both on the second."""
    first, second = (pygame.Vector2(middle(cell)) for cell in cells)
    sprites = [view.tiles[cell] for cell in cells]
    centre = (first + second) / 2

    def apply(share: float) -> None:
        closing = ease_in(share) * merge
        pivot = centre.lerp(second, closing) - (0, wind_up.hop * hump(share))
        arm = (first - centre).rotate_rad(math.tau * wind_up.turns * ease_both(share))
        arm *= (1 - closing) * (1 + 2 * wind_up.swing * hump(share**1.6))
        for sprite, spot in zip(sprites, (pivot + arm, pivot - arm), strict=True):
            sprite.x, sprite.y = spot
            sprite.scale = 1 + 0.25 * min(1, share * 4)

    def strike() -> None:
        x, y = second if merge else centre
        view.particles.burst(wind_up.spray, x, y, 8)
        for ring in range(wind_up.rings):
            view.particles.ring(x, y, 1.6 + ring * 0.9, 0.4, wind_up.colour)

    for cell in cells:
        view.tiles[cell] = view.tiles.pop(cell)  # last, so drawn over their neighbours
    view.particles.flipbook(["effects/rays"], centre.x, centre.y, 2.2, wind_up.seconds)
    timeline.tween(wind_up.seconds, apply, strike)
