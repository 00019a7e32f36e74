"""How the player's hand is laid out so that every name shows: one row, then two, and then page by page."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import pygame

from game.screens.mantimon.card.geometry import TABLE_FROM, card_height, fit_width
from game.screens.mantimon.duel.table_layout import CardPose
from game.ui.space import Space

STEP, MARGIN = 1.03, 0.1  # from card to card, and beside a row, in card widths
FEW, ROW = 5, 7  # each is a size of card; there are few, since a face is composed anew for each
NARROWEST, TWO_ROWS_FROM = 86, 320  # design units
FAN_DEGREES = 9


class Place(NamedTuple):
    pose: CardPose
    layer: int = 0  # the upper row lies over the lower one, whose names are at its foot
    tucked: bool = False  # face down in a stack, until its page is turned to


class Hand:
    def __init__(self, area: pygame.Rect, space: Space) -> None:
        self._area = area
        self._narrowest = narrowest = max(TABLE_FROM * space.ratio, space.px(NARROWEST))
        self._rows = 2 if area.height >= space.px(TWO_ROWS_FROM) else 1
        self._columns = ROW if self._rows > 1 else max(ROW, int((area.width / narrowest - 1 - MARGIN) / STEP) + 1)
        self.room = self._rows * self._columns

    def pages(self, count: int) -> int:
        return 1 if count <= self.room else math.ceil(count / (self.room - 1))

    @property
    def stack(self) -> CardPose:
        """The last place, once there is more than one page."""
        return self._spread(self.room)[-1].pose

    def places(self, count: int, page: int = 0) -> Sequence[Place]:
        if count <= self.room:
            return self._spread(count)
        *shown, last = self._spread(self.room)
        tucked, first = Place(last.pose._replace(turn=-1), tucked=True), min(page * len(shown), count - len(shown))
        return [*[tucked] * first, *shown, *[tucked] * (count - first - len(shown))]

    def _width(self, columns: int) -> int:
        return min(fit_width(self._area.scale_by(1, 0.94)), int(self._area.width / ((columns - 1) * STEP + 1 + MARGIN)))

    def _spread(self, count: int) -> list[Place]:
        area = self._area
        if count <= self._columns:
            width = self._width(next(size for size in (FEW, ROW, *range(ROW + 2, count + 3, 2)) if size >= count))
            width = max(width, self._width(self._columns))
            return [Place(self._fanned(index - (count - 1) / 2, count, width)) for index in range(count)]
        upper = math.ceil(count / 2)
        width = min(self._width(ROW), round(max(self._narrowest, fit_width(area.scale_by(1, 0.55)))))
        apart = min(card_height(width) * 1.03, area.height - card_height(width)) / 2
        return [
            Place(CardPose(area.centerx + (index - (length - 1) / 2) * width * STEP, area.centery + down, width), layer)
            for length, down, layer in ((upper, -apart, 1), (count - upper, apart, 0))
            for index in range(length)
        ]

    def _fanned(self, from_middle: float, count: int, width: int) -> CardPose:
        across = from_middle * width * STEP
        sag = card_height(width) * (0.26 * (across / self._area.width) ** 2 - 0.025)
        angle = -round(from_middle * min(2, FAN_DEGREES / max(1, count - 1))) if count <= ROW else 0
        return CardPose(self._area.centerx + across, self._area.centery + sag * (count <= ROW), width, angle)
