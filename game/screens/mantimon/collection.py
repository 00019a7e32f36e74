"""Every card there is: those that the player has in colour, and the others in shadow."""

from game.cards.card import Card
from game.screens.mantimon.card.closeup import Closeup
from game.screens.mantimon.card.geometry import card_height
from game.screens.mantimon.card.speech import brief
from game.screens.mantimon.card_filter import FilteredPage, collected, owns
from game.screens.mantimon.stall import Stall
from game.ui.shelf import Cell, Shelf
from game.ui.widgets import Widget, draw_bar

CARD_SHARE = 0.92  # of its cell's width
GAP_UNITS = 50


class Collection(FilteredPage):
    name = "collection"

    def __init__(self, stall: Stall) -> None:
        super().__init__(stall)
        self._cards: list[Card] = []
        self._new: set[str] = set()
        self._width = 1
        self._share = 0.0
        self.shelves = [Shelf(self.sheet["shelf"], self._draw_card, self._dress, self._look)]
        self.sheet["bar"].paint = self._draw_bar

    def refresh(self) -> None:
        super().refresh()
        holdings = self.stall.holdings
        self._cards = self.card_filter.matching(holdings)
        # What a player has comes first, or a new one would open on a page of shadows.
        self._cards.sort(key=lambda card: (card.kind == "energy", not owns(holdings, card)))
        self._new = {pull.card for pull in holdings.opening.pulls if pull.new} if holdings.opening else set()
        self.shelves[0].fill([f"card_{card.id}" for card in self._cards])
        owned, total = collected(holdings)
        self._share = owned / total
        self.sheet["progress"].text = self.ui.words("stall.collected", number=owned, total=total)
        self.sheet.show("nothing", "cat", when=not self._cards)

    def arrange(self) -> None:
        super().arrange()
        columns = 7 if self.ui.space.wide else 3
        self._width = round(self.sheet["shelf"].rect.width / columns * CARD_SHARE)
        self.shelves[0].shape(columns, card_height(self._width) + self.ui.space.px(GAP_UNITS))

    def _note(self, card: Card) -> str:
        if card.kind == "energy":
            return self.ui.words("stall.energy_is_free")
        count = self.stall.holdings.cards.get(card.id, 0)
        return self.ui.words("stall.you_have" if count else "stall.not_yet", count=count)

    def _dress(self, cell: Cell) -> None:
        card = self._cards[cell.index]
        cell.label = f"{brief(card, self.ui.words)}. {self._note(card)}"

    def _look(self, index: int) -> None:
        self.director.open(Closeup(self.director, self._cards[index], among=self._cards, note=self._note))

    def _draw_card(self, cell: Cell) -> None:
        card, holdings, width = self._cards[cell.index], self.stall.holdings, self._width
        (x, y), half = cell.whole.center, card_height(width) / 2
        zoom = 0.95 if cell.held else 1
        self.faces.draw(
            card, x, y - self.ui.space.px(6), width, zoom=zoom, dim=not owns(holdings, card), detail="table"
        )
        if count := holdings.cards.get(card.id):
            self.tag(f"×{count}", x + width * 0.33, y + half - self.ui.space.px(8), "stall/count", 56)
        if card.id in self._new:
            self.tag(self.ui.words("stall.new"), x - width * 0.24, y + half - self.ui.space.px(8), units=56)

    def _draw_bar(self, bar: Widget) -> None:
        draw_bar(self.ui, bar.rect, bar.rect.left + bar.rect.width * self._share)
