"""The player's decks."""

from itertools import count

from game.cards.decks import format_for
from game.host.events import Event
from game.profile.holdings import KeptDeck
from game.screens.mantimon import deck_transfer
from game.screens.mantimon.deck_choice import Offer, draw_offer, key_in_use, own_offer, spoken_offer
from game.screens.mantimon.page import Page
from game.screens.mantimon.stall import Stall
from game.ui.shelf import Cell, Shelf

ROW_UNITS = 240


class DeckList(Page):
    name = "decks"
    first_focus = "new"

    def __init__(self, stall: Stall) -> None:
        super().__init__(stall)
        self._offers: list[Offer] = []
        self._in_use = ""
        self.shelves = [Shelf(self.sheet["shelf"], self._draw_row, self._dress, self._open)]
        self.sheet.bind(new=lambda: self._add({}), paste=lambda: deck_transfer.ask_for_list(stall))
        self.sheet.bind(open_file=lambda: deck_transfer.ask_for_file(stall), good_decks=lambda: stall.go("good_decks"))

    def refresh(self) -> None:
        self._offers = [own_offer(self.stall, key, deck) for key, deck in self.stall.holdings.decks.items()]
        self._in_use = f"deck_{key_in_use(self.stall)}"
        self.shelves[0].fill([offer.id for offer in self._offers])
        self.sheet.show("nothing", "cat", when=not self._offers)

    def arrange(self) -> None:
        super().arrange()
        self.shelves[0].shape(2 if self.ui.space.wide else 1, self.ui.space.px(ROW_UNITS))

    def on_answer(self, event: Event) -> None:
        deck_transfer.receive(self.stall, event, self._add)
        super().on_answer(event)

    def _add(self, cards: dict[str, int]) -> None:
        decks = self.stall.holdings.decks
        names = (self.ui.words("stall.deck_name", number=number) for number in count(len(decks) + 1))
        name = next(name for name in names if all(deck.name != name for deck in decks.values()))
        key, deck = self.stall.fresh_key(decks), KeptDeck(name, format_for(cards), cards)
        self.ask(self.stall.account.keep_deck(key, deck), lambda _: self.stall.go("builder", key))

    def _open(self, index: int) -> None:
        self.stall.go("builder", self._offers[index].key)

    def _dress(self, cell: Cell) -> None:
        in_use = f", {self.ui.words('stall.in_use')}" if cell.id == self._in_use else ""
        cell.label = spoken_offer(self._offers[cell.index]) + in_use

    def _draw_row(self, cell: Cell) -> None:
        offer, px = self._offers[cell.index], self.ui.space.px
        row = cell.whole.inflate(-px(14), -px(20)).move(0, px(6))
        self.ui.painter.picture("stall/row_lit" if cell.held or cell.id == self._in_use else "stall/row", row)
        draw_offer(self, offer, row)
        if not offer.problem:
            self.ui.painter.sprite("icons/pencil", row.right - row.height * 0.4, row.centery, px(80))
        if cell.id == self._in_use:
            self.tag(self.ui.words("stall.in_use"), row.right - px(150), row.top + px(14), "stall/count_green", 56)
