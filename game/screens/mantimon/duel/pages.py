"""A dialog of more text than fits at once, such as the log."""

from collections.abc import Sequence

import pygame

from game.host.events import Key
from game.screens.mantimon.duel.lines import Line, Look, Paragraph, draw_paragraphs, leading
from game.screens.notice import Dialog
from game.ui.director import Director
from game.ui.widgets import Widget

SHORTEST_LOG = 340  # design units


class Pages(Dialog):
    """Each page is set when it is turned to, since a long log would take many frames to set."""

    art = ("mantimon", "duel")
    first_focus = "close"
    look = Look("body", "ink")
    backwards = False  # it opens at its end

    def __init__(self, director: Director, layout: str, lines: Sequence[Line]) -> None:
        super().__init__(director, layout)
        self.lines = lines
        self._starts = [0]
        self._page: list[Paragraph] = []
        self.sheet["lines"].paint = lambda area: draw_paragraphs(self.ui, self._page, area.rect)
        back, on = (1, -1) if self.backwards else (-1, 1)
        self.sheet.bind(previous_page=lambda: self._turn(back), next_page=lambda: self._turn(on))

    def arrange(self) -> None:
        super().arrange()
        area, order = self.sheet["lines"], -1 if self.backwards else 1
        self._page = leading(self.ui, self.lines[::order][self._starts[-1] :], self.look, area.font_size, area.rect)
        self._page = self._page[::order]
        before, after = len(self._starts) > 1, self._starts[-1] + len(self._page) < len(self.lines)
        self.sheet.show("previous_page", when=after if self.backwards else before)
        self.sheet.show("next_page", when=before if self.backwards else after)

    def _turn(self, step: int) -> None:
        self._starts = [*self._starts, self._starts[-1] + len(self._page)] if step > 0 else self._starts[:-1]
        self.ui.sounds.play("page")
        self.arrange()

    def on_key(self, key: Key) -> None:
        button = {"PageUp": "previous_page", "PageDown": "next_page"}.get(key.name)
        if button and self.sheet[button].visible:
            self.activate(button)
        else:
            super().on_key(key)

    def describe(self) -> dict[str, object]:
        return super().describe() | {"texts": [paragraph.line.text for paragraph in self._page]}


class Log(Pages):
    name = "duel"
    backwards = True

    def __init__(self, director: Director, lines: Sequence[Line]) -> None:
        pictured = [line._replace(pictures=["duel/heads"]) if line.heading else line for line in lines]
        super().__init__(director, "duel_log", pictured)
        self.sheet["lines"].paint = self._draw_lines
        self.sheet.show("cat", "empty", when=not lines)

    def arrange(self) -> None:
        super().arrange()
        if len(self._page) == len(self.lines):
            self.close_up("lines", max(self.ui.space.px(SHORTEST_LOG), sum(each.height for each in self._page)))

    def describe(self) -> dict[str, object]:
        return super().describe() | ({} if self.lines else {"texts": [self.sheet["empty"].text]})

    def _draw_lines(self, area: Widget) -> None:
        """Each turn begins on a band."""
        top, margin = area.rect.top, self.ui.space.px(10)
        for paragraph in self._page:
            if paragraph.line.heading:
                band = pygame.Rect(area.rect.left, top, area.rect.width, paragraph.height)
                self.ui.painter.fill("#F0D6A6", band.inflate(2 * margin, -margin // 2), 2 * margin)
            top += paragraph.height
        draw_paragraphs(self.ui, self._page, area.rect)
