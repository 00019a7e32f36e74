"""A grid that scrolls up and down. Only the cells in view exist as controls, so its length costs nothing."""

import math
from collections.abc import Callable, Sequence

import pygame

from game.host.events import Event, Key, Pointer, Wheel
from game.ui.context import Ui
from game.ui.layout import Element
from game.ui.screen import Screen
from game.ui.widgets import Control, Widget

DRAG_SLOP = 9  # CSS pixels, like the next
CAUGHT_SPEED = 120  # a second; a touch on anything faster only stops it
FRICTION = 3.2  # of a fling's speed, each second
GLIDE = 16
LEAST_SHOWN = 0.45  # of a cell's height, before it can be pressed
BAR_UNITS = 14
KEYS = {"PageUp": -1, "PageDown": 1, "Home": -math.inf, "End": math.inf}


class Cell(Control):
    def __init__(self, ui: Ui, element: Element, index: int) -> None:
        super().__init__(ui, element)
        self.index = index
        self.whole = self.rect  # `rect` is the part of it that is in view
        self.chosen: bool | None = None

    def describe(self) -> dict[str, object]:
        return super().describe() | ({} if self.chosen is None else {"pressed": self.chosen})


class Shelf:
    """Fills an `area` of a layout. Its screen says what a cell is called, how it looks and what it does."""

    def __init__(
        self,
        area: Widget,
        draw: Callable[[Cell], None],
        dress: Callable[[Cell], None],
        press: Callable[[int], object],
    ) -> None:
        self.ui = area.ui
        self.area = area
        self.ids: Sequence[str] = ()
        self.columns = 1
        self.offset = 0.0
        self._draw, self._dress, self._press = draw, dress, press
        self._pitch = 1, 1
        self._cells: dict[int, Cell] = {}
        self._speed = 0.0
        self._goal: float | None = None
        self._touch: tuple[float, float] | None = None  # where the finger came down, and the offset then
        self._dragging = self._on_bar = False
        self._last_offset = 0.0
        area.paint = lambda _: self.draw()

    @property
    def moving(self) -> bool:
        return bool(self._speed) or self._goal is not None

    @property
    def furthest(self) -> int:
        return max(0, math.ceil(len(self.ids) / self.columns) * self._pitch[1] - self.area.rect.height)

    def fill(self, ids: Sequence[str]) -> None:
        """Also brings the cells' labels up to date."""
        self.ids = ids
        self._cells.clear()
        self.scroll_to(self.offset)

    def shape(self, columns: int, row_height: float) -> None:
        rows_above = self.offset / self._pitch[1] * self.columns / columns
        self.columns, self._pitch = columns, (self.area.rect.width // columns, max(1, round(row_height)))
        self._goal, self._speed = None, 0
        self.scroll_to(rows_above * self._pitch[1])

    def arrange(self) -> None:
        """For a shelf that takes its shape from its area, after that has moved."""

    def scroll_to(self, offset: float) -> None:
        self.offset = min(max(0, offset), self.furthest)
        view, (width, height) = self.area.rect, self._pitch
        first, last = int(self.offset // height), int((self.offset + view.height - 1) // height)
        shown = range(first * self.columns, min(len(self.ids), (last + 1) * self.columns))
        self._cells = {index: self._cells.get(index) or self._cell(index) for index in shown}
        for index, cell in self._cells.items():
            row, column = divmod(index, self.columns)
            cell.whole = pygame.Rect(view.x + column * width, view.y + row * height - round(self.offset), width, height)
            cell.rect = cell.whole.clip(view)
            cell.visible = cell.rect.height >= min(height * LEAST_SHOWN, view.height)

    def _cell(self, index: int) -> Cell:
        cell = Cell(self.ui, self.area.element, index)
        cell.id, cell.action = self.ids[index], lambda: self._press(index)
        self._dress(cell)
        return cell

    def glide_to(self, offset: float) -> None:
        self._speed, self._goal = 0, min(max(0, offset), self.furthest)
        if self.ui.calm:
            self.scroll_to(self._goal)
            self._goal = None
            self.ui.changed()

    def glide_by(self, distance: float) -> None:
        self.glide_to((self.offset if self._goal is None else self._goal) + distance)

    def reveal(self, index: int) -> None:
        """With half of each neighbouring row, so that Tab and the arrows always have somewhere to go."""
        height, view = self._pitch[1], self.area.rect.height
        top, margin = index // self.columns * height, min(height / 2, max(0, view - height) / 2)
        self._goal, self._speed = None, 0
        self.scroll_to(min(max(self.offset, top + height + margin - view), top - margin))
        self.ui.changed()

    def cells(self) -> list[Cell]:
        return list(self._cells.values())

    @property
    def _track(self) -> pygame.Rect:
        view, width = self.area.rect, self.ui.space.px(BAR_UNITS)
        return pygame.Rect(view.right + width // 3, view.top + width, width, view.height - 2 * width)

    @property
    def _thumb(self) -> pygame.Rect:
        track, view = self._track, self.area.rect.height
        length = max(track.width * 6, round(track.height * view / (view + self.furthest)))
        return pygame.Rect(track.x, track.y + (track.height - length) * self.offset / self.furthest, track.w, length)

    def on_pointer(self, pointer: Pointer) -> bool:
        """True while the pointer scrolls, and so presses nothing."""
        ratio = self.ui.space.ratio
        if pointer.phase == "down":
            reach = self._track.inflate(self._track.width, 0)
            self._on_bar = bool(self.furthest and reach.collidepoint(pointer.x, pointer.y))
            inside = self._on_bar or self.area.rect.collidepoint(pointer.x, pointer.y)
            self._touch = (pointer.y, self.offset) if inside else None
            self._dragging = inside and (self._on_bar or abs(self._speed) > CAUGHT_SPEED * ratio)
            self._speed, self._goal, self._last_offset = 0, None, self.offset
        if self._touch is None:
            return False
        start, offset = self._touch
        self._dragging |= bool(self.furthest) and abs(pointer.y - start) > DRAG_SLOP * ratio
        if self._on_bar:
            track, length = self._track, self._thumb.height
            self.scroll_to((pointer.y - track.top - length / 2) / max(1, track.height - length) * self.furthest)
        elif self._dragging:
            self.scroll_to(offset + start - pointer.y)
        if pointer.phase in ("up", "cancel"):
            self._touch = None
            if self.ui.calm or self._on_bar or pointer.phase == "cancel":
                self._speed = 0
        return self._dragging

    def update(self, seconds: float) -> None:
        was_moving = self.moving
        if self._touch is not None:
            if seconds:
                self._speed = (self._speed + (self.offset - self._last_offset) / seconds) / 2
            self._last_offset = self.offset
            return
        if self._goal is not None:
            self.scroll_to(self._goal + (self.offset - self._goal) * math.exp(-GLIDE * seconds))
            if abs(self._goal - self.offset) < 1 or self._goal > self.furthest:
                self.scroll_to(self._goal)
                self._goal = None
        elif self._speed:
            self.scroll_to(self.offset + self._speed * seconds)
            self._speed *= math.exp(-FRICTION * seconds)
            if abs(self._speed) < 30 * self.ui.space.ratio or self.offset in (0, self.furthest):
                self._speed = 0
        if was_moving and not self.moving:
            self.ui.changed()

    def draw(self) -> None:
        painter = self.ui.painter
        with painter.group(clip=self.area.rect):
            for cell in self.cells():
                self._draw(cell)
        if self.furthest:
            for rect, colour in ((self._track, "#2B1233"), (self._thumb.inflate(-2, -2), "#F5B233")):
                painter.fill(colour, rect, rect.width // 2)


class Shelved(Screen):
    """A screen whose shelves' cells are controls like any other."""

    shelves: Sequence[Shelf] = ()

    def _shown_shelves(self) -> list[Shelf]:
        return [shelf for shelf in self.shelves if shelf.area.visible]

    def _scrolling_shelves(self) -> list[Shelf]:
        return [shelf for shelf in self._shown_shelves() if shelf.furthest]

    def controls(self) -> list[Control]:
        cells = [cell for shelf in self._shown_shelves() for cell in shelf.cells() if cell.visible]
        return [*super().controls(), *cells]

    @property
    def busy(self) -> bool:
        return any(shelf.moving for shelf in self.shelves) or super().busy

    def update(self, seconds: float) -> None:
        super().update(seconds)
        for shelf in self.shelves:
            shelf.update(seconds)

    def on_pointer(self, pointer: Pointer) -> bool:
        if [shelf for shelf in self._shown_shelves() if shelf.on_pointer(pointer)]:
            self.let_go()
            return True
        return super().on_pointer(pointer)

    def on_answer(self, event: Event) -> None:
        if isinstance(event, Wheel) and (shelves := self._scrolling_shelves()):
            min(shelves, key=lambda shelf: not shelf.area.rect.collidepoint(event.x, event.y)).glide_by(event.down)

    def tab_stops(self) -> list[str]:
        cells = [cell for shelf in self._shown_shelves() for cell in shelf.ids]
        return [*(control.id for control in self.sheet.controls()), *cells]

    def take_focus(self, target: str) -> None:
        super().take_focus(target)
        self._reveal_focus()

    def on_key(self, key: Key) -> None:
        if key.name in KEYS and (shelves := self._scrolling_shelves()):
            shelf = min(shelves, key=lambda shelf: self.focus not in shelf.ids)
            shelf.glide_by(KEYS[key.name] * shelf.area.rect.height * 0.8)
        else:
            super().on_key(key)
            self._reveal_focus()

    def _reveal_focus(self) -> None:
        for shelf in self._shown_shelves():
            if self.focus in shelf.ids:
                shelf.reveal(shelf.ids.index(self.focus))
