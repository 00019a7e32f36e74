"""What each kind of blast looks like, and when it reaches each cell."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame

from game.match3.events import Blast
from game.match3.pieces import DISHES, RICE_BOMB, Cell
from game.screens.board import art, sprays
from game.screens.board.geometry import middle
from game.screens.board.view import BoardView
from game.ui.motion import Timeline, ease_both, hump
from game.ui.particles import Point, SpriteState

ROCKET_SPEED = 19  # cells a second, like the next two
SHOCK_SPEED = 11
WAVE_SPEED = 12
ROCKET_SIZE, STREAK_SIZE, FLY_SIZE, BOMB_SIZE, TARGET_SIZE = 1.25, 2.8, 1.2, 1.3, 1.0
CHARGE_SECONDS = 0.16
BEAM_SECONDS = 0.13
VOLLEY_SECONDS = 0.42
FLIGHT_SECONDS = 0.56
BURST_SECONDS = 0.42


class Course(NamedTuple):
    """In seconds from the blast's start."""

    reaches: Callable[[Cell], float]
    length: float
    perform: Callable[[], None]


class Blasts:
    def __init__(self, view: BoardView, timeline: Timeline) -> None:
        self._view = view
        self._timeline = timeline
        self._particles = view.particles
        self._sounds = view.ui.sounds

    def plan(self, blast: Blast, cargo: int = 0) -> Course:
        """`cargo` is the special that a Dragon Fly carries."""
        match blast.shape:
            case "row" | "column":
                return self._rockets(blast)
            case "area":
                return self._explosion(blast)
            case "board":
                return self._wave(blast)
            case "fly":
                return self._flight(blast, cargo)
        return self._volley(blast)

    def _rockets(self, blast: Blast) -> Course:
        axis = int(blast.shape == "row")
        span = (self._view.rows, self._view.columns)[axis]
        x, y = middle(blast.origin)

        def launch(start: Point, step: Point, distance: float) -> None:
            angle = round(math.degrees(math.atan2(-step[1], step[0]))) % 360

            def pose(name: str, size: float, behind: float, share: float) -> SpriteState:
                gone = distance * share - behind
                shown = gone > behind / 2 or not behind
                return SpriteState(name, start[0] + step[0] * gone, start[1] + step[1] * gone, size, shown, angle)

            self._particles.show(distance / ROCKET_SPEED, partial(pose, "effects/streak", STREAK_SIZE, 1.5))
            self._particles.show(distance / ROCKET_SPEED, partial(pose, "effects/rocket", ROCKET_SIZE, 0))
            for gone in range(1, int(distance) - 1, 2 + blast.reach * 2):
                where = start[0] + step[0] * gone, start[1] + step[1] * gone
                self._view.flourishes.after(
                    gone / ROCKET_SPEED, partial(self._particles.burst, sprays.CONFETTI, *where, 2)
                )

        def perform() -> None:
            self._sounds.play("popper")
            self._particles.ring(x, y, 1.1, 0.25, art.GOLD)
            for lane in range(-blast.reach, blast.reach + 1):
                for way, room in ((1, span - blast.origin[axis]), (-1, blast.origin[axis] + 1)):
                    start, step = ((x, y + lane), (way, 0)) if axis else ((x + lane, y), (0, way))
                    launch(start, step, room + 2.5)

        furthest = max(blast.origin[axis], span - 1 - blast.origin[axis])
        return Course(
            lambda cell: abs(cell[axis] - blast.origin[axis]) / ROCKET_SPEED, furthest / ROCKET_SPEED, perform
        )

    def _explosion(self, blast: Blast) -> Course:
        x, y = middle(blast.origin)

        def perform() -> None:
            self._sounds.play("big_blast" if blast.reach > 1 else "firecracker")
            self._view.shake = 0.07 * blast.reach
            self._particles.flipbook(art.BURST, x, y, art.BURST_SIZE, BURST_SECONDS)
            self._particles.ring(x, y, blast.reach + 1.2, 0.36, "#FF8A3C")
            self._particles.burst(sprays.SPARKS, x, y, 6)
            if blast.reach > 1:
                self._bursts_around(x, y, 1.7, 4, 0.05)

        return Course(lambda cell: math.dist(cell, blast.origin) / SHOCK_SPEED, 0.2 * blast.reach, perform)

    def _bursts_around(self, x: float, y: float, radius: float, count: int, gap: float) -> None:
        for number in range(count):
            across, down = pygame.Vector2(radius, 0).rotate(45 + number * 360 / count)
            burst = partial(self._particles.flipbook, art.BURST, x + across, y + down, art.BURST_SIZE, 0.3)
            self._view.flourishes.after(0.08 + number * gap, burst)

    def _volley(self, blast: Blast) -> Course:
        """The bomb spins up and throws a dart at each tile in turn."""
        origin = middle(blast.origin)
        chosen = [cell for cell, _ in blast.converted] or [c for c in blast.cells if self._view.kind_at(c) in DISHES]
        chosen.sort(key=lambda cell: math.atan2(cell[0] - blast.origin[0], cell[1] - blast.origin[1]))
        gap = min(0.05, VOLLEY_SECONDS / max(1, len(chosen)))
        times = {cell: CHARGE_SECONDS + number * gap + BEAM_SECONDS for number, cell in enumerate(chosen)}
        length = max(times.values(), default=CHARGE_SECONDS)
        colour = art.COLOURS.get(self._view.kind_at(chosen[0]), art.GOLD) if chosen else art.GOLD

        def throw(cell: Cell, number: int) -> None:
            self._particles.beam(origin, middle(cell), BEAM_SECONDS * 2, colour)
            self._sounds.play("rice_hit", 2 ** ((0, 2, 4, 7, 9)[number % 5] / 12))

        def perform() -> None:
            self._sounds.play("rice_bomb")
            self._spin_bomb(origin, length)
            for number, (cell, time) in enumerate(times.items()):
                self._timeline.after(time - BEAM_SECONDS, partial(throw, cell, number))

        return Course(lambda cell: times.get(cell, 0), length, perform)

    def _spin_bomb(self, at: Point, seconds: float) -> None:
        def pose(share: float) -> SpriteState:
            return SpriteState(art.PICTURES[RICE_BOMB], *at, BOMB_SIZE, 1, -share * seconds * 1080)

        self._particles.flipbook(["effects/rays"], *at, 2.2, seconds)
        self._particles.show(seconds, pose)
        self._view.flourishes.after(seconds, partial(self._particles.burst, sprays.RICE, *at, 8))
        self._view.flourishes.after(seconds, partial(self._particles.ring, *at, 1.6, 0.3, "#FF7FB4"))

    def _wave(self, blast: Blast) -> Course:
        x, y = middle(blast.origin)
        furthest = max(math.dist(cell, blast.origin) for cell in self._view.cells)

        def perform() -> None:
            self._sounds.play("big_blast")
            self._view.shake = 0.16
            self._particles.flipbook(art.BURST, x, y, art.BURST_SIZE, BURST_SECONDS)
            self._particles.burst(sprays.RICE, x, y, 8)
            for number, colour in enumerate(art.COLOURS.values()):
                if number % 2:
                    ring = partial(self._particles.ring, x, y, furthest + 1, 0.9, colour)
                    self._view.flourishes.after((number - 1) * 0.06, ring)

        return Course(lambda cell: math.dist(cell, blast.origin) / WAVE_SPEED, furthest / WAVE_SPEED, perform)

    def _flight(self, blast: Blast, cargo: int) -> Course:
        start = pygame.Vector2(middle(blast.origin))
        end = pygame.Vector2(middle(blast.target or blast.origin))
        # It swings out on the side that has more room, so that even a short hop is a flight.
        inward = pygame.Vector2(self._view.columns, self._view.rows) / 2 - (start + end) / 2
        side = (end - start).rotate(90) if start != end else pygame.Vector2(0, -1)
        bend = (start + end) / 2 + side.normalize() * (3.2 if side.dot(inward) >= 0 else -3.2)

        def spot(share: float) -> pygame.Vector2:
            eased = ease_both(share)
            return start.lerp(bend, eased).lerp(bend.lerp(end, eased), eased)

        def pose(share: float) -> SpriteState:
            heading = (bend - start).lerp(end - bend, ease_both(share))
            angle = math.degrees(math.atan2(-heading.x, -heading.y))
            x, y = spot(share)
            return SpriteState(art.WINGS[int(share * 14) % 2], x, y, FLY_SIZE, 1, angle)

        def land() -> None:
            self._sounds.play("dragon_hit")
            self._particles.ring(end.x, end.y, 1.1, 0.3, "#3FE0D0")
            self._particles.burst(sprays.SPARKS, end.x, end.y, 5)

        def perform() -> None:
            self._sounds.play("dragon_fly")
            self._particles.show(
                FLIGHT_SECONDS, lambda t: SpriteState("effects/target", end.x, end.y, TARGET_SIZE, min(1, t * 4))
            )
            if cargo:
                carried = art.PICTURES[cargo]
                self._particles.show(
                    FLIGHT_SECONDS, lambda t: SpriteState(carried, spot(t).x, spot(t).y + 0.55 * hump(t), 1, 0.75)
                )
            self._particles.show(FLIGHT_SECONDS, pose)
            for step in range(1, 7):
                x, y = spot(step / 7)
                self._view.flourishes.after(
                    FLIGHT_SECONDS * step / 7, partial(self._particles.burst, sprays.TRAIL, x, y, 1)
                )
            self._timeline.after(FLIGHT_SECONDS, land)

        return Course(lambda cell: FLIGHT_SECONDS if cell == blast.target else 0, FLIGHT_SECONDS, perform)
