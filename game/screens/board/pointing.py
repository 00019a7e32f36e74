"""How a move is shown to the player: tiles that lean, and the teaching hand."""

import pygame

from game.match3.pieces import Cell, Move
from game.screens.board.lights import AMBER
from game.ui.context import Ui
from game.ui.motion import ease_both, hump
from game.ui.particles import Point

IDLE_SECONDS = 5  # before a hint
NUDGE_SECONDS = 1.3
POINT_SECONDS = 1.7
HAND_UNITS = 190
FINGERTIP = (0.25, 0.375)  # from the middle of the hand's drawing, up and to the left, as shares of its size


def nudges(move: Move, age: float) -> dict[Cell, Point]:
    first, second = move
    lean = hump(min(1, age % NUDGE_SECONDS / 0.7) * 2 % 1) * 0.13
    across, down = (second[1] - first[1]) * lean, (second[0] - first[0]) * lean
    return {first: (across, down), second: (-across, -down)} if first != second else {first: (0, -lean)}


def draw_hand(ui: Ui, age: float, start: Point, end: Point) -> None:
    share = 0.4 if ui.calm else age % POINT_SECONDS / POINT_SECONDS
    out, back = (
        ease_both(pygame.math.clamp((share - begin) / length, 0, 1)) for begin, length in ((0.25, 0.35), (0.78, 0.22))
    )
    x, y = pygame.Vector2(start).lerp(end, max(0, out - back))
    size = ui.space.px(HAND_UNITS)
    if ui.has_rich_motion and 0.15 < share < 0.45:
        spread = (share - 0.15) / 0.3
        ui.painter.light("shock", *start, size * (0.4 + spread), colour=AMBER, alpha=1 - spread, adds=False)
    name = "effects/hand_pressed" if 0.15 < share < 0.7 else "effects/hand"
    ui.painter.sprite(name, x + size * FINGERTIP[0], y + size * FINGERTIP[1], size)
