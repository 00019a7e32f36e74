"""The widgets of one layout."""

from collections.abc import Callable
from typing import TypeVar

import pygame

from game.core.checked import ContentError, Problem
from game.ui.context import Ui
from game.ui.layout import Element, load_layout
from game.ui.space import Space
from game.ui.widgets import WIDGETS, Button, Control, Text, Widget

W = TypeVar("W", bound=Widget)


class Sheet:
    def __init__(self, ui: Ui, layout: str) -> None:
        self.ui = ui
        self.layout = load_layout(layout)
        self.widgets = {element.id: WIDGETS[element.type](ui, element) for element in self.layout.elements}
        self.place()

    def lay_over(self, layout: str) -> None:
        """Adds another layout's widgets. One that has the id of a widget here takes its place."""
        self.widgets |= Sheet(self.ui, layout).widgets
        self.place()

    def __getitem__(self, widget_id: str) -> Widget:
        return self.get(widget_id, Widget)

    def get(self, widget_id: str, kind: type[W]) -> W:
        widget = self.widgets.get(widget_id)
        if not isinstance(widget, kind):
            wanted = "an element" if kind is Widget else f"a {kind.__name__.lower()}"
            raise ContentError(Problem(self.layout.file, "elements", f"needs {wanted} with the id {widget_id}"))
        return widget

    def button(self, widget_id: str) -> Button:
        return self.get(widget_id, Button)

    def add_button(self, widget_id: str, area: Widget, action: Callable[[], object]) -> Button:
        """One of as many as the content calls for. Its screen places it within `area`, and draws it."""
        button = self.widgets[widget_id] = Button(self.ui, Element("button", widget_id, area.element.placement))
        button.action = action
        return button

    def bind(self, **actions: Callable[[], object]) -> None:
        for widget_id, action in actions.items():
            self.get(widget_id, Control).action = action

    def show(self, *ids: str, when: bool) -> None:
        for widget_id in ids:
            self[widget_id].visible = when

    @property
    def grid(self) -> pygame.Rect:
        if self.layout.grid is None:
            raise ContentError(Problem(self.layout.file, "gridRect", "is missing; this screen shows a board"))
        return Space(self.ui.host.viewport, self.layout.design).rect(self.layout.grid)

    def controls(self) -> list[Control]:
        return [widget for widget in self.widgets.values() if isinstance(widget, Control) and widget.visible]

    def texts(self) -> list[str]:
        return [widget.text for widget in self.widgets.values() if isinstance(widget, Text) and widget.visible]

    def place(self) -> None:
        space = Space(self.ui.host.viewport, self.layout.design)
        for widget in self.widgets.values():
            widget.place(space)

    def draw_stills(self) -> None:
        for widget in self.widgets.values():
            if widget.visible and widget.element.still:
                widget.draw()

    def draw(self) -> None:
        for widget in self.widgets.values():
            if widget.visible:
                if not widget.element.still:
                    widget.draw()
                if widget.paint:
                    widget.paint(widget)
