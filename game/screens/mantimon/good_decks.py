"""The good decks, nearest to complete first, and one of them with what it lacks."""

from typing import NamedTuple

from game.cards.card import Card
from game.cards.catalogue import catalogue
from game.cards.crafting import missing, price_of
from game.cards.decks import Starter
from game.cards.field import good_decks
from game.profile.holdings import LONGEST_NAME, Holdings, KeptDeck
from game.routing import routes
from game.screens.mantimon.card_rack import CardRack, Mark, deck_order
from game.screens.mantimon.craft import Craft, CraftableCard
from game.screens.mantimon.deck_choice import Offer, deck_note, draw_offer, elements_of
from game.screens.mantimon.page import Page, part
from game.screens.mantimon.stall import Stall
from game.ui.shelf import Cell, Shelf
from game.ui.widgets import draw_bar

ROW_UNITS = 300


def nearest_first(holdings: Holdings) -> list[Starter]:
    def distance(deck: Starter) -> tuple[int, int]:
        lacking = missing(deck.cards, holdings.cards)
        return lacking.total(), price_of(lacking)

    return sorted(good_decks(), key=distance)


def _standing(stall: Stall, deck: Starter) -> str:
    lacking = missing(deck.cards, stall.holdings.cards).total()
    return stall.ui.words("good.missing" if lacking else "good.complete", count=lacking)


class Row(NamedTuple):
    deck: Starter
    offer: Offer
    owned: float  # as a share of its cards, less the energy


class GoodDecks(Page):
    name = "good_decks"
    parent = "decks"

    def __init__(self, stall: Stall) -> None:
        super().__init__(stall)
        self._rows: list[Row] = []
        self.shelves = [Shelf(self.sheet["shelf"], self._draw_row, self._dress, self._open)]

    def refresh(self) -> None:
        self._rows = [self._row(deck) for deck in nearest_first(self.stall.holdings)]
        self.shelves[0].fill([row.offer.id for row in self._rows])
        self.first_focus = self.shelves[0].ids[0]

    def _row(self, deck: Starter) -> Row:
        lacking, name = missing(deck.cards, self.stall.holdings.cards), self.stall.wording.text(deck.name)
        cards = dict(deck.cards)
        offer = Offer(f"good_{deck.id}", name, cards, deck.cover, elements_of(cards), _standing(self.stall, deck))
        return Row(deck, offer, 1 - lacking.total() / missing(cards, {}).total())

    def arrange(self) -> None:
        super().arrange()
        self.shelves[0].shape(2 if self.ui.space.wide else 1, self.ui.space.px(ROW_UNITS))

    def _open(self, index: int) -> None:
        self.stall.go("good_decks", self._rows[index].deck.id)

    def _dress(self, cell: Cell) -> None:
        deck, offer, _ = self._rows[cell.index]
        elements = " + ".join(map(self.stall.wording.term, offer.elements))
        cell.label = f"{offer.name}, {elements}, {offer.note}. {self.stall.wording.text(deck.blurb)}"

    def _draw_row(self, cell: Cell) -> None:
        (deck, offer, share), px = self._rows[cell.index], self.ui.space.px
        row = cell.whole.inflate(-px(14), -px(16))
        self.ui.painter.picture("stall/row_lit" if cell.held or share == 1 else "stall/row", row)
        draw_offer(self, offer, part(row, 0, 0.02, 1, 0.7))
        self.write(self.stall.wording.text(deck.blurb), "light", 34, part(row, 0.035, 0.68, 0.93, 0.25), "left")
        if share < 1:
            track = part(row, 0.73, 0.44, 0.23, 0.11)
            draw_bar(self.ui, track, track.left + track.width * share)
        else:
            self.ui.painter.sprite("icons/check", row.right - px(100), row.top + px(105), px(100))


class GoodDeck(Page):
    name = "good_deck"
    parent = "good_decks"
    first_focus = "make"

    def __init__(self, stall: Stall, deck: Starter) -> None:
        super().__init__(stall)
        self._deck = deck
        self._key = stall.fresh_key(stall.holdings.decks)  # so that trying again makes no second deck
        self._rack = CardRack(self, "card", (4, 8), self._look)
        self.shelves = [self._rack]
        self.sheet.bind(make=self._make, craft=lambda: self.director.open(Craft(stall, deck.cards)))

    @property
    def route(self) -> routes.Stall:
        return self.stall.route("good_decks", self._deck.id)

    @property
    def _made(self) -> str | None:
        """The key of a deck of the player's that is this one already."""
        decks = self.stall.holdings.decks.items()
        return next(
            (key for key, deck in decks if (deck.format, deck.cards) == (self._deck.format, self._deck.cards)), None
        )

    def refresh(self) -> None:
        sheet, words, deck = self.sheet, self.ui.words, self._deck
        lacking = missing(deck.cards, self.stall.holdings.cards)
        sheet["title"].text, sheet["blurb"].text = map(self.stall.wording.text, (deck.name, deck.blurb))
        sheet["standing"].text = _standing(self.stall, deck)
        sheet["make"].text = words("good.open" if self._made else "good.make")
        sheet["craft"].text = words("craft.all", price=price_of(lacking))
        sheet.show("craft", when=bool(lacking))
        sheet.show("ready", when=not lacking)
        cards = sorted(
            map(catalogue().__getitem__, deck.cards), key=lambda card: (card.id not in lacking, deck_order(card))
        )
        self._rack.show({card.id: self._mark(card, lacking[card.id]) for card in cards})

    def _mark(self, card: Card, lacking: int) -> Mark:
        count = self._deck.cards[card.id]
        if not lacking:
            return Mark(f"×{count}", self._note(card))
        return Mark(f"{count - lacking}/{count}", self._note(card), "stall/tag", dim=lacking == count)

    def _note(self, card: Card) -> str:
        return deck_note(self.stall, card, self._deck.cards)

    def _look(self, card: Card) -> None:
        self.director.open(CraftableCard(self.stall, card, self._rack.cards, self._note))

    def _make(self) -> None:
        """The whole list, owned or not: the builder says what is missing, and can fill its place."""
        stall, deck = self.stall, self._deck
        if made := self._made:
            stall.go("builder", made)
            return
        kept = KeptDeck(stall.wording.text(deck.name)[:LONGEST_NAME], deck.format, dict(deck.cards))
        self.ask(stall.account.keep_deck(self._key, kept), lambda _: stall.go("builder", self._key))


def good_decks_page(stall: Stall, name: str) -> Page:
    return next((GoodDeck(stall, deck) for deck in good_decks() if deck.id == name), None) or GoodDecks(stall)
