"""The deck builder. A tap moves one copy in or out; each change is checked, and kept, as it is made."""

from collections import Counter
from dataclasses import replace
from functools import partial

import pygame

from game.cards.card import Card
from game.cards.catalogue import catalogue
from game.cards.crafting import missing, price_of
from game.cards.filling import complete_deck
from game.host.events import Key, Pointer
from game.profile.account import Answer
from game.profile.holdings import KeptDeck
from game.routing import routes
from game.screens.mantimon.card.geometry import card_height
from game.screens.mantimon.card.speech import brief
from game.screens.mantimon.card_filter import FilteredPage, owns
from game.screens.mantimon.card_rack import deck_order
from game.screens.mantimon.craft import Craft, CraftableCard
from game.screens.mantimon.deck_choice import caution_for, deck_note, format_of, key_in_use, problems_of
from game.screens.mantimon.deck_menu import DeckMenu
from game.screens.mantimon.deck_transfer import tell_problems
from game.screens.mantimon.fill_question import FillQuestion
from game.screens.mantimon.page import light
from game.screens.mantimon.stall import Stall
from game.screens.notice import Confirm
from game.ui.motion import Timeline, ease_both, mix
from game.ui.shelf import Cell, Shelf

CARD_SHARE = 0.92  # of its cell's width
HOLD_SECONDS = 0.45
FLIGHT_SECONDS = 0.24
UNDO_DEPTH = 100


