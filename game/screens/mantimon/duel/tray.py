"""Cards laid out over the table: a discard pile to look through, or those that a choice offers."""

import math
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

import pygame

from game.cards.card import Card, Piece
from game.screens.mantimon.card.faces import Faces
from game.screens.mantimon.card.geometry import card_height, card_rect, fit_width
from game.screens.mantimon.duel.badges import draw_count
from game.screens.mantimon.duel.table_layout import TableSheet
from game.ui.context import Ui

WIDEST = 300  # design units
SPACING = 1.1


class Heap(NamedTuple):
    """Cards that are as good as each other. With no card, it stands for the number that is its only option."""

    card: Card | None
    options: tuple[int, ...]
    note: str = ""


def heaps_of(pieces: Sequence[Piece], note: Callable[[Piece], str] = lambda _: "") -> list[Heap]:
    alike: dict[Hashable, list[Piece]] = {}
    for piece in pieces:
        alike.setdefault((piece.card.id, note(piece)), []).append(piece)
    return [Heap(same[0].card, tuple(piece.uid for piece in same), note(same[0])) for same in alike.values()]


class Tray:
    def __init__(self, ui: Ui, **actions: Callable[[], object]) -> None:
        self._ui = ui
        self.sheet = TableSheet(ui, "duel_tray")
        self.sheet.bind(**actions)
        self.open = False
        self.heaps: list[Heap] = []
        self.picks: Sequence[int] = ()
        self.inviting: set[int] | None = None  # None when it is only looked through

    def show(self, title: str, heaps: list[Heap], inviting: set[int] | None = None, picks: Sequence[int] = ()) -> None:
        self.open, self.heaps, self.inviting, self.picks = True, heaps, inviting, picks
        self.sheet["title"].text = title
        self.sheet.show("dismiss", when=inviting is None)
        self.sheet.show("zoom", when=any(heap.card for heap in heaps))

    def covers(self, point: tuple[float, float]) -> bool:
        return self.open and self.sheet["panel"].rect.collidepoint(point)

    def picked(self, heap: Heap) -> list[int]:
        return [option for option in heap.options if option in self.picks]

    def invites(self, heap: Heap) -> bool:
        return bool(self.inviting and self.inviting.intersection(heap.options))

    def rects(self) -> list[pygame.Rect]:
        area, count = self.sheet["cards"].rect, len(self.heaps)

        def width_in(columns: int) -> int:
            cell = pygame.Rect(0, 0, area.width / columns / SPACING, area.height / math.ceil(count / columns) / SPACING)
            return min(fit_width(cell), self._ui.space.px(WIDEST))

        if not count:
            return []
        columns = max(range(count, 0, -1), key=width_in)
        width, rows = width_in(columns), math.ceil(count / columns)
        columns = math.ceil(count / rows)
        rects = []
        for index in range(count):
            row, column = divmod(index, columns)
            across = (column - (min(columns, count - row * columns) - 1) / 2) * width * SPACING
            down = (row - (rows - 1) / 2) * card_height(width) * SPACING
            rects.append(card_rect(area.centerx + across, area.centery + down, width))
        return rects

    def draw(self) -> None:
        ui, faces = self._ui, Faces(self._ui)
        ui.painter.picture("duel/tray", self.sheet["panel"].rect)
        self.sheet.draw()
        for heap, rect in zip(self.heaps, self.rects(), strict=True):
            picked = len(self.picked(heap))
            if picked or self.invites(heap):
                faces.glow(*rect.center, rect.width, "gold" if picked else "blue")
            idle = self.inviting is not None and not picked and not self.invites(heap) and not self.picks
            faces.draw(heap.card, *rect.center, rect.width, dim=idle)
            if heap.card is None:
                ui.painter.number(str(heap.options[0]), "title", rect.width * 2 // 3, *rect.center)
            if heap.note:
                plate = rect.move_to(height=rect.width // 3, centery=rect.centery + rect.height // 12)
                ui.painter.picture("duel/tag", plate)
                ui.painter.text(heap.note, "title", rect.width // 8, plate.scale_by(0.84, 0.9))
            if len(heap.options) > 1:
                draw_count(ui, str(len(heap.options)), rect.centerx, rect.bottom)
            for tick in range(picked):
                size = rect.width // 3
                centre = rect.right - size * (0.3 + tick * 0.7), rect.top + size * 0.3
                ui.painter.sprite("kit/badge_green", *centre, size)
                ui.painter.sprite("icons/check", *centre, size * 2 // 3)
