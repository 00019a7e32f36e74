"""A screen with a board, which keys and screen readers reach as one tab stop with a cursor in it."""

import pygame

from game.host.events import Key
from game.match3.pieces import Cell
from game.screens.board.narration import BOARD, cell_id, cell_of
from game.screens.board.view import BoardView
from game.ui.context import Ui
from game.ui.screen import ARROWS, Screen


class BoardScreen(Screen):
    first_focus = BOARD

    def __init__(self, ui: Ui, view: BoardView, layout: str = "") -> None:
        super().__init__(ui, layout)
        self.view = view

    # What a screen must say

    @property
    def cursor(self) -> Cell:
        raise NotImplementedError

    def move_cursor(self, cell: Cell) -> None:
        raise NotImplementedError

    def on_arrow(self, key: Key) -> None:
        raise NotImplementedError

    def press_cell(self, cell: Cell) -> None:
        raise NotImplementedError

    def describe_board(self) -> dict[str, object]:
        raise NotImplementedError

    # The rest follows

    def arrange(self) -> None:
        super().arrange()
        self.view.arrange(self.sheet.grid)

    def draw_stills(self) -> None:
        self.view.draw_bed()
        super().draw_stills()

    def keep_clear(self) -> list[tuple[pygame.Rect, int]]:
        return [*super().keep_clear(), (self.view.geometry.rect, 30)]

    def describe(self) -> dict[str, object]:
        return super().describe() | {"board": self.describe_board() | {"active": True, "cursor": list(self.cursor)}}

    def describe_beneath(self) -> dict[str, object]:
        return {"board": self.describe_board() | {"active": False, "cursor": list(self.cursor)}}

    @property
    def focus_id(self) -> str:
        return cell_id(self.cursor) if self.focus == BOARD else self.focus

    def tab_stops(self) -> list[str]:
        return [*super().tab_stops(), BOARD]

    def take_focus(self, target: str) -> None:
        cell = cell_of(target)
        if cell and self.view.geometry.holds(cell):
            self.move_cursor(cell)
            target = BOARD
        self.focus = target

    def activate(self, target: str) -> None:
        super().activate(target)
        if self.focus == BOARD:
            self.press_cell(self.cursor)

    def on_key(self, key: Key) -> None:
        if key.name in ARROWS and self.focus == BOARD:
            self.on_arrow(key)
        else:
            super().on_key(key)

    def draw_focus(self) -> None:
        super().draw_focus()
        if self.ui.keyboard and self.focus == BOARD:
            self.ui.painter.sprite("board/cursor", *self.view.geometry.centre(self.cursor), self.view.geometry.cell)
