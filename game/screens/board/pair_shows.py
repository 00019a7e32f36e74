"""What surrounds each pair while it winds up, and as it strikes. All of it is for the GPU painter."""

import math
from collections.abc import Sequence
from functools import partial

from game.match3.pieces import DISHES
from game.render.painter import Painter
from game.screens.board import art, lights, sprays
from game.screens.board.effects import Effects
from game.ui.motion import ease_in, ease_out, hump
from game.ui.particles import Frame, Point

# Each show is given where the pair will strike, and in how many seconds.


def twin_rockets(effects: Effects, at: Point, seconds: float) -> None:
    """Two rockets chase each other round them, and they leave with a double bang."""

    def draw(painter: Painter, frame: Frame, share: float) -> None:
        radius, turn = 2.4 * hump(0.1 + 0.85 * share) ** 0.5, share * math.tau
        wake = frame.unit * radius * 2.3
        for way, colour in ((turn, lights.RED), (turn + math.pi, lights.AMBER)):
            angle = -math.degrees(way)
            painter.light("arc", *frame.at(*at), wake, 0, angle, colour=colour, adds=False)
            painter.light("arc", *frame.at(*at), wake * 0.97, 0, angle, colour=lights.GOLD, alpha=0.6)
            painter.sprite(
                "effects/rocket", *frame.at(*_from(at, way, radius)), round(frame.unit * 1.25), 0, angle - 90
            )

    effects.particles.play(seconds, draw)
    effects.view.flourishes.after(seconds, partial(effects.particles.burst, sprays.EXHAUST, *at, 5))
    for number, colour in enumerate((lights.RED, lights.WHITE)):
        effects.flare(lights.SHOCK, *at, colour, 3.4 - number, delay=seconds + number * 0.1)
    effects.view.flourishes.after(seconds, partial(effects.fireball, at, 0.9))


def crossfire(effects: Effects, at: Point, seconds: float) -> None:
    """Cross hairs turn and lock, and become a great star."""
    hair = lights.LANE._replace(seconds=seconds, height=0.3, turn=90, full_at=0.3, fades_from=0.95)
    for angle in (0, 90):
        effects.flare(hair, *at, lights.BLUE, 7, angle=angle)
    effects.flare(lights.SHOCK._replace(seconds=seconds, start=2.5, full_at=0.4, fades_from=0.9), *at, lights.BLUE, 1.2)
    effects.flare(lights.STAR, *at, lights.BLUE, 4, delay=seconds)
    effects.flare(lights.STAR._replace(adds=True), *at, lights.GOLD, 2.4, delay=seconds)


def thunderclap(effects: Effects, at: Point, seconds: float) -> None:
    """Lightning feeds them, and then forks out of the blast."""
    for number, way in enumerate((1.1, 2.4, 0.3)):
        effects.lightning(_from(at, -way, 4), at, lights.VIOLET, seconds * (0.1 + number * 0.22))
    for number in range(7):
        way = number * math.tau / 7
        effects.lightning(_from(at, way, 1), _from(at, way, 5.6), lights.VIOLET, seconds + 0.06 + 0.04 * (number % 3))


def barrage(effects: Effects, at: Point, seconds: float) -> None:
    """A battery of rockets fans out round them."""

    def draw(painter: Painter, frame: Frame, share: float) -> None:
        for number in range(12):
            out, way = ease_out(min(1, max(0, share * 2 - number / 14))), number * math.tau / 12
            spot = frame.at(*_from(at, way, 1.9 * out - 0.5 * share**6))
            painter.sprite("effects/rocket", *spot, round(frame.unit * 1.25), 0, -math.degrees(way), scale=0.8 * out)

    effects.particles.play(seconds, draw)
    effects.view.flourishes.after(seconds, partial(effects.fireball, at, 1.6))


def banquet(effects: Effects, at: Point, seconds: float) -> None:
    """Every dish circles the table, and is drawn in."""
    _circle(effects, at, seconds, [art.PICTURES[dish] for dish in DISHES] * 2, 1, faces_ahead=False)
    table = lights.LOTUS._replace(seconds=seconds, turn=-15, fades_from=0.9, alpha=0.9)
    effects.flare(table, *at, lights.GOLD, 0.5)


