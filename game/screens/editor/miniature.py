"""A small picture of a stage's board."""

import itertools
from dataclasses import replace

import pygame

from game.match3.pieces import DEALT, DISHES
from game.render.scene import Scene
from game.screens.board.view import BoardView
from game.screens.editor.draft import Draft
from game.ui.context import Ui


class Miniature:
    def __init__(self, ui: Ui, draft: Draft) -> None:
        self._painter = ui.painter
        self._view = BoardView(ui, draft.cells)
        self._view.show_board(_with_dishes(draft).board)
        self._room = pygame.Rect()
        self._scene: Scene = []

    def draw(self, room: pygame.Rect) -> None:
        """It never moves, so it is recorded once for each place."""
        if room != self._room:
            self._room = room
            self._view.arrange(room)
            self._scene = self._painter.record(self._view.draw_bed) + self._painter.record(self._view.draw)
        self._painter.again(self._scene)


def _with_dishes(draft: Draft) -> Draft:
    """A draft may be one that cannot be dealt, so its dishes are laid out in a pattern."""
    dishes = [dish for dish, weight in draft.weights.items() if weight] or DISHES
    turns = itertools.count()
    cells = tuple(
        tuple(dishes[(next(turns) + row * row) % len(dishes)] if piece == DEALT else piece for piece in line)
        for row, line in enumerate(draft.cells)
    )
    return replace(draft, cells=cells)
