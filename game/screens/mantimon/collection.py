"""Every card there is: those that the player has in colour, and the others in shadow."""

from game.cards.card import Card
from game.cards.crafting import spares
from game.screens.mantimon.card.geometry import card_height
from game.screens.mantimon.card.speech import brief
from game.screens.mantimon.card_filter import FilteredPage, owns
from game.screens.mantimon.craft import CraftableCard
from game.screens.mantimon.stall import Stall
from game.screens.mantimon.tabs import Tabs
from game.ui.shelf import Cell, Shelf

CARD_SHARE = 0.92  # of its cell's width
GAP_UNITS = 50


class Collection(FilteredPage):
    name = "collection"

    def __init__(self, stall: Stall) -> None:
        super().__init__(stall)
        self._cards: list[Card] = []
        self._new: set[str] = set()
        self._width = 1
        self._sets = Tabs(self, "set", self.choose_set)
        self._shelf = Shelf(self.sheet["shelf"], self._draw_card, self._dress, self._look)
        self.shelves = [self._sets, self._shelf]

    def refresh(self) -> None:
        super().refresh()
        holdings = self.stall.holdings
        self._cards = self.card_filter.matching(holdings)
        # What a player has comes first, or a new one would open on a page of shadows.
        self._cards.sort(key=lambda card: (card.kind == "energy", not owns(holdings, card)))
        self._new = {pull.card for pull in holdings.opening.pulls if pull.new} if holdings.opening else set()
        self._shelf.fill([f"card_{card.id}" for card in self._cards])
        self._sets.show(self.tabs())
        self.sheet.show("nothing", "cat", when=not self._cards)

    def arrange(self) -> None:
        super().arrange()
        columns = 7 if self.ui.space.wide else 3
        self._width = round(self.sheet["shelf"].rect.width / columns * CARD_SHARE)
        self._shelf.shape(columns, card_height(self._width) + self.ui.space.px(GAP_UNITS))

    def _note(self, card: Card) -> str:
        if card.kind == "energy":
            return self.ui.words("stall.energy_is_free")
        holdings = self.stall.holdings
        count = holdings.cards.get(card.id, 0)
        if spare := spares({card.id: count}, holdings.deck_lists)[card.id]:
            return self.ui.words("stall.you_have_spare", count=count, spare=spare)
        return self.ui.words("stall.you_have" if count else "stall.not_yet", count=count)

    def _dress(self, cell: Cell) -> None:
        card = self._cards[cell.index]
        cell.label = f"{brief(card, self.ui.words)}. {self._note(card)}"

    def _look(self, index: int) -> None:
        self.director.open(CraftableCard(self.stall, self._cards[index], self._cards, self._note))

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
