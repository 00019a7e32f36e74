"""The belt of boosters or of tools: drag one onto a tile, or tap it and then the tile."""

import math
from collections.abc import Callable
from functools import partial

from game.host.events import Pointer
from game.match3.pieces import SPECIALS, TOOLS, Booster, Cell, Tool, ToolKind
from game.play.modes.base import BeltKind
from game.profile import journey
from game.profile.keeper import Keeper
from game.screens.board import art, lights
from game.screens.board.view import BoardView
from game.ui.director import Director
from game.ui.sheet import Sheet
from game.ui.widgets import Control, Widget

Item = int | ToolKind  # a special's id, or a tool
ITEMS: dict[BeltKind, tuple[Item, ...]] = {"": (), "boosters": SPECIALS, "tools": TOOLS}
PLATES: dict[BeltKind, str] = {"boosters": "belt", "tools": "tool_belt"}


class Belt:
    def __init__(
        self,
        director: Director,
        keeper: Keeper,
        sheet: Sheet,
        view: BoardView,
        kind: BeltKind,
        on_drop: Callable[[Booster | Tool], None],
    ) -> None:
        self.ui, self._director, self._keeper = director.ui, director, keeper
        self._view = view
        self._on_drop = on_drop
        self.kind: BeltKind = "" if kind == "tools" and not journey.known_tools(keeper.save) else kind
        for each, plate in PLATES.items():
            sheet.show(plate, *map(_slot_id, ITEMS[each]), when=each == self.kind)
        self.slots = {item: sheet.button(_slot_id(item)) for item in ITEMS[self.kind]}
        self.chosen: Item | None = None
        self.pinched: Cell | None = None  # the first of the chopsticks' two tiles
        self._grabbed: Item | None = None
        self._dragged_to: tuple[float, float] | None = None
        for item, slot in self.slots.items():
            slot.action, slot.paint = partial(self.choose, item), partial(self._draw_slot, item)

    def count(self, item: Item) -> int:
        save = self._keeper.save
        return save.boosters.get(item, 0) if isinstance(item, int) else save.journey.tools.get(item, 0)

    def _is_locked(self, item: Item) -> bool:
        return not isinstance(item, int) and item not in self._keeper.save.journey.tools

    @property
    def prompt(self) -> str:
        """A key of the texts: what to do with the tool in hand."""
        return f"tool.{self.chosen}.{'then' if self.pinched else 'use'}" if self.chosen in TOOLS else ""

    def refresh(self) -> None:
        words = self.ui.words
        if self.chosen and not self.count(self.chosen):
            self.chosen = self.pinched = None
        for item, slot in self.slots.items():
            if isinstance(item, int):
                slot.label = words("belt.slot", name=words(art.piece_key(item)), count=self.count(item))
            else:
                key = "belt.locked_slot" if self._is_locked(item) else "belt.tool_slot"
                slot.label = words(key, name=words(f"tool.{item}"), count=self.count(item))
            slot.chosen = item == self.chosen
            slot.image = "kit/slot_active" if slot.chosen else "kit/slot"

    def choose(self, item: Item | None) -> None:
        if item and not self.count(item):
            self.say_empty(item)
        self.chosen, self.pinched = None if item == self.chosen else item, None
        self.refresh()

    def say_empty(self, item: Item) -> None:
        key = "belt.empty" if isinstance(item, int) else "belt.locked" if self._is_locked(item) else "belt.no_tool"
        self._director.say(key)

    def drop(self, item: Item, cell: Cell) -> None:
        first = self.pinched
        if item == "chopsticks" and first in (None, cell):
            self.chosen, self.pinched = item, None if first or self._view.is_stuck(cell) else cell
            self.ui.sounds.play("select" if self.pinched else "refuse")
            self.refresh()
            return
        self.choose(None)
        if isinstance(item, int):
            self._on_drop(Booster(item, cell))
        else:
            self._on_drop(Tool(item, first, cell) if first and item == "chopsticks" else Tool(item, cell))

    def let_go(self) -> None:
        self._grabbed = self._dragged_to = None

    def on_pointer(self, pointer: Pointer, under: Control | None) -> bool:
        """True while an item is being dragged, or as a chosen one is put down."""
        point = pointer.x, pointer.y
        cell = self._view.geometry.cell_at(*point)
        if pointer.phase == "down":
            self.let_go()
            self._grabbed = next((item for item, at in self.slots.items() if at is under and self.count(item)), None)
            if self.chosen and cell and not under:
                self._grabbed, self._dragged_to = self.chosen, point
        if not self._grabbed:
            return False
        slot = self.slots[self._grabbed].rect
        if self._dragged_to or math.dist(point, slot.center) > slot.width * 0.7:
            self._dragged_to = point
        item, dragging = self._grabbed, self._dragged_to is not None
        if pointer.phase in ("up", "cancel"):
            self.let_go()
            if dragging and cell and pointer.phase == "up":
                self.drop(item, cell)
        return dragging

    def _draw_slot(self, item: Item, slot: Widget) -> None:
        painter, rect, count = self.ui.painter, slot.rect, self.count(item)
        if self._is_locked(item):
            painter.picture(f"{art.TOOLS}/lock", rect.scale_by(0.52))
            return
        if not (self._dragged_to and item == self._grabbed and count == 1):
            painter.picture(_picture(item), rect.scale_by(0.8 if count else 0.62))
        x, y = rect.right - rect.width * 0.17, rect.bottom - rect.height * 0.15
        painter.sprite("kit/badge_green" if count else "kit/badge", x, y, round(rect.width * 0.42))
        painter.number(str(count), "title", round(rect.width * 0.27), x, y)

    def draw_dragged(self) -> None:
        if self._dragged_to and (item := self._grabbed):
            painter, geometry = self.ui.painter, self._view.geometry
            if (cell := geometry.cell_at(*self._dragged_to)) in self._view.cells and cell:
                painter.sprite("board/selection", *geometry.centre(cell), geometry.cell)
            x, y = self._dragged_to
            if self._view.ui.has_rich_motion:
                colour = art.SPECIAL_COLOURS[item] if isinstance(item, int) else lights.AMBER
                turn = self._view.flourishes.now * 40
                painter.light("rays", x, y - geometry.cell * 0.3, geometry.cell * 3, 0, turn, colour=colour, adds=False)
            painter.sprite(_picture(item), x, y - geometry.cell * 0.3, round(geometry.cell * 1.25))


def _slot_id(item: Item) -> str:
    return f"booster_{item}" if isinstance(item, int) else f"tool_{item}"


def _picture(item: Item) -> str:
    return art.PICTURES[item] if isinstance(item, int) else art.tool_picture(item)
