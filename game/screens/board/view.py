"""The sprites on a board. They lag behind the game while a turn is animated, and equal it afterwards."""

import math
from collections.abc import Mapping, Sequence

import pygame

from game.match3.game import Game
from game.match3.pieces import CARGO, VOID, Cell, Tile
from game.screens.board import art
from game.screens.board.bed import draw_bed
from game.screens.board.geometry import Geometry, middle
from game.ui.context import Ui
from game.ui.motion import Timeline
from game.ui.particles import Particles

LARGEST_CELL = 190  # design units
SQUASHED = (1.08, 0.88)
SHAKE_FADE = 1.1  # cells a second


class Sprite:
    def __init__(self, picture: str, cell: Cell, tile: Tile | None = None) -> None:
        self.picture = picture
        self.tile = tile
        self.x, self.y = middle(cell)
        self.scale = 1.0
        self.squashed = False
        self.ceiling = -math.inf  # it is cut off above this line, while it drops in


class BoardView:
    def __init__(self, ui: Ui, shape: Sequence[Sequence[int]]) -> None:
        self.ui = ui
        self.rows, self.columns = len(shape), len(shape[0])
        self.cells = {(row, column) for row, ids in enumerate(shape) for column, at in enumerate(ids) if at != VOID}
        self.tiles: dict[Cell, Sprite] = {}
        self.obstacles: dict[Cell, Sprite] = {}
        self.leaves: dict[Cell, int] = {}
        self.exits: list[Cell] = []
        self.leaving: list[Sprite] = []  # cleared, and still shrinking
        self.marked: Sequence[Cell] = ()
        self.nudges: dict[Cell, tuple[float, float]] = {}
        self.particles = Particles(ui)
        self.flourishes = Timeline()  # motion that nothing waits for
        self.shake = 0.0
        self.arrange(ui.space.canvas)

    def arrange(self, room: pygame.Rect) -> None:
        self.geometry = Geometry(room, self.rows, self.columns, self.ui.space.px(LARGEST_CELL))

    def show_game(self, game: Game) -> None:
        self.show(game.tiles(), game.obstacles(), game.leaves())
        if any(piece in CARGO for row in game.stage.cells for piece in row):
            self.exits = list({column: (row, column) for row, column in sorted(self.cells)}.values())

    def show(self, tiles: Mapping[Cell, Tile], obstacles: Mapping[Cell, int], leaves: Mapping[Cell, int]) -> None:
        self.tiles = {cell: Sprite(art.PICTURES[tile.kind], cell, tile) for cell, tile in tiles.items()}
        self.obstacles = {cell: Sprite(art.PICTURES[piece], cell) for cell, piece in obstacles.items()}
        self.leaves = dict(leaves)

    def add(self, cell: Cell, tile: Tile) -> Sprite:
        self.tiles[cell] = Sprite(art.PICTURES[tile.kind], cell, tile)
        return self.tiles[cell]

    def kind_at(self, cell: Cell) -> int:
        sprite = self.tiles.get(cell)
        return sprite.tile.kind if sprite and sprite.tile else 0

    def update(self, seconds: float) -> None:
        self.particles.advance(seconds)
        self.flourishes.advance(seconds)
        self.shake = max(0, self.shake - SHAKE_FADE * seconds * (0.2 + self.shake * 3))

    def draw_bed(self) -> None:
        draw_bed(self.ui.painter, self.geometry, self.cells)

    def draw(self) -> None:
        painter, geometry = self.ui.painter, self.geometry
        size = geometry.cell
        for cell, hp in self.leaves.items():
            painter.sprite(art.leaf_picture(hp), *geometry.centre(cell), size)
        for cell in self.marked:
            painter.sprite("board/selection", *geometry.centre(cell), size)
        left, top, _ = geometry.frame
        if self.shake:
            left += math.sin(self.flourishes.now * 71) * self.shake * size
            top += math.cos(self.flourishes.now * 53) * self.shake * size
        for cell, sprite in self.tiles.items():
            if cell in self.nudges:
                across, down = self.nudges[cell]
                self._draw_sprite(sprite, left + across * size, top + down * size, size)
            elif sprite.scale == 1 and not sprite.squashed and sprite.ceiling < 0:
                painter.sprite(sprite.picture, left + sprite.x * size, top + sprite.y * size, size)
            else:
                self._draw_sprite(sprite, left, top, size)
        for sprite in (*self.obstacles.values(), *self.leaving):
            self._draw_sprite(sprite, left, top, size)
        for row, column in self.exits:
            painter.sprite("obstacles/exit_arrow", *geometry.frame.at(column + 0.5, row + 1.08), round(size * 0.42))

    def draw_effects(self) -> None:
        self.particles.draw(self.geometry.frame)

    def _draw_sprite(self, sprite: Sprite, left: float, top: float, size: int) -> None:
        painter = self.ui.painter
        x, y = left + sprite.x * size, top + sprite.y * size
        if sprite.ceiling > sprite.y - 0.5:
            with painter.group(clip=self.ui.space.canvas.move(0, self.geometry.rect.top + sprite.ceiling * size)):
                painter.sprite(sprite.picture, x, y, size)
        elif sprite.squashed:
            width, height = (round(size * share) for share in SQUASHED)
            painter.sprite(sprite.picture, x, y + (size - height) / 2, width, height)
        else:
            painter.sprite(sprite.picture, x, y, size, scale=sprite.scale)
