"""Tiles drop, gather speed, and squash as they land."""

import math
from collections import defaultdict
from typing import NamedTuple

from game.match3.events import Pass, Spawn
from game.match3.pieces import Cell
from game.screens.board.ground import span
from game.screens.board.sprite import Sprite
from game.screens.board.view import BoardView
from game.ui.motion import Timeline

FIRST_SPEED = 5.0  # cells a second
GRAVITY = 78.0
SQUASH_SECONDS, BOUNCE_SECONDS = 0.08, 0.2


def fall_seconds(distance: float) -> float:
    return (math.sqrt(FIRST_SPEED**2 + 2 * GRAVITY * distance) - FIRST_SPEED) / GRAVITY


class Leg(NamedTuple):
    """The part of a drop that is in one column. A door leads to the next."""

    x: float
    start: float
    end: float
    ceiling: float


def drop_tiles(view: BoardView, timeline: Timeline, step: Pass) -> float:
    """Starts a pass's falls and refills, and returns how long they take."""
    drops: list[tuple[Sprite, list[Leg]]] = []
    for start, end in step.falls:
        view.tiles[end] = view.tiles.pop(start)
        drops.append((view.tiles[end], _legs(view, start[1], start[0] + 0.5, -math.inf, end)))
    queues: dict[Cell, list[tuple[float, Spawn]]] = defaultdict(list)
    for spawn in step.spawns:
        mouth = _mouth(view, spawn.cell)
        queues[mouth].append((_length(_legs(view, mouth[1], mouth[0], 0, spawn.cell)), spawn))
    for (row, column), queue in queues.items():
        for place, (_, (cell, tile)) in enumerate(sorted(queue, reverse=True)):
            drops.append((view.add(cell, tile), _legs(view, column, row - 0.5 - place, row, cell)))
    seconds = fall_seconds(max((_length(legs) for _, legs in drops), default=0))
    if any(len(legs) > 1 for _, legs in drops):
        view.ui.sounds.play("door")

    def apply(share: float) -> None:
        time = share * seconds
        fallen = math.inf if share == 1 else (FIRST_SPEED + GRAVITY * time / 2) * time
        if landed := [sprite for sprite, legs in drops if not _place(sprite, legs, fallen)]:
            drops[:] = [drop for drop in drops if drop[0] not in landed]
            _land(view, landed)

    if drops:
        timeline.tween(seconds, apply)
    return seconds


def _legs(view: BoardView, column: int, y: float, ceiling: float, end: Cell) -> list[Leg]:
    legs = []
    while column != end[1]:
        legs.append(Leg(column + 0.5, y, span(view.cells, column)[1], ceiling))
        column = dict(view.fixtures.doors)[column]
        y = ceiling = span(view.cells, column)[0]
    return [*legs, Leg(column + 0.5, y, end[0] + 0.5, ceiling)]


def _length(legs: list[Leg]) -> float:
    return sum(leg.end - leg.start for leg in legs)


def _place(sprite: Sprite, legs: list[Leg], fallen: float) -> bool:
    """False once it has landed."""
    for x, start, end, ceiling in legs:
        if start + fallen < end:
            sprite.x, sprite.y, sprite.ceiling = x, start + fallen, ceiling
            return True
        fallen -= end - start
    sprite.x, sprite.y, sprite.ceiling = x, end, -math.inf
    return False


def _mouth(view: BoardView, cell: Cell) -> Cell:
    """The cell by which new tiles enter this stretch of a chute: the top one, or the one under an obstacle."""
    fed_by = {end: start for start, end in view.fixtures.doors}
    mouth, (below, column) = cell, cell
    while True:
        for row in reversed(range(below)):
            if view.is_stuck((row, column)):
                return mouth
            if (row, column) in view.cells:
                mouth = row, column
        if column not in fed_by:
            return mouth
        below, column = view.rows, fed_by[column]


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
