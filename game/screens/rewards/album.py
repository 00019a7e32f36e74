"""The album: a stamp for each kind of achievement, in bronze, silver and gold."""

import math

import pygame

from game.profile.keeper import Keeper
from game.profile.stamps import Stamp, stamps
from game.rewards.rates import TIERS
from game.routing import routes
from game.routing.addresses import address_of
from game.routing.routes import Go
from game.screens.rewards import looks
from game.ui.context import Ui
from game.ui.screen import Screen
from game.ui.widgets import Widget

UNEARNED = "#6A6490"


class Album(Screen):
    name = "album"
    first_focus = "back"
    music = "journey"
    art = ("album",)

    def __init__(self, ui: Ui, go: Go, keeper: Keeper) -> None:
        super().__init__(ui)
        self._go, self._keeper = go, keeper
        self._stamps: list[Stamp] = []
        self.sheet.bind(back=self.back)
        self.sheet["stamps"].paint = self._draw_stamps

    @property
    def address(self) -> str:
        return address_of(routes.Album())

    def refresh(self) -> None:
        self._stamps = stamps(self._keeper.save)
        earned, total = sum(stamp.tier for stamp in self._stamps), TIERS * len(self._stamps)
        self.sheet["count"].text = self.ui.words("album.count", number=earned, total=total)

    def describe(self) -> dict[str, object]:
        return super().describe() | {"texts": [self.sheet["count"].text, *map(self._spoken, self._stamps)]}

    def _spoken(self, stamp: Stamp) -> str:
        words = self.ui.words
        counts = f"{words(f'stamp.{stamp.kind}.counts')}: {words.number(stamp.amount)} / {words.number(stamp.goal)}"
        return f"{looks.stamp_title(words, stamp)}. {counts}"

    def back(self) -> None:
        self._go(routes.Road())

    def _draw_stamps(self, area: Widget) -> None:
        columns = 6 if self.ui.space.wide else 3
        width, height = area.rect.width // columns, area.rect.height // math.ceil(len(self._stamps) / columns)
        for index, stamp in enumerate(self._stamps):
            row, column = divmod(index, columns)
            cell = pygame.Rect(area.rect.left + column * width, area.rect.top + row * height, width, height)
            self._draw_stamp(stamp, cell.inflate(-width * 0.04, -height * 0.03))

    def _draw_stamp(self, stamp: Stamp, cell: pygame.Rect) -> None:
        painter, words, side = self.ui.painter, self.ui.words, round(cell.height * 0.54)

        def line(at: float, height: float) -> pygame.Rect:
            middle = cell.centerx, cell.top + cell.height * at
            return pygame.Rect(0, 0, cell.width * 0.88, cell.height * height).move_to(center=middle)

        painter.picture("kit/plate_dark", cell)
        x, y = line(0.31, 0).center
        painter.sprite(f"album/rim_{stamp.tier}", x, y, side)
        painter.sprite(f"album/stamp_{stamp.kind}", x, y, side, tint="" if stamp.tier else UNEARNED)
        painter.text(words(f"stamp.{stamp.kind}"), "gold", round(side * 0.2), line(0.63, 0.13))
        painter.text(words(f"stamp.{stamp.kind}.counts"), "light", round(side * 0.16), line(0.745, 0.11))
        looks.draw_progress(self.ui, line(0.87, 0.12), min(stamp.amount, stamp.goal), stamp.goal)
