"""Decks as they are offered for a duel: the player's own, and the starters that the stall lends."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

import pygame

from game.cards.card import ELEMENTS, RARITIES, Card
from game.cards.catalogue import catalogue
from game.cards.decks import deck_problems, starters
from game.cards.filling import complete_deck
from game.cards.formats import OUTNUMBERING, Format, formats
from game.profile.holdings import KeptDeck
from game.screens.mantimon.page import Page, Popup, part
from game.screens.mantimon.stall import Stall
from game.ui.shelf import Cell, Shelf

ROW_UNITS = 210


@dataclass(frozen=True)
class Offer:
    id: str
    name: str
    cards: dict[str, int]
    cover: Card | None
    elements: tuple[str, ...]
    note: str
    key: str = ""  # among the player's decks; a lent one has none
    problem: str = ""  # why it cannot be played
    caution: str = ""  # what playing it as it is would cost


def format_of(deck: KeptDeck) -> Format:
    return formats().get(deck.format) or formats()["quick"]


def problems_of(stall: Stall, deck: KeptDeck, *, any_cards: bool = False) -> list[str]:
    """With `any_cards`, the player need not own them."""
    owned = None if any_cards else stall.holdings.cards
    return [stall.wording.deck_problem(each) for each in deck_problems(deck.cards, format_of(deck), owned)]


def caution_for(stall: Stall, deck: KeptDeck) -> str:
    """A deck with too few creatures may be played, at a price."""
    rules, count = format_of(deck), sum(deck.cards[card.id] for card in _known(deck.cards) if card.kind == "creature")
    prizes = rules.prizes_for(count)
    if prizes <= rules.prizes:
        return ""
    damage = (prizes - rules.prizes) * OUTNUMBERING
    return stall.ui.words("stall.short_handed", count=count, prizes=prizes, more=rules.full_team - count, damage=damage)


def deck_note(stall: Stall, card: Card, deck: Mapping[str, int]) -> str:
    words, owned = stall.ui.words, stall.holdings.cards.get(card.id, 0)
    having = words("stall.energy_is_free" if card.kind == "energy" else "stall.you_have", count=owned)
    return f"{words('stall.in_deck', count=deck.get(card.id, 0))} · {having}"


def own_offer(stall: Stall, key: str, deck: KeptDeck, *, any_cards: bool = False) -> Offer:
    rules = format_of(deck)
    note = f"{stall.wording.term(rules.id)} · {sum(deck.cards.values())}/{rules.deck_size}"
    problems = problems_of(stall, deck, any_cards=any_cards)
    problem = problems[0] + f" (+{len(problems) - 1})" * (len(problems) > 1) if problems else ""
    looks = next(iter(best_cards(deck.cards)), None), elements_of(deck.cards)
    return Offer(f"deck_{key}", deck.name, deck.cards, *looks, note, key, problem, caution_for(stall, deck))


def own_offers(stall: Stall, format_id: str) -> list[Offer]:
    return [own_offer(stall, key, deck) for key, deck in stall.holdings.decks.items() if deck.format == format_id]


def lent_offers(stall: Stall, format_id: str) -> list[Offer]:
    text, note = stall.wording.text, stall.ui.words("stall.lent")
    return [
        Offer(f"lent_{each.id}", text(each.name), dict(each.cards), each.cover, elements_of(each.cards), note)
        for each in starters(format_id)
    ]


def usual_offer(stall: Stall, format_id: str) -> Offer:
    """The deck last chosen if it can be played, else another of the player's, else their starter as it came."""
    holdings = stall.holdings
    ready = [offer for offer in own_offers(stall, format_id) if not offer.problem]
    wanted = f"deck_{holdings.deck}" if ready else f"lent_{holdings.starter}"
    return min(ready or lent_offers(stall, format_id), key=lambda offer: offer.id != wanted)


def key_in_use(stall: Stall) -> str:
    """The deck last chosen, of either format, if it can be played; else the one that stands in for it."""
    chosen = stall.holdings.decks.get(stall.holdings.deck)
    return stall.holdings.deck if chosen and not problems_of(stall, chosen) else usual_offer(stall, "quick").key


