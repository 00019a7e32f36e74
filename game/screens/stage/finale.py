"""After a win, each spare move flies from its counter and bursts over the board."""

import random
from functools import partial

from game.screens.board import art, sprays
from game.screens.board.geometry import middle
from game.screens.board.view import BoardView
from game.screens.stage.hud import Hud
from game.ui.motion import Script
from game.ui.particles import Point

MOST_SHOTS = 12
SHOT_GAP = 0.11
SHOT_SECONDS = 0.22
LINGER_SECONDS = 0.55


def finale(view: BoardView, hud: Hud, counter: Point, bonus: int) -> Script:
    """`counter` is in cells."""
    hud.won, hud.cat.mood = True, "cheer"
    hud.cried("stage.won")
    view.ui.sounds.play("gong")
    yield LINGER_SECONDS
    chance, cells = random.Random(bonus), sorted(view.cells)
    for shots_left in range(min(hud.moves, MOST_SHOTS), 0, -1):
        points = bonus // shots_left
        bonus -= points
        hud.scored(points)
        hud.moves -= hud.moves // shots_left
        target, colour = middle(chance.choice(cells)), chance.choice(list(art.COLOURS.values()))
        view.particles.beam(counter, target, 2 * SHOT_SECONDS, colour)
        view.flourishes.after(SHOT_SECONDS, partial(_burst, view, target, colour, shots_left))
        yield SHOT_GAP
    yield LINGER_SECONDS


def _burst(view: BoardView, at: Point, colour: str, number: int) -> None:
    view.ui.sounds.play("finale", 2 ** ((9, 7, 4, 2, 0)[number % 5] / 12))
    view.particles.flipbook(art.POP, *at, art.POP_SIZE, 0.25)
    view.particles.ring(*at, 1.5, 0.4, colour)
    view.particles.burst(sprays.COINS, *at, 3)
    view.particles.burst(sprays.CONFETTI, *at, 5)
