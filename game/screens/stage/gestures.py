"""Turns swipes, taps and keys on a board into moves."""

import math
from collections.abc import Callable

from game.host.events import Key, Pointer
from game.match3.pieces import SPECIALS, Cell, Move, Tile
from game.screens.board.geometry import middle
from game.screens.board.view import BoardView
from game.ui.screen import ARROWS

SWIPE_CELLS = 0.3

Seen = dict[Cell, Tile | None]  # what stood in the cells of an action when the player chose them


def resting_tile(view: BoardView, cell: Cell) -> Tile | None:
    """A tile that is still on its way to the cell is not what the player sees there."""
    sprite = view.tiles.get(cell)
    return sprite.tile if sprite and math.dist((sprite.x, sprite.y), middle(cell)) < 0.5 else None


class Gestures:
    def __init__(self, view: BoardView, on_move: Callable[[Move, Seen], None], *, taps_fire: bool) -> None:
        self._view = view
        self._on_move = on_move
        self._taps_fire = taps_fire
        self._pressed: tuple[Cell, float, float] | None = None  # the cell, and the point in cells
        self._seen: Seen = {}  # in each cell, when it was last pressed
        self.selected: Cell | None = None
        self.cursor = min(view.cells)

    def let_go(self) -> None:
        self._pressed = None

    def on_pointer(self, pointer: Pointer) -> None:
        geometry = self._view.geometry
        x, y = geometry.in_cells(pointer.x, pointer.y)
        if pointer.phase == "down":
            cell = geometry.cell_at(pointer.x, pointer.y)
            self._pressed = (cell, x, y) if cell else None
            if cell:
                self._look_at(cell)
            else:
                self.selected = None
        elif pointer.phase == "cancel":
            self._pressed = None
        elif self._pressed:
            cell, from_x, from_y = self._pressed
            across, down = x - from_x, y - from_y
            if max(abs(across), abs(down)) >= SWIPE_CELLS:
                self._pressed = None  # however far the finger goes on, that was its one swap
                sign = 1 if (across if abs(across) > abs(down) else down) > 0 else -1
                self._push(cell, *((sign, 0) if abs(across) > abs(down) else (0, sign)))
            elif pointer.phase == "up":
                self._pressed = None
                self._pick(cell, fire_at_once=True)

    def pick(self, cell: Cell) -> None:
        self._look_at(cell)
        self._pick(cell, fire_at_once=False)

    def _pick(self, cell: Cell, *, fire_at_once: bool) -> None:
        """A key must select a special before it fires it, or there would be no way to swap one."""
        before, self.selected, self.cursor = self.selected, None, cell
        if before and abs(before[0] - cell[0]) + abs(before[1] - cell[1]) == 1:
            self._send(Move(before, cell))
        elif self._taps_fire and self._view.kind_at(cell) in SPECIALS and (fire_at_once or cell == before):
            self._send(Move(cell, cell))
        elif cell != before and self._is_movable(cell):
            self.selected = cell
            self._view.ui.sounds.play("select")

    def on_arrow(self, key: Key) -> None:
        across, down = ARROWS[key.name]
        start, target = self.cursor, (self.cursor[0] + down, self.cursor[1] + across)
        if self._view.geometry.holds(target):
            self.cursor = target
            if self.selected != start:
                self._look_at(start)
            if key.shift or self.selected == start:
                self._push(start, across, down)

    def _push(self, cell: Cell, across: int, down: int) -> None:
        self.selected = None
        if self._is_movable(cell):
            target = cell[0] + down, cell[1] + across
            self._look_at(target)
            self._send(Move(cell, target))

    def _look_at(self, cell: Cell) -> None:
        self._seen[cell] = resting_tile(self._view, cell)

    def _send(self, move: Move) -> None:
        self._on_move(move, {cell: self._seen.get(cell) for cell in move})

    def _is_movable(self, cell: Cell) -> bool:
        return cell in self._view.cells and not self._view.is_stuck(cell)
