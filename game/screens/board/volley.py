"""The Sticky Rice Bomb spins up and throws a thread at each tile in turn."""

import math
from functools import partial

from game.match3.events import Blast
from game.match3.pieces import DISHES, RICE_BOMB, Cell
from game.render.painter import Painter
from game.screens.board import art, lights, sprays
from game.screens.board.course import Course
from game.screens.board.effects import Effects
from game.screens.board.geometry import middle
from game.ui.motion import ease_out, mix
from game.ui.particles import Frame, Point, between, heading

BOMB_SIZE = 1.3
CHARGE_SECONDS = 0.2
THROW_SECONDS = 0.13
THREAD_SECONDS = 0.42
VOLLEY_SECONDS = 0.42


def plan(effects: Effects, blast: Blast) -> Course:
    view, origin = effects.view, middle(blast.origin)
    chosen = [cell for cell, _ in blast.converted] or [cell for cell in blast.cells if view.kind_at(cell) in DISHES]
    chosen.sort(key=lambda cell: heading(origin, middle(cell)), reverse=True)
    gap = min(0.05, VOLLEY_SECONDS / max(1, len(chosen)))
    times = {cell: CHARGE_SECONDS + number * gap + THROW_SECONDS for number, cell in enumerate(chosen)}
    length = max(times.values(), default=CHARGE_SECONDS)
    colour = art.COLOURS.get(view.kind_at(chosen[0]), lights.GOLD) if chosen else lights.GOLD

    def throw(cell: Cell, number: int) -> None:
        view.ui.sounds.play("rice_hit", 2 ** ((0, 2, 4, 7, 9)[number % 5] / 12))
        if effects.is_rich:
            effects.particles.play(THREAD_SECONDS, partial(_draw_thread, origin, middle(cell), colour))
        else:
            effects.particles.beam(origin, middle(cell), THROW_SECONDS * 2, colour)

    def burst() -> None:
        effects.particles.burst(sprays.RICE, *origin, 10)
        effects.shock(origin, 2.6 if effects.is_rich else 1.6, lights.PINK, 0.25)
        effects.firework(origin, colour)
        view.jolt(0.08)

    def perform() -> None:
        view.ui.sounds.play("rice_bomb")
        view.darken(0.9, length)
        effects.flare(lights.RUSH, *origin, colour, 1.6)
        for cell, time in times.items():
            view.floor.flare(
                lights.STAIN._replace(seconds=time + 0.2, full_at=0.3, fades_from=0.8), *middle(cell), colour
            )
        view.overlay.play(length, partial(_draw_bomb, origin, length, colour))
        view.flourishes.after(length, burst)
        for number, (cell, time) in enumerate(times.items()):
            view.flourishes.after(time - THROW_SECONDS, partial(throw, cell, number))

    return Course(lambda cell: times.get(cell, 0), length, perform)


def _draw_bomb(at: Point, seconds: float, colour: str, painter: Painter, frame: Frame, share: float) -> None:
    (x, y), unit, angle, scale = frame.at(*at), frame.unit, -share * seconds * 1080, 1.0
    if painter.is_rich:
        grown = ease_out(min(1, share * 2.5))
        scale = mix(0.8, 1.3, grown) + 0.3 * share**6
        painter.light("glow", x, y, unit * 4.5 * grown, colour=colour, adds=False)
        painter.light("rays", x, y, unit * 6 * grown, 0, angle / -9, colour=colour)
        for turn, hue in ((0, lights.GOLD), (60, colour)):
            painter.light("swirl", x, y, unit * 2.9 * grown, 0, angle + turn, colour=hue, adds=False)
    else:
        painter.sprite("effects/rays", x, y, round(unit * 2.2))
    painter.sprite(art.PICTURES[RICE_BOMB], x, y, round(BOMB_SIZE * unit), 0, angle, scale=scale, glow=share**4 * 0.6)


def _draw_thread(start: Point, end: Point, colour: str, painter: Painter, frame: Frame, share: float) -> None:
    """It sticks where it lands, and thins until it snaps."""
    head = between(start, end, min(1, share * THREAD_SECONDS / THROW_SECONDS))
    (x, y), unit, angle = frame.at(*between(start, head, 0.5)), frame.unit, heading(start, end)
    length, left = math.dist(start, head) * unit, min(1, (1 - share) * 2)
    painter.light("beam", x, y, length * 1.1, unit * 0.75 * left + 1, angle, colour=colour, alpha=left, adds=False)
    painter.light(
        "strand", x, y, length, unit * (0.25 + 0.3 * left), angle, colour=lights.CREAM, alpha=left, adds=False
    )
