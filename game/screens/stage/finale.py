"""After a win, each spare move flies from its counter and bursts over the board as a firework."""

import math
from functools import partial

from game.render.painter import Painter
from game.screens.board import art, lights, sprays
from game.screens.board.effects import Effects
from game.screens.board.geometry import middle
from game.screens.board.view import BoardView
from game.screens.stage.hud import Hud
from game.ui.motion import Script
from game.ui.particles import Frame, Point, between, heading

MOST_SHOTS = 12
SHOT_GAP = 0.13
SHOT_SECONDS = 0.26
CRY_SECONDS, LINGER_SECONDS = 0.6, 0.75
SPREAD = 0.618  # the golden ratio's step, which puts each shot far from the last


def finale(view: BoardView, hud: Hud, counter: Point, bonus: int) -> Script:
    """`counter` is in cells."""
    effects, cells, shots = Effects(view), sorted(view.cells), min(hud.moves, MOST_SHOTS)
    hud.won, hud.cat.mood = True, "cheer"
    hud.cried("stage.won", lights.RED)
    view.ui.sounds.play("gong")
    view.darken(1, CRY_SECONDS + shots * SHOT_GAP + LINGER_SECONDS)
    effects.rain(sprays.CONFETTI.names, 2.2)
    for number, side in enumerate((0.2, 0.8)):
        at = view.columns * side, view.rows * (0.2 + 0.55 * number)
        view.flourishes.after(0.12 + 0.18 * number, partial(effects.firework, at, lights.AMBER, 1.2))
    yield CRY_SECONDS
    for shots_left in range(shots, 0, -1):
        points = bonus // shots_left
        bonus -= points
        hud.scored(points)
        hud.moves -= hud.moves // shots_left
        target = middle(cells[int(shots_left * SPREAD % 1 * len(cells))])
        colour = lights.RAINBOW[shots_left % len(lights.RAINBOW)]
        if effects.is_rich:
            view.particles.play(SHOT_SECONDS, partial(_draw_shot, counter, target, colour))
            view.particles.flare(lights.SHOCK, *counter, colour, 1.3)
        else:
            view.particles.beam(counter, target, 2 * SHOT_SECONDS, colour)
        view.flourishes.after(SHOT_SECONDS, partial(_burst, effects, target, colour, shots_left))
        yield SHOT_GAP
    yield LINGER_SECONDS


def _draw_shot(start: Point, end: Point, colour: str, painter: Painter, frame: Frame, share: float) -> None:
    tail, angle = max(0, share - 0.45), heading(start, end)
    (x, y), length = frame.at(*between(start, end, (share + tail) / 2)), math.dist(start, end) * (share - tail)
    painter.light("dart", x, y, length * frame.unit * 1.1, frame.unit, angle, colour=colour, adds=False)
    painter.sprite("effects/rocket", *frame.at(*between(start, end, share)), round(frame.unit), 0, angle)


def _burst(effects: Effects, at: Point, colour: str, number: int) -> None:
    effects.view.ui.sounds.play("finale", 2 ** ((9, 7, 4, 2, 0)[number % 5] / 12))
    effects.particles.burst(sprays.COINS, *at, 3)
    if effects.is_rich:
        effects.firework(at, colour, 1.15)
        effects.view.ripple(at, 2.6, 0.2)
    else:
        effects.particles.flipbook(art.POP, *at, art.POP_SIZE, 0.25)
        effects.particles.ring(*at, 1.5, 0.4, colour)
        effects.particles.burst(sprays.CONFETTI, *at, 5)
