"""The wind-up that each pair of specials makes before it goes off."""

import math
from collections.abc import Callable
from typing import NamedTuple

from game.match3.pieces import COLUMN_POPPER, DRAGON_FLY, FIRECRACKER, RICE_BOMB, ROW_POPPER, Cell
from game.screens.board import lights, sprays
from game.screens.board import pair_shows as shows
from game.screens.board.course import Theme
from game.screens.board.effects import Effects
from game.screens.board.geometry import middle
from game.screens.board.lights import AMBER, BLUE, GOLD, ORANGE, PINK, RED, TEAL, VIOLET, WHITE
from game.ui.motion import Timeline, ease_both, ease_in, hump
from game.ui.particles import Point, between


class WindUp(NamedTuple):
    name: str  # its cry is "pair.<name>" in the texts
    seconds: float
    turns: float  # that the two make round each other
    swing: float  # how much further apart they get, in cells
    hop: float
    show: Callable[[Effects, Point, float], None]
    theme: Theme


def _both(first: int, second: int) -> frozenset[int]:
    return frozenset((first, second))


ROCKETS = WindUp("rockets", 0.46, 0, 0.7, 0, shows.twin_rockets, Theme(RED, WHITE, sprays.SMOKE))
CROSSFIRE = WindUp("crossfire", 0.44, 1, 0.2, 0, shows.crossfire, Theme(BLUE, GOLD, sprays.SPARKS))
THUNDER = WindUp("thunder", 0.6, 0, 1.1, 0, shows.thunderclap, Theme(VIOLET, VIOLET, sprays.SPARKS))
BARRAGE = WindUp("barrage", 0.52, 1, 0.3, 0, shows.barrage, Theme(RED, ORANGE, sprays.SPARKS))
BANQUET = WindUp("banquet", 0.9, 2, 0.4, 0, shows.banquet, Theme(PINK, GOLD, sprays.RICE))
SHOWER = WindUp("shower", 0.5, 2, 0.5, 0, shows.confetti_shower, Theme(PINK, BLUE, sprays.CONFETTI, shows.confetti))
NEW_YEAR = WindUp("new_year", 0.6, 2, 0.5, 0, shows.new_years_eve, Theme(RED, AMBER, sprays.COINS, shows.firework))
SWARM = WindUp("swarm", 0.6, 2, 0.4, 0, shows.swarm, Theme(TEAL, GOLD, sprays.TRAIL, climb=0.1))
DANCE = WindUp("dance", 0.56, 2, 0.6, 0.3, shows.sky_dance, Theme(PINK, TEAL, sprays.BLOSSOM))
AIR_MAIL = WindUp("air_mail", 0.46, 1, 0.3, 0.3, shows.air_mail, Theme(BLUE, RED, sprays.TRAIL))
DIVE = WindUp("dive", 0.48, 0, 0.2, 1.3, shows.dive_bomb, Theme(ORANGE, AMBER, sprays.SMOKE, climb=1.3))
WIND_UPS = {
    _both(ROW_POPPER, ROW_POPPER): ROCKETS,
    _both(COLUMN_POPPER, COLUMN_POPPER): ROCKETS._replace(swing=0, hop=0.9),
    _both(ROW_POPPER, COLUMN_POPPER): CROSSFIRE,
    _both(FIRECRACKER, FIRECRACKER): THUNDER,
    _both(FIRECRACKER, ROW_POPPER): BARRAGE,
    _both(FIRECRACKER, COLUMN_POPPER): BARRAGE._replace(turns=-1),
    _both(RICE_BOMB, RICE_BOMB): BANQUET,
    _both(RICE_BOMB, ROW_POPPER): SHOWER,
    _both(RICE_BOMB, COLUMN_POPPER): SHOWER._replace(turns=-2),
    _both(RICE_BOMB, FIRECRACKER): NEW_YEAR,
    _both(RICE_BOMB, DRAGON_FLY): SWARM,
    _both(DRAGON_FLY, DRAGON_FLY): DANCE,
    _both(DRAGON_FLY, ROW_POPPER): AIR_MAIL,
    _both(DRAGON_FLY, COLUMN_POPPER): AIR_MAIL._replace(turns=-1),
    _both(DRAGON_FLY, FIRECRACKER): DIVE,
}


def wind_up_for(first: int, second: int) -> WindUp | None:
    return WIND_UPS.get(_both(first, second))


def perform(effects: Effects, timeline: Timeline, wind_up: WindUp, cells: tuple[Cell, Cell], *, merge: bool) -> None:
    """They end on their own cells or, if they merge, both on the second."""
    view, seconds, theme = effects.view, wind_up.seconds, wind_up.theme
    first, second = middle(cells[0]), middle(cells[1])
    sprites = [view.tiles[cell] for cell in cells]
    centre = between(first, second, 0.5)
    heart, first_way = second if merge else centre, math.atan2(first[1] - second[1], first[0] - second[0])
    growth = 0.65 if effects.is_rich else 0.25

    def apply(share: float) -> None:
        closing, way = ease_in(share) * merge, first_way + math.tau * wind_up.turns * ease_both(share)
        x, y = between(centre, second, ease_both(min(1, share * 3)) * merge)
        arm = (1 - closing) * (0.5 + wind_up.swing * hump(share**1.6))
        for sprite, reach in zip(sprites, (arm, -arm), strict=True):
            sprite.x, sprite.y = x + math.cos(way) * reach, y + math.sin(way) * reach - wind_up.hop * hump(share)
            sprite.is_raised = share < 1
            sprite.scale, sprite.glow = (1 + growth * min(1, share * 4), 0.6 * share**3) if share < 1 else (1, 0)

    def strike() -> None:
        effects.particles.burst(sprays.SPARKS if effects.is_rich else theme.trail, *heart, 8)
        effects.shock(heart, 2.2, theme.colour, 0.3)
        effects.flare(lights.FLASH, *heart, lights.CREAM, 2.4)
        view.jolt(0.1)

    if effects.is_rich:
        view.darken(1, seconds + 0.4)
        charge = lights.RAYS._replace(seconds=seconds + 0.1, fades_from=0.85, turn=14)
        effects.flare(charge._replace(name="glow"), *heart, theme.colour, 1.5)
        view.floor.flare(charge._replace(adds=True), *heart, theme.colour, 3.4)
        effects.flare(lights.RUSH, *heart, lights.CREAM, 1.8, delay=seconds - lights.RUSH.seconds)
        wind_up.show(effects, heart, seconds)
    else:
        effects.particles.flipbook(["effects/rays"], *heart, 2.2, seconds)
    timeline.tween(seconds, apply, strike)
