"""A list of buttons whose number depends on the account and the server."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.ui.shelf import Cell, Shelf
from game.ui.widgets import Button, Widget

ROW_UNITS, LEAST_ROW_UNITS = 196, 134
BUTTON_UNITS, GAP_UNITS = 156, 16


class Choice(NamedTuple):
    id: str
    text: str
    action: Callable[[], object]
    colour: str = "blue"
    icon: str = ""


class Buttons(Shelf):
    """Fills an area, in two columns on a wide screen, and scrolls only if it must."""

    def __init__(self, area: Widget) -> None:
        super().__init__(area, self._draw_button, self._name, lambda index: self._choices[index].action())
        self._choices: Sequence[Choice] = ()

    def show(self, choices: Sequence[Choice]) -> None:
        before, self._choices = self._choices, choices
        # New cells would drop a press that has begun.
        if [choice[:2] for choice in choices] != [choice[:2] for choice in before]:
            self.fill([choice.id for choice in choices])
            self.arrange()

    def arrange(self) -> None:
        space = self.ui.space
        columns = 2 if space.wide else 1
        fitted = self.area.rect.height // max(1, -(-len(self._choices) // columns))
        self.shape(columns, max(space.px(LEAST_ROW_UNITS), min(space.px(ROW_UNITS), fitted)))

    def _name(self, cell: Cell) -> None:
        cell.label = self._choices[cell.index].text

    def _draw_button(self, cell: Cell) -> None:
        choice, gap = self._choices[cell.index], self.ui.space.px(GAP_UNITS)
        rect = cell.whole.inflate(-gap, min(-gap, self.ui.space.px(BUTTON_UNITS) - cell.whole.height))
        button = Button(self.ui, self.area.element)
        button.rect, button.font_size, button.held = rect, self.area.font_size, cell.held
        button.text, button.image, button.icon = choice.text, f"kit/button_{choice.colour}", choice.icon
        button.draw()
