"""After a win, each spare move flies from its counter. It becomes a special, or under older rules a firework."""

import math
from collections.abc import Callable
from functools import partial

from game.match3.events import Turn
from game.render.painter import Painter
from game.screens.board import art, lights, sprays
from game.screens.board.choreography import Choreography
from game.screens.board.effects import Effects
from game.screens.board.geometry import middle
from game.screens.stage.hud import Hud
from game.ui.motion import Script
from game.ui.particles import Frame, Point, between, heading

MOST_SHOTS = 12
SHOT_GAP = 0.13
SHOT_SECONDS = 0.26
CRY_SECONDS, LINGER_SECONDS = 0.6, 0.75
SPREAD = 0.618  # the golden ratio's step, which puts each shot far from the last
NOTES = (0, 2, 4, 7, 9)  # semitones

Shot = tuple[Point, Callable[[], None]]  # where it lands, and what it does there


def finale(choreography: Choreography, hud: Hud, counter: Point, turn: Turn) -> Script:
    """`counter` is in cells."""
    view, effects = choreography.view, Effects(choreography.view)
    shots = _shots(choreography, effects, turn, hud.moves)
    passes = turn.finale.passes if turn.finale else ()
    bonus = turn.bonus - sum(each.points for each in passes)
    hud.won, hud.cat.mood = True, "cheer"
    hud.cried("stage.won", lights.RED)
    view.ui.sounds.play("gong")
    view.darken(1, CRY_SECONDS + len(shots) * SHOT_GAP + LINGER_SECONDS * (not passes))
    effects.rain(sprays.CONFETTI.names, 2.2)
    for number, side in enumerate((0.2, 0.8)):
        at = view.columns * side, view.rows * (0.2 + 0.55 * number)
        view.flourishes.after(0.12 + 0.18 * number, partial(effects.firework, at, lights.AMBER, 1.2))
    yield CRY_SECONDS
    for number, (target, land) in enumerate(shots):
        shots_left, colour = len(shots) - number, _colour(number)
        hud.scored(bonus // shots_left)
        bonus -= bonus // shots_left
        hud.moves -= hud.moves // shots_left
        if effects.is_rich:
            view.particles.play(SHOT_SECONDS, partial(_draw_shot, counter, target, colour))
            view.particles.flare(lights.SHOCK, *counter, colour, 1.3)
        else:
            view.particles.beam(counter, target, 2 * SHOT_SECONDS, colour)
        choreography.timeline.after(SHOT_SECONDS, land)
        choreography.timeline.after(SHOT_SECONDS, partial(view.ui.sounds.play, "finale", 2 ** (NOTES[number % 5] / 12)))
        yield SHOT_GAP
    if passes:
        yield SHOT_SECONDS + SHOT_GAP
        yield from choreography.cascade(passes, praises=False)
    yield LINGER_SECONDS / (1 + bool(passes))


def _shots(choreography: Choreography, effects: Effects, turn: Turn, spare_moves: int) -> list[Shot]:
    if turn.finale:
        return [(middle(each.cell), partial(choreography.present, *each)) for each in turn.finale.placed]
    cells = sorted(effects.view.cells)
    targets = [
        middle(cells[int(shot * SPREAD % 1 * len(cells))]) for shot in range(min(spare_moves, MOST_SHOTS), 0, -1)
    ]
    return [(at, partial(_burst, effects, at, _colour(number))) for number, at in enumerate(targets)]


def _colour(shot: int) -> str:
    return lights.RAINBOW[shot % len(lights.RAINBOW)]


def _draw_shot(start: Point, end: Point, colour: str, painter: Painter, frame: Frame, share: float) -> None:
    tail, angle = max(0, share - 0.45), heading(start, end)
    (x, y), length = frame.at(*between(start, end, (share + tail) / 2)), math.dist(start, end) * (share - tail)
    painter.light("dart", x, y, length * frame.unit * 1.1, frame.unit, angle, colour=colour, adds=False)
    painter.sprite("effects/rocket", *frame.at(*between(start, end, share)), round(frame.unit), 0, angle)


def _burst(effects: Effects, at: Point, colour: str) -> None:
    effects.particles.burst(sprays.COINS, *at, 3)
    if effects.is_rich:
        effects.firework(at, colour, 1.15)
        effects.view.ripple(at, 2.6, 0.2)
    else:
        effects.particles.flipbook(art.POP, *at, art.POP_SIZE, 0.25)
        effects.particles.ring(*at, 1.5, 0.4, colour)
        effects.particles.burst(sprays.CONFETTI, *at, 5)
