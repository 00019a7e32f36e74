"""The obstacles that fill four cells, and show how many hits they have left."""

import math

import pygame

from game.match3.board import Board
from game.match3.fixtures import BossPlan
from game.match3.obstacle_base import Large
from game.match3.obstacles import OBSTACLES, Boss
from game.match3.pieces import Cell, ObstacleType
from game.screens.board import art
from game.screens.board.looks import LOOKS
from game.screens.board.sprite import Sprite
from game.ui.context import Ui


class LargeSprite(Sprite):
    """Its hits are shown as pips."""

    def __init__(self, obstacle: ObstacleType, corner: Cell, health: int, full_health: int) -> None:
        super().__init__(LOOKS[obstacle].picture(), corner)
        self.type, self.health, self.full_health = obstacle, health, full_health
        self.move_to(*corner)

    def move_to(self, row: float, column: float) -> None:
        self.x, self.y = column + 1, row + 1

    def pose(self, pose: str) -> None:
        """One of idle, hurt, act and beaten."""
        self.picture = LOOKS[self.type].picture() if pose == "idle" else LOOKS[self.type].struck_picture

    def draw(self, ui: Ui, x: float, y: float, size: int, now: float) -> None:
        ui.painter.sprite(self.picture, x, y, 2 * size, 0, self.angle, scale=self.scale, glow=self.glow)
        for pip in range(self.full_health if self.health else 0):
            name = "drum_pip" if pip < self.full_health - self.health else "drum_pip_empty"
            across = (pip - (self.full_health - 1) / 2) * size * 0.27
            ui.painter.sprite(f"fixtures/{name}", x + across, y + size * 0.8, round(size * 0.3))


class BossSprite(LargeSprite):
    def __init__(self, plan: BossPlan, corner: Cell, health: int, guard: int) -> None:
        super().__init__(Boss.type, corner, health, plan.health)
        self.plan, self.wait, self.guard = plan, plan.every, guard
        self._pose = "idle"

    def pose(self, pose: str) -> None:
        self._pose = pose

    def draw(self, ui: Ui, x: float, y: float, size: int, now: float) -> None:
        painter, picture = ui.painter, art.boss_picture(self.plan.kind, self._pose)
        breath = 0.025 * math.sin(now * (7 if self.wait == 1 else 2.4)) * ui.has_rich_motion
        if self.health:
            painter.fill("#4A2A86", pygame.Rect(0, 0, size * 1.92, size * 1.92).move_to(center=(x, y)), size // 4)
        width, up = round(size * 2.1), size * (0.1 + breath)
        painter.sprite(picture, x, y - up, width, 0, self.angle, scale=self.scale, squash=1 + breath, glow=self.glow)
        if not self.health:
            return
        track = pygame.Rect(0, 0, size * 1.7, size * 0.24).move_to(center=(x, y + size * 0.8))
        inside = track.inflate(-size * 0.08, -size * 0.08)
        painter.fill("#2B1233", track, track.height // 2)
        inside.width = max(inside.height, round(inside.width * self.health / self.full_health))
        painter.fill("#FF4D4D", inside, inside.height // 2)
        right, top = x + size * 0.76, y - size * 0.76
        painter.sprite("kit/round_red" if self.wait <= 1 else "kit/round_blue", right, top, round(size * 0.56))
        painter.number(str(self.wait), "title", round(size * 0.36), right, top - size * 0.02)
        if self.guard:
            painter.sprite("kit/round_gold", x - size * 0.7, top, round(size * 0.74))
            painter.sprite(art.PICTURES[self.guard], x - size * 0.7, top - size * 0.03, round(size * 0.56))


def large_sprites(board: Board) -> dict[Cell, LargeSprite]:
    """By their top left cells."""
    sprites: dict[Cell, LargeSprite] = {}
    for large in (each for each in OBSTACLES.values() if isinstance(each, Large)):
        for index in large.corners(board):
            corner, left = board.grid.cell[index], large.hits_left(board, index)
            if large.type == Boss.type and board.fixtures.boss:
                sprites[corner] = BossSprite(board.fixtures.boss, corner, left, board.guard)
            else:
                sprites[corner] = LargeSprite(large.type, corner, left, large.health(board))
    return sprites