def fitted(cards: Mapping[str, int], rules: Format) -> dict[str, int]:
    """The deck, cut down or filled up for house rules that change its size or its copies."""
    if not deck_problems(cards, rules):
        return dict(cards)
    known = catalogue()
    deck = {card: n if known[card].kind == "energy" else min(n, rules.copies) for card, n in cards.items()}
    while sum(deck.values()) > rules.deck_size:
        # Thins every kind in proportion, and of equals drops first what cannot be played by itself.
        deck[max(deck, key=lambda card: (deck[card] - 0.6 * known[card].basic) / cards[card])] -= 1
    return dict(complete_deck({card: n for card, n in deck.items() if n}, rules))


def _known(cards: Mapping[str, int]) -> list[Card]:
    return [catalogue()[card] for card in cards if card in catalogue()]


def best_cards(cards: Mapping[str, int]) -> list[Card]:
    """The most impressive first."""
    return sorted(_known(cards), key=lambda card: (bool(card.hp), RARITIES.index(card.rarity), card.hp), reverse=True)


def elements_of(cards: Mapping[str, int]) -> tuple[str, ...]:
    found = {card.element for card in _known(cards) if card.kind == "creature"}
    return tuple(element for element in ELEMENTS if element in found)


def draw_offer(page: Page, offer: Offer, row: pygame.Rect, *, changeable: bool = False) -> None:
    painter, height = page.ui.painter, row.height
    width, x = round(height * 0.56), row.left + height * 0.52
    page.faces.draw(None, x - width * 0.16, row.centery, width, angle=10)
    page.faces.draw(offer.cover, x + width * 0.14, row.centery, width, angle=-5, detail="thumb")
    words = pygame.Rect(row.left + height * 1.08, row.top, row.width - height * 1.78, height)
    page.write(offer.name, "title", 52, part(words, 0, 0.12, 1, 0.4), "left")
    side = round(height * 0.25)
    for at, element in enumerate(offer.elements[:3]):
        painter.sprite(f"mantimon/element_{element}", words.left + side * (at + 0.5), row.top + height * 0.68, side)
    used = side * (len(offer.elements[:3]) + 0.25) / words.width
    if warning := offer.problem or offer.caution:
        page.write(warning, "gold", 34, part(words, used, 0.48, 1 - used, 0.44), "left")
    else:
        page.write(offer.note, "light", 38, part(words, used, 0.53, 1 - used, 0.3), "left")
    if changeable or offer.problem:
        icon = "icons/warning" if offer.problem else "icons/shuffle"
        painter.sprite(icon, row.right - height * 0.4, row.centery, round(height * 0.42))


def spoken_offer(offer: Offer) -> str:
    return ", ".join(filter(None, (offer.name, offer.note, offer.problem or offer.caution)))


class DeckPicker(Popup):
    name = "deck_picker"

    def __init__(self, stall: Stall, offers: list[Offer], current: Offer, take: Callable[[Offer], None]) -> None:
        super().__init__(stall)
        self._offers, self._take = offers, take
        self.first_focus = current.id
        self.shelves = [Shelf(self.sheet["shelf"], self._draw_row, self._dress, self._press)]

    def refresh(self) -> None:
        self.shelves[0].fill([offer.id for offer in self._offers])

    def arrange(self) -> None:
        super().arrange()
        self.shelves[0].shape(2 if self.ui.space.wide else 1, self.ui.space.px(ROW_UNITS))

    def _dress(self, cell: Cell) -> None:
        cell.label, cell.chosen = spoken_offer(self._offers[cell.index]), cell.id == self.first_focus

    def _press(self, index: int) -> None:
        offer = self._offers[index]
        if offer.problem:
            self.refuse(offer.problem)
        else:
            self._take(offer)
            self.back()

    def _draw_row(self, cell: Cell) -> None:
        offer, gap = self._offers[cell.index], self.ui.space.px(12)
        row = cell.whole.inflate(-gap, -gap)
        lit = cell.chosen or cell.held
        self.ui.painter.picture("stall/row_dim" if offer.problem else "stall/row_lit" if lit else "stall/row", row)
        draw_offer(self, offer, row)