class Builder(FilteredPage):
    name = "builder"
    parent = "decks"

    def __init__(self, stall: Stall, key: str) -> None:
        super().__init__(stall)
        self._key = key
        self.deck = self._sent = stall.holdings.decks[key]
        self._sending: Answer[None] | None = None
        self._refused = False  # the account would not keep the last change
        self._past: list[KeptDeck] = []
        self._problems: list[str] = []
        self._looking = False  # a tap enlarges a card, and does not move it
        self._held_for = 0.0
        self._timeline = Timeline()
        self._flights: dict[object, tuple[Card, pygame.Vector2, int, float]] = {}
        # The deck is side 0 and the collection side 1.
        self._cards: tuple[list[Card], list[Card]] = [], []
        self._widths = [1, 1]
        self.shelves = [
            Shelf(
                self.sheet[area], partial(self._draw_card, side), partial(self._dress, side), partial(self._tap, side)
            )
            for side, area in enumerate(("deck", "shelf"))
        ]
        self.sheet.bind(fill=self._fill, use=self._use, undo=self._undo)
        self.sheet.bind(look=self._toggle_looking, status=self._tell_problems)
        self.sheet.bind(craft=lambda: self.director.open(Craft(stall, self._allowed)))
        self.sheet.bind(good_decks=partial(self._leave_for, "good_decks"))
        self.sheet.bind(more=lambda: self.director.open(DeckMenu(stall, self.deck, self.change, self._delete)))

    @property
    def route(self) -> routes.Stall:
        return self.stall.route("builder", self._key)

    @property
    def is_stale(self) -> bool:
        return self.stall.holdings.decks.get(self._key) != self._sent and not self._refused

    @property
    def _allowed(self) -> dict[str, int]:
        """The deck without the copies that its format forbids, which are not worth crafting."""
        return {card: min(count, format_of(self.deck).copies) for card, count in self.deck.cards.items()}

    def refresh(self) -> None:
        super().refresh()
        sheet, words, holdings = self.sheet, self.ui.words, self.stall.holdings
        stored = holdings.decks.get(self._key)
        if stored and self._changed_elsewhere(stored):
            self.deck = self._sent = stored
        rules, size = format_of(self.deck), sum(self.deck.cards.values())
        self._problems = problems_of(self.stall, self.deck)
        sheet["title"].text = self.deck.name
        sheet["size"].text, sheet["size"].style = f"{size}/{rules.deck_size}", "title" if self._problems else "gold"
        caution = caution_for(self.stall, self.deck)
        ready = caution or words("stall.ready", format=self.stall.wording.term(rules.id))
        sheet["verdict"].text = self._problems[0] if self._problems else ready
        sheet["verdict_icon"].image = "icons/warning" if self._problems or caution else "icons/check"
        sheet.button("status").label = f"{sheet['size'].text}. {' '.join(self._problems) or ready}"
        in_use = not self._problems and key_in_use(self.stall) == self._key
        sheet["use"].text = words("stall.in_use" if in_use else "stall.use")
        light(sheet.button("use"), in_use)
        light(sheet.button("look"), self._looking)
        inside = sorted((catalogue()[card] for card in self.deck.cards if card in catalogue()), key=deck_order)
        wanted = "missing" in self.card_filter.ticked["having"]
        self._cards = inside, [card for card in self.card_filter.matching(holdings) if wanted or owns(holdings, card)]
        for shelf, prefix, cards in zip(self.shelves, ("remove", "add"), self._cards, strict=True):
            shelf.fill([f"{prefix}_{card.id}" for card in cards])
        lacking = missing(self._allowed, holdings.cards)
        sheet.button("craft").label = words("craft.all", price=price_of(lacking))
        sheet.show("craft", when=bool(lacking))
        sheet.show("use", when=not lacking)
        sheet.show("empty", when=not inside)
        sheet.show("nothing", when=not self._cards[1])

    def _changed_elsewhere(self, stored: KeptDeck) -> bool:
        """Another tab has changed the deck, and nothing here is waiting to be kept."""
        return self._sending is None and self.deck is self._sent and stored != self._sent and not self._refused

    def arrange(self) -> None:
        super().arrange()
        for side, columns in enumerate((5, 5) if self.ui.space.wide else (6, 4)):
            shelf = self.shelves[side]
            self._widths[side] = round(shelf.area.rect.width / columns * CARD_SHARE)
            shelf.shape(columns, card_height(self._widths[side]) + self.ui.space.px(56))

    # Changes

    def change(self, deck: KeptDeck) -> None:
        if deck != self.deck:
            self._past = [*self._past[-UNDO_DEPTH:], self.deck]
            self._become(deck)

    def _become(self, deck: KeptDeck) -> None:
        had_problems, self.deck = bool(self._problems), deck
        self._keep()
        self.refresh()
        self.ui.host.announce(self.sheet.button("status").label)
        if had_problems and not self._problems:
            self.ui.sounds.play("goal")

    def _keep(self) -> None:
        """One request at a time, so that a slow account never holds up the next tap or gets them out of order."""
        if self._sending is None and self.deck is not self._sent:
            self._sent, self._sending = self.deck, self.stall.account.keep_deck(self._key, self.deck)
        if self._sending and self._sending.arrived:
            refusal, self._sending = self._sending.refusal, None
            self._refused = refusal is not None
            if refusal:
                self.refuse(refusal.explain(self.ui.words))

    def _why_not(self, card: Card) -> str:
        words, rules, inside = self.ui.words, format_of(self.deck), self.deck.cards.get(card.id, 0)
        owned = self.stall.holdings.cards.get(card.id, 0)
        if card.kind != "energy" and inside >= min(rules.copies, owned):
            key = "stall.most_copies" if inside >= rules.copies else "stall.all_in"
            return words(key, count=rules.copies)
        return words("stall.deck_full") if sum(self.deck.cards.values()) >= rules.deck_size else ""

    def _tap(self, side: int, index: int) -> None:
        card = self._cards[side][index]
        if self._looking or (side and not owns(self.stall.holdings, card)):
            self._enlarge(side, index)
        elif side and (why := self._why_not(card)):
            self.refuse(why)
        else:
            start = self._centre(side, card)
            cards = self.deck.cards | {card.id: self.deck.cards.get(card.id, 0) + (1 if side else -1)}
            self.change(replace(self.deck, cards={each: count for each, count in cards.items() if count > 0}))
            self.ui.sounds.play("card_place" if side else "card_draw")
            if side:
                self.shelves[0].reveal(self._cards[0].index(card))
            self._fly(card, side, start, self._centre(1 - side, card))

    def _fill(self) -> None:
        cards = complete_deck(self.deck.cards, format_of(self.deck), self.stall.holdings.cards)

        def fill() -> None:
            self.ui.sounds.play("card_shuffle")
            self.change(replace(self.deck, cards=cards))

        if cards == self.deck.cards:
            self.refuse(self.ui.words("stall.deck_full"))
        elif dropped := Counter(self.deck.cards) - Counter(cards):
            self.director.open(FillQuestion(self.stall, self.deck, dropped, fill))
        else:
            fill()

    def _use(self) -> None:
        def chosen(_: None) -> None:
            self.stall.director.say("stall.now_in_use", name=self.deck.name)
            self.refresh()

        if self._problems:
            self._tell_problems()
        else:
            self.ask(self.stall.account.choose_deck(self._key), chosen)

    def _undo(self) -> None:
        if self._past:
            self._become(self._past.pop())
        else:
            self.refuse(self.ui.words("stall.nothing_to_undo"))

    def _delete(self) -> None:
        self.ask(self.stall.account.drop_deck(self._key), lambda _: self.stall.go(self.parent))

    def back(self) -> None:
        self._leave_for(self.parent)

    def _leave_for(self, page: routes.StallPage) -> None:
        def leave(_: None = None) -> None:
            self.stall.go(page)

        def offer_to_leave() -> None:
            self.director.open(Confirm(self.director, "stall.unsaved", leave))

        if self._refused or self._sending or self.deck is not self._sent:
            self.ask(self.stall.account.keep_deck(self._key, self.deck), leave, refused=offer_to_leave)
        else:
            leave()

    # Looking

    def _toggle_looking(self) -> None:
        self._looking = not self._looking
        self.stall.director.say("stall.looking" if self._looking else "stall.moving")
        self.refresh()

    def _tell_problems(self) -> None:
        if self._problems:
            tell_problems(self.stall, "stall.not_ready", self._problems)
        else:
            self.director.toast.say(self.sheet["verdict"].text)

    def _note(self, card: Card) -> str:
        return deck_note(self.stall, card, self.deck.cards)

    def _enlarge(self, side: int, index: int) -> None:
        cards = self._cards[side]
        self.director.open(CraftableCard(self.stall, cards[index], cards, self._note))

    def _enlarge_cell(self, wanted: object) -> None:
        for side, shelf in enumerate(self.shelves):
            for cell in shelf.cells():
                if cell is wanted:
                    self.let_go()
                    self._enlarge(side, cell.index)

    def on_key(self, key: Key) -> None:
        if key.name == "Undo":
            self._undo()
        elif key.name == "i":
            self._enlarge_cell(self.focused())
        else:
            super().on_key(key)

    def on_pointer(self, pointer: Pointer) -> bool:
        if pointer.phase == "down":
            self._held_for = 0
        return super().on_pointer(pointer)

    def update(self, seconds: float) -> None:
        self._keep()
        super().update(seconds)
        self._timeline.advance(seconds)
        self._held_for += seconds
        if self._held and self._held.held and self._held_for > HOLD_SECONDS:
            self._enlarge_cell(self._held)

    # Drawing

    def _centre(self, side: int, card: Card) -> tuple[int, int]:
        shelf = self.shelves[side]
        return next((cell for cell in shelf.cells() if self._cards[side][cell.index] is card), shelf.area).rect.center

    def _fly(self, card: Card, side: int, start: tuple[int, int], end: tuple[int, int]) -> None:
        flight, widths = object(), self._widths

        def move(share: float) -> None:
            zoom = mix(1, widths[1 - side] / widths[side], share)
            self._flights[flight] = card, pygame.Vector2(start).lerp(end, ease_both(min(1, share))), widths[side], zoom

        if not self.ui.calm:
            self._timeline.tween(FLIGHT_SECONDS, move, then=lambda: self._flights.pop(flight))

    def draw(self) -> None:
        super().draw()
        for card, (x, y), width, zoom in self._flights.values():
            self.faces.draw(card, x, y, width, zoom=zoom, detail="table")

    def _dress(self, side: int, cell: Cell) -> None:
        card, words = self._cards[side][cell.index], self.ui.words
        is_read = self._looking or (side and not owns(self.stall.holdings, card))
        deed = "stall.enlarge" if is_read else ("stall.remove", "stall.add")[side]
        cell.label = f"{words(deed, card=brief(card, words))}. {self._note(card)}"

    def _draw_card(self, side: int, cell: Cell) -> None:
        card, width, (x, y) = self._cards[side][cell.index], self._widths[side], cell.whole.center
        inside, is_free = self.deck.cards.get(card.id, 0), card.kind == "energy"
        owned = self.stall.holdings.cards.get(card.id, 0)
        allowed = min(owned, format_of(self.deck).copies)
        y -= self.ui.space.px(18)
        dim = not is_free and not owned
        self.faces.draw(card, x, y, width, zoom=0.94 if cell.held else 1, dim=dim, detail="table")
        y += round(card_height(width) / 2 + self.ui.space.px(14))
        if not side:
            self.tag(f"×{inside}", x, y, "stall/count" if is_free or inside <= allowed else "stall/tag", 52)
        elif inside or not is_free:
            pill = "stall/count_green" if inside and (is_free or inside >= allowed) else "stall/count"
            self.tag(str(inside) if is_free else f"{inside}/{allowed}", x, y, pill, 52)
