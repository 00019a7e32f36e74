"""How specials and chosen tiles move while they wait. The GPU painter alone shows it."""

import math

from game.match3.pieces import COLUMN_POPPER, DRAGON_FLY, FIRECRACKER, RICE_BOMB, ROW_POPPER
from game.render.painter import Painter
from game.screens.board import art, lights
from game.ui.motion import hump

FUSE = 0.27, -0.33  # from the middle of the firecracker's drawing, as shares of its size
GLINT_EVERY = 2.4  # seconds


def draw_special(painter: Painter, kind: int, x: float, y: float, size: int, time: float) -> None:
    picture, breath, beat = art.PICTURES[kind], math.sin(time * 3), time % GLINT_EVERY
    fit = hump(min(1, beat / 0.6))  # now and then it can hardly wait
    tremble = fit * math.sin(time * 30)
    painter.light("pool", x, y, size * (1.2 + 0.06 * breath), colour=lights.DUSK, alpha=0.7, adds=False)
    painter.light("rays", x, y, size * 1.35, 0, time * 24, colour=art.SPECIAL_COLOURS[kind], adds=False)
    if kind == ROW_POPPER:
        stretch = 1.06 + 0.04 * breath
        painter.sprite(picture, x + tremble * size * 0.03, y, size, scale=stretch, squash=stretch**-2)
    elif kind == COLUMN_POPPER:
        stretch = 1.06 + 0.04 * breath
        painter.sprite(picture, x, y + tremble * size * 0.03, size, scale=1 / stretch, squash=stretch**2)
    elif kind == FIRECRACKER:
        painter.sprite(picture, x, y, size, 0, tremble * 5, scale=1.02 + 0.03 * breath)
        spark = size * (0.5 + 0.1 * math.sin(time * 13))
        painter.light("flash", x + FUSE[0] * size, y + FUSE[1] * size, spark, 0, time * 200, colour=lights.AMBER)
    elif kind == RICE_BOMB:
        painter.sprite(picture, x, y, size, 0, 9 * math.sin(time * 1.7), scale=1.03 + 0.03 * breath)
    elif kind == DRAGON_FLY:
        span = 1 - 0.12 * abs(tremble)
        painter.sprite(picture, x, y - size * 0.04 * breath, size, 0, 5 * math.sin(time * 2), scale=span * 1.12)
    if beat > GLINT_EVERY - 0.5:
        glint = hump((GLINT_EVERY - beat) / 0.5)
        painter.light("sparkle", x - size * 0.2, y - size * 0.18, size * 0.7 * glint, 0, beat * 120)


def draw_mark(painter: Painter, x: float, y: float, size: int, time: float) -> None:
    """Under a tile that is chosen or hinted."""
    pulse = math.sin(time * 5)
    painter.light("pool", x, y, size * (1.75 + 0.12 * pulse), colour=lights.AMBER, adds=False)
    painter.sprite("board/selection", x, y, size, scale=1.14 + 0.04 * pulse)


def draw_marked(painter: Painter, picture: str, x: float, y: float, size: int, time: float) -> None:
    bounce = math.sin(time * 5)
    painter.sprite(picture, x, y - size * 0.03 * (1 + bounce), size, scale=1.08, squash=1 + 0.04 * bounce, glow=0.1)