def confetti_shower(effects: Effects, at: Point, seconds: float) -> None:
    for number, colour in enumerate((lights.BLUE, lights.PINK, lights.GOLD)):
        swirl = lights.SWIRL._replace(seconds=seconds * 1.2, fades_from=0.7)
        effects.flare(swirl, *at, colour, 2 - number * 0.4, angle=number * 40)
    effects.rain(sprays.CONFETTI.names, 2.1)


def new_years_eve(effects: Effects, at: Point, seconds: float) -> None:
    """Lucky coins circle them, and the first fireworks go up."""
    _circle(effects, at, seconds, ["effects/coin"] * 10, 0.62, faces_ahead=False)
    for number, colour in enumerate((lights.RED, lights.AMBER, lights.PINK)):
        spot = effects.view.columns * (0.2, 0.8, 0.5)[number], effects.view.rows * (0.35, 0.42, 0.8)[number]
        effects.view.flourishes.after(seconds * (0.4 + 0.3 * number), partial(effects.firework, spot, colour))


def swarm(effects: Effects, at: Point, seconds: float) -> None:
    _circle(effects, at, seconds, art.WINGS * 6, 1, faces_ahead=True)
    effects.flare(lights.SWIRL._replace(seconds=seconds, fades_from=0.8, turn=-500), *at, lights.TEAL, 2.2)


def sky_dance(effects: Effects, at: Point, seconds: float) -> None:
    """Two ribbons wind round each other, and open into a flower."""
    for number, colour in enumerate((lights.TEAL, lights.PINK)):
        ribbon = lights.SWIRL._replace(seconds=seconds * 1.15, fades_from=0.8, turn=-720)
        effects.flare(ribbon, *at, colour, 1.7, angle=number * 60)
    effects.flare(lights.LOTUS._replace(seconds=0.7), *at, lights.PINK, 0.5, delay=seconds)


def air_mail(effects: Effects, at: Point, seconds: float) -> None:
    """The red and blue border of an air letter closes round them, and is stamped."""

    def draw(painter: Painter, frame: Frame, share: float) -> None:
        radius = 1.7 + 1.5 * (1 - ease_out(share))
        for number in range(16):
            way, colour = (
                number * math.tau / 16 + share,
                (lights.RED, lights.WHITE, lights.BLUE, lights.WHITE)[number % 4],
            )
            x, y = frame.at(*_from(at, way, radius))
            size, angle = (frame.unit * 0.8, frame.unit * 0.5), 75 - math.degrees(way)
            painter.light("beam", x, y, *size, angle, colour=colour, alpha=min(1, share * 4), adds=False)

    effects.particles.play(seconds, draw)
    for number, colour in enumerate((lights.RED, lights.BLUE)):
        effects.flare(lights.SHOCK, *at, colour, 2.8 - 0.6 * number, delay=seconds)


def dive_bomb(effects: Effects, at: Point, seconds: float) -> None:
    """The fly heaves its load off the ground, in a cloud of dust."""
    for step in range(3):
        effects.flare(lights.SHOCK, *at, lights.AMBER, 1.6 + 0.5 * step, delay=seconds * step / 3)
        effects.view.flourishes.after(seconds * step / 3, partial(effects.particles.burst, sprays.EXHAUST, *at, 4))


def firework(effects: Effects, at: Point) -> None:
    colour = next(effects.colours)
    effects.view.overlay.flare(lights.FIREWORK._replace(seconds=0.6), *at, colour, 1.05, angle=at[0] * 50)
    effects.view.overlay.flare(lights.EMBERS, *at, colour, 1.3, delay=0.15)


def confetti(effects: Effects, at: Point) -> None:
    effects.view.overlay.burst(sprays.STREAMERS, *at, 3)


def _circle(
    effects: Effects, at: Point, seconds: float, pictures: Sequence[str], scale: float, *, faces_ahead: bool
) -> None:
    def draw(painter: Painter, frame: Frame, share: float) -> None:
        radius, grown = 2.7 * (1 - ease_in(share) ** 2), min(1, share * 5, 0.4 + (1 - share) * 3)
        for number, picture in enumerate(pictures):
            way = number * math.tau / len(pictures) + share * (0.5 + 0.6 * share)
            spot, angle = frame.at(*_from(at, way, radius)), (180 - math.degrees(way)) * faces_ahead
            painter.sprite(picture, *spot, round(frame.unit), 0, angle, scale=scale * grown)

    effects.particles.play(seconds, draw)


def _from(at: Point, way: float, distance: float) -> Point:
    return at[0] + math.cos(way) * distance, at[1] + math.sin(way) * distance
