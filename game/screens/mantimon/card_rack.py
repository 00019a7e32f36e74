"""A shelf of counted cards, as large as their number allows. A tap enlarges one."""

import math
from collections.abc import Callable, Mapping
from typing import NamedTuple

from game.cards.card import ELEMENTS, KINDS, Card
from game.cards.catalogue import catalogue
from game.screens.mantimon.card.geometry import card_height
from game.screens.mantimon.card.speech import brief
from game.screens.mantimon.page import Page
from game.ui.shelf import Cell, Shelf

CARD_SHARE = 0.92  # of its cell's width
TAG_UNITS = 52
TAG_DROP = 16  # of its middle below the card, so that it leaves the name clear


class Mark(NamedTuple):
    tag: str
    spoken: str
    image: str = "stall/count"
    dim: bool = False


def deck_order(card: Card) -> tuple[int, int, str, int]:
    return KINDS.index(card.kind), (*ELEMENTS, "").index(card.element), card.set, card.number


class CardRack(Shelf):
    def __init__(self, page: Page, area: str, columns: tuple[int, int], look: Callable[[Card], object]) -> None:
        """`columns` are the most on a tall screen, and on a wide one."""
        super().__init__(page.sheet[area], self._draw_card, self._name, lambda index: look(self.cards[index]))
        self._page, self._most = page, columns
        self._marks: Mapping[str, Mark] = {}
        self.cards: list[Card] = []
        self.width = 1

    def show(self, marks: Mapping[str, Mark]) -> None:
        """By card id, in the order in which they lie."""
        self._marks, self.cards = marks, [catalogue()[name] for name in marks]
        self.fill([f"{self.area.id}_{name}" for name in marks])
        self.arrange()

    def arrange(self) -> None:
        """In the fewest columns that show them all, or else in the most."""
        view, gap, count = self.area.rect, self.ui.space.px(TAG_UNITS), max(1, len(self.cards))
        most = min(count, self._most[self.ui.space.wide])
        for columns in range(1, most + 1):
            self.width = max(1, round(view.width / columns * CARD_SHARE))
            if math.ceil(count / columns) * (card_height(self.width) + gap) <= view.height:
                break
        while self.width > 1 and card_height(self.width) + gap > view.height:
            self.width -= 1
        self.shape(columns, view.height if count == columns else card_height(self.width) + gap)

    def _name(self, cell: Cell) -> None:
        card = self.cards[cell.index]
        cell.label = f"{brief(card, self.ui.words)}. {self._marks[card.id].spoken}"

    def _draw_card(self, cell: Cell) -> None:
        card, (x, y) = self.cards[cell.index], cell.whole.center
        mark, y = self._marks[card.id], y - self.ui.space.px(TAG_UNITS * 0.42)
        self._page.faces.draw(card, x, y, self.width, zoom=0.94 if cell.held else 1, dim=mark.dim, detail="table")
        y += card_height(self.width) // 2 + self.ui.space.px(TAG_DROP)
        self._page.tag(mark.tag, x, y, mark.image, TAG_UNITS)
