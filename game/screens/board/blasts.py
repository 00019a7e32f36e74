"""What each kind of blast looks like, and when it reaches each cell."""

import math

from game.match3.events import Blast
from game.match3.pieces import COLUMN_POPPER, DRAGON_FLY, FIRECRACKER, RICE_BOMB, ROW_POPPER
from game.screens.board import art, lights, rockets, sprays, tool_shows, volley
from game.screens.board.course import Course, Theme
from game.screens.board.effects import Effects
from game.screens.board.flight import Flight
from game.screens.board.geometry import middle

SHOCK_SPEED = 11  # cells a second, like the next
WAVE_SPEED = 9
SWELL_SECONDS = {"row": 0.08, "column": 0.08, "area": 0.14}
THEMES = {
    ROW_POPPER: Theme(lights.RED, lights.AMBER, sprays.CONFETTI),
    COLUMN_POPPER: Theme(lights.RED, lights.AMBER, sprays.CONFETTI),
    FIRECRACKER: Theme(lights.ORANGE, lights.AMBER, sprays.SPARKS),
    RICE_BOMB: Theme(lights.PINK, lights.VIOLET, sprays.RICE),
    DRAGON_FLY: Theme(lights.TEAL, lights.PINK, sprays.TRAIL),
}


def plan(effects: Effects, blast: Blast, theme: Theme | None, cargo: int, *, swells: bool) -> Course:
    """`cargo` is the special that a Dragon Fly carries. One that `swells` has not been wound up already."""
    if not blast.special:
        return tool_shows.plan(effects, blast)
    theme = theme or THEMES[blast.special]
    course, origin, extra = _course(effects, blast, theme, cargo), middle(blast.origin), theme.extra
    wait = SWELL_SECONDS.get(blast.shape, 0) * swells

    def go_off() -> None:
        course.perform()
        if extra and effects.is_rich and blast.special != RICE_BOMB:
            extra(effects, origin)

    def swell() -> None:
        effects.swell(art.PICTURES[blast.special], origin, wait, theme.colour)
        effects.view.darken(0.6, wait)
        effects.view.flourishes.after(wait, go_off)

    return Course(
        lambda cell: course.reaches(cell) + wait * (cell != blast.origin),
        course.length + wait,
        swell if wait else go_off,
    )


def _course(effects: Effects, blast: Blast, theme: Theme, cargo: int) -> Course:
    match blast.shape:
        case "row" | "column":
            return rockets.plan(effects, blast, theme)
        case "area":
            return _explosion(effects, blast, theme)
        case "board":
            return _wave(effects, blast)
        case "fly":
            return Flight(effects, blast, theme, cargo).course
    return volley.plan(effects, blast)


def _explosion(effects: Effects, blast: Blast, theme: Theme) -> Course:
    view, (x, y) = effects.view, middle(blast.origin)

    def perform() -> None:
        view.ui.sounds.play("big_blast" if blast.reach > 1 else "firecracker")
        view.darken(0.7, 0.3)
        effects.explosion((x, y), blast.reach + 0.5, theme.accent, 0.5 if theme.extra and effects.is_rich else 1)

    return Course(lambda cell: math.dist(cell, blast.origin) / SHOCK_SPEED, 0.2 * blast.reach, perform)


def _wave(effects: Effects, blast: Blast) -> Course:
    """A lotus opens over the whole board."""
    view, at = effects.view, middle(blast.origin)
    furthest = max(math.dist(cell, blast.origin) for cell in view.cells)
    seconds = furthest / WAVE_SPEED

    def perform() -> None:
        view.ui.sounds.play("big_blast")
        view.darken(1, seconds + 0.3)
        view.jolt(0.18)
        effects.particles.burst(sprays.RICE, *at, 10)
        if not effects.is_rich:
            effects.fireball(at, 1.5)
            for number, colour in enumerate(lights.RAINBOW[1::2]):
                effects.particles.ring(*at, furthest + 1, 0.9, colour, number * 0.12)
            return
        view.overlay.flare(lights.LOTUS, *at, lights.PINK, 0.95)
        view.overlay.flare(lights.LOTUS._replace(turn=-8), *at, lights.GOLD, 0.55, delay=0.08)
        effects.flare(lights.FLASH, *at, lights.CREAM, 4)
        view.overlay.flare(
            lights.EMBERS._replace(seconds=1.4, start=0.7, full_at=0.2), *at, lights.GOLD, 2.4, delay=0.3
        )
        effects.flare(lights.SHOCK._replace(seconds=seconds * 1.8, start=0.03), *at, lights.GOLD, furthest + 0.5)

    return Course(lambda cell: math.dist(cell, blast.origin) / WAVE_SPEED, seconds, perform)
