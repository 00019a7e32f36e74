"""Tiles drop, gather speed, and squash as they land."""

import math
from collections import defaultdict

from game.match3.events import Pass
from game.match3.pieces import Cell
from game.screens.board.sprite import Sprite
from game.screens.board.view import BoardView
from game.ui.motion import Timeline

FIRST_SPEED = 5.0  # cells a second
GRAVITY = 78.0
SQUASH_SECONDS, BOUNCE_SECONDS = 0.08, 0.2


def fall_seconds(distance: float) -> float:
    return (math.sqrt(FIRST_SPEED**2 + 2 * GRAVITY * distance) - FIRST_SPEED) / GRAVITY


def drop_tiles(view: BoardView, timeline: Timeline, step: Pass) -> float:
    """Starts a pass's falls and refills, and returns how long they take."""
    drops: list[tuple[Sprite, float]] = []
    for start, end in step.falls:
        view.tiles[end] = view.tiles.pop(start)
        drops.append((view.tiles[end], end[0] + 0.5))
    queues: dict[Cell, int] = defaultdict(int)
    for cell, tile in sorted(step.spawns, reverse=True):
        mouth = _mouth(view, cell)
        queues[mouth] += 1
        sprite = view.add(cell, tile)
        sprite.ceiling, sprite.y = mouth[0], mouth[0] + 0.5 - queues[mouth]
        drops.append((sprite, cell[0] + 0.5))
    airborne = [(sprite, sprite.y, end) for sprite, end in drops]
    seconds = fall_seconds(max((end - start for _, start, end in airborne), default=0))

    def apply(share: float) -> None:
        time = share * seconds
        fallen = math.inf if share == 1 else (FIRST_SPEED + GRAVITY * time / 2) * time
        landed = []
        for sprite, start, end in airborne:
            if start + fallen < end:
                sprite.y = start + fallen
            elif sprite.y != end:
                sprite.y, sprite.ceiling = end, -math.inf
                landed.append(sprite)
        if landed:
            _land(view, landed)

    if drops:
        timeline.tween(seconds, apply)
    return seconds


def _mouth(view: BoardView, cell: Cell) -> Cell:
    """The cell by which new tiles enter this stretch of the column: the top one, or the one under an obstacle."""
    top, column = cell
    for row in range(top - 1, -1, -1):
        if (row, column) in view.obstacles:
            break
        if (row, column) in view.cells:
            top = row
    return top, column


def _land(view: BoardView, sprites: list[Sprite]) -> None:
    def squash(amount: float) -> None:
        for sprite in sprites:
            sprite.squash = amount

    view.ui.sounds.play("land")
    if view.ui.has_rich_motion:
        view.flourishes.tween(BOUNCE_SECONDS, lambda share: squash(math.sin(0.7 + share * 5.6) * (1 - share) * 1.4))
    elif not view.ui.calm:
        squash(1)
        view.flourishes.after(SQUASH_SECONDS, lambda: squash(0))
