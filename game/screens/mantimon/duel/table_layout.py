"""Where each card lies on the canvas."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import pygame

from game.cards.formats import Format
from game.screens.mantimon.card.geometry import card_height, card_rect, fit_width
from game.ui.context import Ui
from game.ui.layout import Box, Element, Placement
from game.ui.motion import mix
from game.ui.sheet import Sheet
from game.ui.space import Space
from game.ui.widgets import Control, Text, Widget

MOST_STRETCH = 1.25
FAN_DEGREES = 13
BENCH_GAP = 0.1  # of a card's width
NOWHERE = Placement(Box(0, 0, 1, 1), Box(0, 0, 1, 1))


class CardPose(NamedTuple):
    x: float
    y: float
    width: float
    angle: float = 0
    turn: float = 1  # 1 face up, -1 face down

    @property
    def rect(self) -> pygame.Rect:
        return card_rect(self.x, self.y, round(self.width))

    @property
    def centre(self) -> pygame.Vector2:
        return pygame.Vector2(self.x, self.y)

    def towards(self, other: "CardPose", share: float) -> "CardPose":
        return CardPose(*(mix(start, end, share) for start, end in zip(self, other, strict=True)))


class TableSpace(Space):
    """Spreads a design over a long screen, as its scenery is. Areas grow with it, and so do the cards in them."""

    def stretch(self, designed: int, actual: int) -> float:
        return min(MOST_STRETCH, actual / (designed * self.scale))

    def _offset(self, position: float, designed: int, actual: int, pull: int) -> int:
        return round((position - designed / 2) * self.scale * self.stretch(designed, actual))

    def grown(self, rect: pygame.Rect) -> pygame.Rect:
        return rect.scale_by(self.stretch(self._width, self.safe.width), self.stretch(self._height, self.safe.height))


class TableSheet(Sheet):
    def place(self) -> None:
        space = TableSpace(self.ui.host.viewport, self.layout.design)
        for widget in self.widgets.values():
            widget.place(space)
            if type(widget) in (Widget, Text):
                widget.rect = space.grown(widget.rect)


class Spot(Control):
    """A card or a place for one, as something to tap and to focus."""

    def __init__(self, ui: Ui, spot_id: str, rect: pygame.Rect, label: str, action: Callable[[], object]) -> None:
        super().__init__(ui, replace(_SPOT, id=spot_id))
        self.rect, self.label, self.action = rect, label, action
        self.legal = self.chosen = False

    def describe(self) -> dict[str, object]:
        return super().describe() | {"legal": self.legal} | ({"pressed": True} if self.chosen else {})

    def press(self) -> None:
        if self.action:
            self.action()


_SPOT = Element("button", "", NOWHERE)


class TableLayout:
    """`near` is the side of whoever holds the device."""

    def __init__(self, sheet: Sheet, rules: Format) -> None:
        self._sheet = sheet
        self.rules = rules

    def area(self, name: str, near: bool = True) -> pygame.Rect:
        return self._sheet[name if near else f"rival_{name}"].rect

    def single(self, name: str, near: bool = True) -> CardPose:
        area = self.area(name, near)
        return CardPose(*area.center, fit_width(area))

    def bench(self, near: bool, index: int) -> CardPose:
        """In two rows, where that makes the cards larger."""
        area, seats = self.area("bench", near), self.rules.bench

        def width_in(rows: int) -> int:
            columns = math.ceil(seats / rows)
            high = area.move_to(height=area.height / (rows + (rows - 1) * BENCH_GAP))
            return min(fit_width(high), int(area.width / (columns + (columns - 1) * BENCH_GAP)))

        rows = max((1, 2), key=width_in)
        width, columns = width_in(rows), math.ceil(seats / rows)
        row, column = divmod(index, columns)
        step = min(width * 1.45, (area.width - width) / max(1, columns - 1))
        across = (column - (min(columns, seats - row * columns) - 1) / 2) * step
        down = (row - (rows - 1) / 2) * card_height(width) * (1 + BENCH_GAP)
        return CardPose(area.centerx + across, area.centery + down, width)

    def prize(self, near: bool, index: int) -> CardPose:
        area, count, width = self.area("prizes", near), self.rules.prizes, self.single("deck", near).width
        step = min(width * 1.1, (area.width - width) / max(1, count - 1))
        return CardPose(area.centerx + (index - (count - 1) / 2) * step, area.centery, width)

    def prizes(self, near: bool) -> pygame.Rect:
        return self.prize(near, 0).rect.union(self.prize(near, self.rules.prizes - 1).rect)

    def playing(self, near: bool) -> CardPose:
        """A trainer waits over the discard pile until it has done its work."""
        pile = self.single("discard", near)
        return pile._replace(y=pile.y - pile.width * 0.3, angle=6)

    def rival_hand(self, index: int, count: int) -> CardPose:
        area = self.area("hand", near=False)
        width, from_middle = min(fit_width(area), area.width // 2), index - (count - 1) / 2
        step = min(width * 0.6, (area.width - width) / max(1, count - 1))
        angle = round(from_middle * min(3, FAN_DEGREES / max(1, count - 1)))
        return CardPose(area.centerx + from_middle * step, area.centery, width, angle)
