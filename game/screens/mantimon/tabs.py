"""A row of chips that each name a part of a list, and show how much of it is done."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.screens.mantimon.page import Page, part
from game.ui.shelf import Cell, Shelf
from game.ui.widgets import draw_bar

GAP_UNITS = 12
NARROWEST_UNITS = 200
MORE = "more"


class Tab(NamedTuple):
    id: str
    name: str
    done: int
    total: int
    chosen: bool
    locked: bool = False


class Tabs(Shelf):
    """Fills the area `group`, with the controls `<group>_<id>`. There are as many as the content asks for."""

    def __init__(self, page: Page, group: str, choose: Callable[[str], object]) -> None:
        super().__init__(page.sheet[group], self._draw_tab, self._name, self._pick)
        self._page, self._choose = page, choose
        self._every: Sequence[Tab] = ()
        self._tabs: Sequence[Tab] = ()
        self._first: int | None = None  # of those that show, once the player has turned them

    def show(self, tabs: Sequence[Tab]) -> None:
        self._every = tabs
        self.arrange()

    def arrange(self) -> None:
        """If they do not all fit, the last chip turns to the others."""
        tabs, room = self._every, max(2, self.area.rect.width // self.ui.space.px(NARROWEST_UNITS))
        if len(tabs) > room:
            chosen = next((at for at, tab in enumerate(tabs) if tab.chosen), 0)
            first = chosen - chosen % (room - 1) if self._first is None else self._first
            tabs = [*tabs[first : first + room - 1], Tab(MORE, self.ui.words("stall.more_tabs"), 0, 0, False)]
        self._tabs = tabs
        self.shape(max(1, min(len(self._every), room)), self.area.rect.height)
        self.fill([f"{self.area.id}_{tab.id}" for tab in tabs])

    def _pick(self, index: int) -> None:
        if self._tabs[index].id != MORE:
            self._choose(self._tabs[index].id)
            return
        self._first = (self._every.index(self._tabs[-2]) + 1) % len(self._every)
        self.arrange()
        self.ui.changed()

    def _name(self, cell: Cell) -> None:
        tab, words = self._tabs[cell.index], self.ui.words
        state = words("stall.locked") if tab.locked else words("stall.part", number=tab.done, total=tab.total)
        cell.label, cell.chosen = (tab.name, None) if tab.id == MORE else (f"{tab.name}, {state}", tab.chosen)

    def _draw_tab(self, cell: Cell) -> None:
        tab, page, painter = self._tabs[cell.index], self._page, self.ui.painter
        chip = cell.whole.inflate(-self.ui.space.px(GAP_UNITS), 0)
        painter.picture("stall/row_lit" if tab.chosen or cell.held else "stall/row_dim", chip)
        inner = chip.inflate(-chip.height * 0.36, 0)
        page.write(tab.name, "gold" if tab.chosen else "light", 42, part(inner, 0, 0.1, 1, 0.44))
        if tab.locked or tab.id == MORE:
            painter.picture("stall/lock" if tab.locked else "icons/next", part(inner, 0, 0.5, 1, 0.38))
            return
        figure = min(0.5, self.ui.space.px(118) / inner.width)
        track = part(inner, 0, 0.6, 0.97 - figure, 0.2)
        draw_bar(self.ui, track, track.left + track.width * tab.done / max(1, tab.total))
        page.write(f"{tab.done}/{tab.total}", "title", 34, part(inner, 1 - figure, 0.52, figure, 0.34))
