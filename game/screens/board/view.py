"""The sprites on a board. They lag behind the game while a turn is animated, and equal it afterwards."""

import math
from collections.abc import Callable, Sequence

import pygame

from game.match3.board import Board
from game.match3.fixtures import NO_FIXTURES
from game.match3.game import Game
from game.match3.obstacles import Net
from game.match3.pieces import CARGO, VOID, Cell, Tile
from game.screens.board import art, ground, idling
from game.screens.board.bed import draw_bed
from game.screens.board.geometry import Geometry
from game.screens.board.large import BossSprite, LargeSprite, large_sprites
from game.screens.board.looks import LOOKS
from game.screens.board.ripples import Ripples
from game.screens.board.shade import Shade
from game.screens.board.sprite import Sprite
from game.ui.context import Ui
from game.ui.motion import Timeline
from game.ui.particles import Particles, Point

CLEAR_SECONDS = 0.16
LARGEST_CELL = 190  # design units
SQUASH_WIDER, SQUASH_LOWER = 0.08, 0.12
SHAKE_FADE = 1.1  # cells a second
MOST_SPECKS = 84
STAGGER = 0.37  # seconds, so that specials do not idle in step
BED_SHADE, TILE_SHADE = 0.85, 0.36


class BoardView:
    def __init__(self, ui: Ui, shape: Sequence[Sequence[int]]) -> None:
        self.ui = ui
        self.rows, self.columns = len(shape), len(shape[0])
        self.cells = frozenset(
            (row, column) for row, ids in enumerate(shape) for column, at in enumerate(ids) if at != VOID
        )
        self.fixtures = NO_FIXTURES
        self.tiles: dict[Cell, Sprite] = {}
        self.obstacles: dict[Cell, Sprite] = {}
        self.large: dict[Cell, LargeSprite] = {}  # by their top left cells
        self.nets: set[Cell] = set()
        self.leaves: dict[Cell, int] = {}
        self.exits: list[Cell] = []
        self.leaving: list[Sprite] = []  # in no cell: still shrinking, or flying
        self.marked: Sequence[Cell] = ()
        self.nudges: dict[Cell, tuple[float, float]] = {}
        self.floor = Particles(ui)  # under the tiles
        self.particles = Particles(ui, MOST_SPECKS)
        self.overlay = Particles(ui, MOST_SPECKS // 2)  # over all else
        self.flourishes = Timeline()  # motion that nothing waits for
        self._shake = 0.0
        self._shade = Shade(self.cells)
        self._ripples = Ripples()
        self.arrange(ui.space.canvas)

    def arrange(self, room: pygame.Rect) -> None:
        self.geometry = Geometry(room, self.rows, self.columns, self.ui.space.px(LARGEST_CELL))

    def show_game(self, game: Game) -> None:
        self.show_board(game.position)
        self.exits = game.exits() if any(piece in CARGO for row in game.stage.cells for piece in row) else []
        if self.boss:
            self.boss.wait = game.boss_wait

    def show_board(self, board: Board) -> None:
        cell = board.grid.cell
        self.fixtures, self.nets = board.fixtures, set(board.grid.cells(board.netted))
        self.leaves = {cell[index]: layers for index, layers in board.leaves.items()}
        self.tiles = {at: Sprite(art.PICTURES[tile.kind], at, tile) for at, tile in board.tiles_by_cell().items()}
        self.large = large_sprites(board)
        small = {cell[index]: piece for index, piece in board.blockers.items() if not self.large_at(cell[index])}
        self.obstacles = {at: Sprite(art.PICTURES[piece], at) for at, piece in small.items()}

    @property
    def boss(self) -> BossSprite | None:
        return next((each for each in self.large.values() if isinstance(each, BossSprite)), None)

    def large_at(self, cell: Cell) -> LargeSprite | None:
        covering = (each for (row, column), each in self.large.items() if {cell[0] - row, cell[1] - column} <= {0, 1})
        return next(covering, None)

    def is_stuck(self, cell: Cell) -> bool:
        """Nothing in it can move, and nothing falls past it."""
        return cell in self.obstacles or cell in self.nets or self.large_at(cell) is not None

    def see_off(
        self, sprite: Sprite, apply: Callable[[float], None] | None = None, seconds: float = CLEAR_SECONDS
    ) -> None:
        """It has left its cell, and is shown for a moment more. With nothing to `apply`, it shrinks."""
        self.leaving.append(sprite)
        self.flourishes.tween(seconds, apply or sprite.shrink, lambda: self.leaving.remove(sprite))

    def add(self, cell: Cell, tile: Tile) -> Sprite:
        self.tiles[cell] = Sprite(art.PICTURES[tile.kind], cell, tile)
        return self.tiles[cell]

    def kind_at(self, cell: Cell) -> int:
        sprite = self.tiles.get(cell)
        return sprite.tile.kind if sprite and sprite.tile else 0

    def jolt(self, cells: float) -> None:
        if not self.ui.calm:
            self._shake = max(self._shake, cells)

    def darken(self, depth: float, seconds: float) -> None:
        if self.ui.has_rich_motion:
            self._shade.deepen(depth, seconds)

    def ripple(self, at: Point, radius: float, strength: float) -> None:
        if not self.ui.calm:
            self._ripples.start(self.tiles.values(), at, radius, strength)

    def end_effects(self) -> None:
        self.flourishes.finish()
        for layer in (self.floor, self.particles, self.overlay):
            layer.clear()
        self._shake, self._ripples = 0, Ripples()

    def update(self, seconds: float) -> None:
        for layer in (self.floor, self.particles, self.overlay):
            layer.advance(seconds)
        self.flourishes.advance(seconds)
        self._shade.update(seconds)
        self._ripples.update(seconds)
        self._shake = max(0, self._shake - SHAKE_FADE * seconds * (0.2 + self._shake * 3))

    def draw_bed(self) -> None:
        draw_bed(self.ui.painter, self.geometry, self.cells)

    def draw(self) -> None:
        painter, geometry, now = self.ui.painter, self.geometry, self.flourishes.now
        (left, top, _), size = geometry.frame, geometry.cell
        ground.draw_parts(painter, geometry, ground.under_tiles(self.fixtures))
        for cell, hp in self.leaves.items():
            painter.sprite(art.leaf_picture(hp), *geometry.centre(cell), size)
        self._shade.draw(painter, geometry, BED_SHADE)
        self.floor.draw(geometry.frame)
        for cell in self.marked:
            if self.ui.has_rich_motion:
                idling.draw_mark(painter, *geometry.centre(cell), size, now)
            else:
                painter.sprite("board/selection", *geometry.centre(cell), size)
        if self._shake:
            left += math.sin(now * 71) * self._shake * size
            top += math.cos(now * 53) * self._shake * size
        specials = self._draw_tiles(left, top, size)
        for sprite in (*self.obstacles.values(), *self.large.values()):
            self._draw_sprite(sprite, left + sprite.x * size, top + sprite.y * size, size)
        self._shade.draw(painter, geometry, TILE_SHADE)
        for sprite, x, y in specials:
            if sprite.scale == 1 and sprite.ceiling < 0 and sprite.tile:
                idling.draw_special(
                    painter, art.SPECIAL_OF[sprite.picture], x, y, size, now + sprite.tile.uid * STAGGER
                )
            else:
                self._draw_sprite(sprite, x, y, size)
        for cell in self.nets:
            painter.sprite(LOOKS[Net.type].picture(), *geometry.centre(cell), size)
        ground.draw_parts(painter, geometry, ground.over_tiles(self.fixtures, self.cells))
        for sprite in self.leaving:
            self._draw_sprite(sprite, left + sprite.x * size, top + sprite.y * size, size)
        for row, column in self.exits:
            painter.sprite("obstacles/exit_arrow", *geometry.frame.at(column + 0.5, row + 1.08), round(size * 0.42))

    def draw_effects(self) -> None:
        frame = self.geometry.frame
        self.particles.draw(frame)
        for sprite in self.tiles.values():
            if sprite.is_raised:
                self._draw_sprite(sprite, *frame.at(sprite.x, sprite.y), self.geometry.cell)
        self.overlay.draw(frame)

    def _draw_tiles(self, left: float, top: float, size: int) -> list[tuple[Sprite, float, float]]:
        """Returns the specials and their places, since they are drawn over the shade."""
        painter, offsets, is_rich = self.ui.painter, self._ripples.offsets, self.ui.has_rich_motion
        specials = []
        for cell, sprite in self.tiles.items():
            if sprite.is_raised:
                continue
            x, y = left + sprite.x * size, top + sprite.y * size
            if offset := self.nudges.get(cell) or offsets.get(sprite):
                x, y = x + offset[0] * size, y + offset[1] * size
            if is_rich and sprite.picture in art.SPECIAL_OF:
                specials.append((sprite, x, y))
            elif sprite.scale != 1 or sprite.squash or sprite.ceiling >= 0:
                self._draw_sprite(sprite, x, y, size)
            elif is_rich and cell in self.marked:
                idling.draw_marked(painter, sprite.picture, x, y, size, self.flourishes.now)
            else:
                painter.sprite(sprite.picture, x, y, size)
        return specials

    def _draw_sprite(self, sprite: Sprite, x: float, y: float, size: int) -> None:
        painter = self.ui.painter
        if isinstance(sprite, LargeSprite):
            sprite.draw(self.ui, x, y, size, self.flourishes.now)
        elif sprite.ceiling > sprite.y - 0.5:
            if sprite.ceiling < sprite.y + 0.5:
                with painter.group(clip=self.ui.space.canvas.move(0, self.geometry.rect.top + sprite.ceiling * size)):
                    painter.sprite(sprite.picture, x, y, size)
        elif sprite.squash:
            wide, high = 1 + SQUASH_WIDER * sprite.squash, 1 - SQUASH_LOWER * sprite.squash
            y += size * (1 - high) / 2
            painter.sprite(sprite.picture, x, y, size, scale=sprite.scale * wide, squash=high / wide)
        elif sprite.is_raised and sprite.scale > 1 and painter.is_rich:
            painter.sprite(sprite.picture, x, y, size * 2, 0, sprite.angle, scale=sprite.scale / 2, glow=sprite.glow)
        else:
            painter.sprite(sprite.picture, x, y, size, 0, sprite.angle, scale=sprite.scale, glow=sprite.glow)
