"""The booster belt: drag a booster onto a tile, or tap it and then the tile."""

import math
from collections.abc import Callable
from functools import partial

from game.host.events import Pointer
from game.match3.pieces import SPECIALS, Booster, Cell
from game.profile.keeper import Keeper
from game.screens.board import art
from game.screens.board.view import BoardView
from game.ui.director import Director
from game.ui.sheet import Sheet
from game.ui.widgets import Control, Widget


class Belt:
    def __init__(
        self, director: Director, keeper: Keeper, sheet: Sheet, view: BoardView, on_drop: Callable[[Booster], None]
    ) -> None:
        self.ui, self._director, self._keeper = director.ui, director, keeper
        self._view = view
        self._on_drop = on_drop
        self.slots = {kind: sheet.button(f"booster_{kind}") for kind in SPECIALS}
        self.chosen = 0
        self._grabbed = 0
        self._dragged_to: tuple[float, float] | None = None
        for kind, slot in self.slots.items():
            slot.action = partial(self.choose, kind)
            slot.paint = partial(self._draw_slot, kind)

    def count(self, kind: int) -> int:
        return self._keeper.save.boosters.get(kind, 0)

    def refresh(self) -> None:
        words = self.ui.words
        if not self.count(self.chosen):
            self.chosen = 0
        for kind, slot in self.slots.items():
            slot.label = words("belt.slot", name=words(art.piece_key(kind)), count=self.count(kind))
            slot.chosen = kind == self.chosen
            slot.image = "kit/slot_active" if slot.chosen else "kit/slot"

    def choose(self, kind: int) -> None:
        if kind and not self.count(kind):
            self._director.say("belt.empty")
        self.chosen = 0 if kind == self.chosen else kind
        self.refresh()

    def drop(self, kind: int, cell: Cell) -> None:
        self.choose(0)
        self._on_drop(Booster(kind, cell))

    def let_go(self) -> None:
        self._grabbed, self._dragged_to = 0, None

    def on_pointer(self, pointer: Pointer, under: Control | None) -> bool:
        """True while a booster is being dragged, or as a chosen one is put down."""
        point = pointer.x, pointer.y
        cell = self._view.geometry.cell_at(*point)
        if pointer.phase == "down":
            self.let_go()
            self._grabbed = next((kind for kind, slot in self.slots.items() if slot is under and self.count(kind)), 0)
            if self.chosen and cell and not under:
                self._grabbed, self._dragged_to = self.chosen, point
        if not self._grabbed:
            return False
        slot = self.slots[self._grabbed].rect
        if self._dragged_to or math.dist(point, slot.center) > slot.width * 0.7:
            self._dragged_to = point
        kind, dragging = self._grabbed, self._dragged_to is not None
        if pointer.phase in ("up", "cancel"):
            self.let_go()
            if dragging and cell and pointer.phase == "up":
                self.drop(kind, cell)
        return dragging

    def _draw_slot(self, kind: int, slot: Widget) -> None:
        painter, rect, count = self.ui.painter, slot.rect, self.count(kind)
        if not (self._dragged_to and kind == self._grabbed and count == 1):
            painter.picture(art.PICTURES[kind], rect.scale_by(0.8 if count else 0.62))
        x, y = rect.right - rect.width * 0.17, rect.bottom - rect.height * 0.15
        painter.sprite("kit/badge_green" if count else "kit/badge", x, y, round(rect.width * 0.42))
        painter.number(str(count), "title", round(rect.width * 0.27), x, y)

    def draw_dragged(self) -> None:
        if self._dragged_to:
            painter, geometry = self.ui.painter, self._view.geometry
            if (cell := geometry.cell_at(*self._dragged_to)) in self._view.tiles and cell:
                painter.sprite("board/selection", *geometry.centre(cell), geometry.cell)
            x, y = self._dragged_to
            if self._view.ui.has_rich_motion:
                colour, turn = art.SPECIAL_COLOURS[self._grabbed], self._view.flourishes.now * 40
                painter.light("rays", x, y - geometry.cell * 0.3, geometry.cell * 3, 0, turn, colour=colour, adds=False)
            painter.sprite(art.PICTURES[self._grabbed], x, y - geometry.cell * 0.3, round(geometry.cell * 1.25))
