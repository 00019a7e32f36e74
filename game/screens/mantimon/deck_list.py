"""The player's decks."""

from itertools import count

import pygame

from game.cards.decks import format_for
from game.host.events import Event
from game.profile.holdings import KeptDeck
from game.screens.mantimon import deck_transfer
from game.screens.mantimon.deck_box import draw_deck_box
from game.screens.mantimon.deck_choice import Offer, key_in_use, own_offer, spoken_offer
from game.screens.mantimon.page import Page, part
from game.screens.mantimon.stall import Stall
from game.ui.shelf import Cell, Shelf

ROW_UNITS = 580
BLANK = "blank"  # the place after the last deck, where another can be started


class DeckList(Page):
    name = "decks"
    first_focus = "new"

    def __init__(self, stall: Stall) -> None:
        super().__init__(stall)
        self._offers: list[Offer] = []
        self._in_use = ""
        self.shelves = [Shelf(self.sheet["shelf"], self._draw_box, self._dress, self._open)]
        self.sheet.bind(new=lambda: self._add({}), paste=lambda: deck_transfer.ask_for_list(stall))
        self.sheet.bind(open_file=lambda: deck_transfer.ask_for_file(stall), good_decks=lambda: stall.go("good_decks"))

    def refresh(self) -> None:
        self._offers = [own_offer(self.stall, key, deck) for key, deck in self.stall.holdings.decks.items()]
        self._in_use = f"deck_{key_in_use(self.stall)}"
        self.shelves[0].fill([*(offer.id for offer in self._offers), BLANK] if self._offers else [])
        self.sheet.show("nothing", "cat", when=not self._offers)

    def arrange(self) -> None:
        super().arrange()
        self.shelves[0].shape(4 if self.ui.space.wide else 2, self.ui.space.px(ROW_UNITS))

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
        if index < len(self._offers):
            self.stall.go("builder", self._offers[index].key)
        else:
            self._add({})

    def _dress(self, cell: Cell) -> None:
        if cell.id == BLANK:
            cell.label = self.ui.words("stall.new_deck")
            return
        in_use = f", {self.ui.words('stall.in_use')}" if cell.id == self._in_use else ""
        cell.label = spoken_offer(self._offers[cell.index]) + in_use

    def _draw_box(self, cell: Cell) -> None:
        px = self.ui.space.px
        box = cell.whole.inflate(-px(18), -px(36)).move(0, px(12 + 6 * cell.held))
        if cell.id == BLANK:
            self._draw_blank(box)
            return
        draw_deck_box(self, self._offers[cell.index], box, "icons/pencil")
        if cell.id == self._in_use:
            self.tag(self.ui.words("stall.in_use"), box.centerx, box.top + px(6), "stall/count_green", 60)

    def _draw_blank(self, box: pygame.Rect) -> None:
        painter, px, back = self.ui.painter, self.ui.space.px, part(box, 0, 0.1, 1, 0.55)
        painter.picture("stall/row", box.inflate(-px(6), -px(8)))
        self.faces.draw(None, *back.center, round(back.height * 0.66))
        plus = pygame.Rect(0, 0, px(110), px(110)).move_to(center=(back.centerx + px(84), back.bottom - px(30)))
        painter.picture("kit/round_green", plus)
        painter.picture("icons/plus", plus.scale_by(0.56).move(0, -px(4)))
        self.write(self.ui.words("stall.new_deck"), "title", 50, part(box, 0.07, 0.72, 0.86, 0.14))
