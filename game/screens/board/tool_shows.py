"""The journey's tools at work."""

import math

from game.match3.events import Blast
from game.match3.pieces import Cell
from game.screens.board import art, lights, sprays
from game.screens.board.course import Course
from game.screens.board.effects import Effects
from game.screens.board.geometry import middle
from game.ui.motion import hump, mix
from game.ui.particles import SpriteState

SCOOP_SECONDS, PINCH_SECONDS = 0.5, 0.4
SWEEP_SPEED = 14  # cells a second


def plan(effects: Effects, blast: Blast) -> Course:
    return _sweep(effects, blast.origin[0]) if blast.shape == "row" else _scoop(effects, blast.origin)


def pinch(effects: Effects, first: Cell, second: Cell) -> None:
    """Chopsticks carry one tile to the other's place."""
    (x, y), (to_x, to_y) = middle(first), middle(second)

    def pose(share: float) -> SpriteState:
        return SpriteState(art.tool_picture("chopsticks"), mix(x, to_x, share) + 0.4, mix(y, to_y, share) - 0.4, 1.5)

    effects.view.ui.sounds.play("chopsticks")
    effects.view.overlay.show(PINCH_SECONDS, pose)


def _scoop(effects: Effects, cell: Cell) -> Course:
    x, y = middle(cell)

    def pose(share: float) -> SpriteState:
        return SpriteState(art.tool_picture("ladle"), x + 0.3, y - 1.3 + hump(share), 1.8, 1, mix(35, -25, share))

    def perform() -> None:
        effects.view.ui.sounds.play("ladle")
        effects.view.overlay.show(SCOOP_SECONDS, pose)
        effects.flare(lights.SPLASH, x, y, lights.AMBER, 1.4, delay=SCOOP_SECONDS / 2)

    return Course(lambda _: SCOOP_SECONDS / 2, SCOOP_SECONDS / 2, perform)


def _sweep(effects: Effects, row: int) -> Course:
    view = effects.view
    seconds = (view.columns + 1) / SWEEP_SPEED

    def pose(share: float) -> SpriteState:
        x = share * (view.columns + 1) - 0.2
        return SpriteState(art.tool_picture("broom"), x, row + 0.1, 1.9, 1, 22 * math.sin(share * 14))

    def perform() -> None:
        view.ui.sounds.play("broom")
        view.overlay.show(seconds, pose)
        view.particles.span(lights.LANE, (0, row + 0.5), (view.columns, row + 0.5), lights.AMBER)
        view.flourishes.after(seconds, lambda: view.particles.burst(sprays.SMOKE, view.columns, row + 0.5, 4))

    return Course(lambda cell: (cell[1] + 1) / SWEEP_SPEED, seconds, perform)
