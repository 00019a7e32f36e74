"""Finding cards: by words typed with or without their accents, and by set, element, kind, rarity and ownership."""

from dataclasses import dataclass, field
from functools import cache, partial

from game.cards.card import ELEMENTS, KINDS, RARITIES, Card
from game.cards.catalogue import catalogue
from game.cards.crafting import spares
from game.cards.packs import cards_of, packs
from game.cards.spelling import fold
from game.host.events import Event, Key, TextEntered
from game.profile.holdings import Holdings
from game.render.painter import Steps
from game.screens.mantimon.page import Page, Popup, light, part
from game.screens.mantimon.stall import Stall
from game.screens.mantimon.tabs import Tab, Tabs
from game.ui.widgets import Widget

LONGEST_QUERY = 40
EVERY_SET = "all"
GROUPS = {"element": ELEMENTS, "kind": KINDS, "rarity": RARITIES, "having": ("owned", "missing", "has_spare")}


def owns(holdings: Holdings, card: Card) -> bool:
    return card.kind == "energy" or bool(holdings.cards.get(card.id))


def collected(holdings: Holdings, element: str | None = None) -> tuple[int, int]:
    """How many different cards the player has, and how many there are. Energy is free, so it is not counted."""
    cards = [card for card in catalogue().values() if card.kind != "energy" and element in (None, card.element)]
    return sum(owns(holdings, card) for card in cards), len(cards)


def set_tabs(stall: Stall, chosen: str) -> list[Tab]:
    """One for each set, under its pack's name, with how many of its cards the player has."""
    names = {pack.set: stall.wording.text(pack.name) for pack in reversed(list(packs().values()))}
    tabs = []
    for card_set in dict.fromkeys(card.set for card in catalogue().values()):
        cards, name = cards_of(card_set), names.get(card_set, card_set.replace("_", " ").title())
        owned = sum(owns(stall.holdings, card) for card in cards)
        tabs.append(Tab(card_set, name, owned, len(cards), card_set == chosen))
    return tabs


@cache
def searchable(card: Card) -> str:
    """Its name, and its attacks' and abilities', in every language."""
    texts = (card.name, *(attack.name for attack in card.attacks), *(ability.name for ability in card.abilities))
    return " ".join(fold(name) for text in texts for name in text.values())


@dataclass
class CardFilter:
    """A card must have every word, and one of the ticked options of each group that has any."""

    query: str = ""
    card_set: str = EVERY_SET
    ticked: dict[str, set[str]] = field(default_factory=lambda: {group: set() for group in GROUPS})

    @property
    def ticks(self) -> int:
        return sum(map(len, self.ticked.values())) + (self.card_set != EVERY_SET)

    def matching(self, holdings: Holdings) -> list[Card]:
        cards = list(catalogue().values())
        if self.card_set != EVERY_SET:
            cards = [card for card in cards if card.set == self.card_set or card.kind == "energy"]
        for word in map(fold, self.query.split()):
            cards = [card for card in cards if word in searchable(card)]
        for group in ("element", "kind", "rarity"):
            if options := self.ticked[group]:
                cards = [card for card in cards if getattr(card, group) in options]
        if having := self.ticked["having"]:
            spare = spares(holdings.cards, holdings.deck_lists) if "has_spare" in having else ()
            cards = [card for card in cards if card.id in spare or ("missing", "owned")[owns(holdings, card)] in having]
        return cards


class FilteredPage(Page):
    """A screen with a search field and a filter button over a shelf of cards."""

    def __init__(self, stall: Stall) -> None:
        super().__init__(stall)
        self.card_filter = CardFilter()
        self.sheet.bind(search=self._ask_for_words, clear=self._clear, filter=self._open_filters)
        self.sheet["search"].paint, self.sheet["filter"].paint = self._draw_query, self._draw_ticks

    def tabs(self) -> list[Tab]:
        chosen = self.card_filter.card_set
        every = Tab(EVERY_SET, self.ui.words("stall.all"), *collected(self.stall.holdings), chosen == EVERY_SET)
        return [every, *set_tabs(self.stall, chosen)]

    def choose_set(self, card_set: str) -> None:
        self.card_filter.card_set = card_set
        self.sift_again()

    def sift_again(self) -> None:
        self.shelves[-1].scroll_to(0)
        self.refresh()
        self.ui.host.announce(self.ui.words("stall.found", count=len(self.shelves[-1].ids)))

    def refresh(self) -> None:
        words, card_filter = self.ui.words, self.card_filter
        self.sheet.show("clear", when=bool(card_filter.query or card_filter.ticks))
        self.sheet.button("search").label = ": ".join(filter(None, (words("stall.search"), card_filter.query)))
        self.sheet.button("filter").label = words(
            "stall.filters_on" if card_filter.ticks else "stall.filters", count=card_filter.ticks
        )

    def chores(self) -> Steps:
        yield from super().chores()
        for card in catalogue().values():
            searchable(card)
            yield

    def _ask_for_words(self) -> None:
        words = self.ui.words
        self.ui.host.ask_text(
            words("stall.search"), self.card_filter.query, LONGEST_QUERY, words("ok"), words("cancel")
        )

    def _open_filters(self) -> None:
        self.director.open(Filters(self))

    def _clear(self) -> None:
        self.card_filter = CardFilter()
        self.sift_again()

    def on_key(self, key: Key) -> None:
        if key.name == "/":
            self._ask_for_words()
        else:
            super().on_key(key)

    def on_answer(self, event: Event) -> None:
        if isinstance(event, TextEntered) and event.text is not None:
            self.card_filter.query = event.text.strip()
            self.sift_again()
        super().on_answer(event)

    def _draw_query(self, search: Widget) -> None:
        rect, side = search.rect, search.rect.height
        self.ui.painter.sprite("stall/search", rect.left + side * 0.55, rect.centery, round(side * 0.55))
        room = rect.inflate(-side * (2.1 if self.sheet["clear"].visible else 1.3), -side * 0.3).move_to(
            left=rect.x + side
        )
        self.write(self.card_filter.query or self.ui.words("stall.search"), "light", 44, room, "left")

    def _draw_ticks(self, button: Widget) -> None:
        if self.card_filter.ticks:
            self.tag(str(self.card_filter.ticks), *part(button.rect, 0.7, 0, 0.3, 0.3).center, units=54)


class Filters(Popup):
    name = "filters"
    first_focus = "done"

    def __init__(self, screen: FilteredPage) -> None:
        super().__init__(screen.stall)
        self._screen = screen
        self._sets = Tabs(self, "set", self._choose_set)
        self.shelves = [self._sets]
        self.sheet.bind(done=self.back)
        for group, options in GROUPS.items():
            self.offer(group, options, partial(self._tick, group))

    def refresh(self) -> None:
        words, term = self.ui.words, self.stall.wording.term
        for group, options in GROUPS.items():
            for option in options:
                chip = self.sheet.button(f"{group}_{option}")
                light(chip, option in self._screen.card_filter.ticked[group])
                chip.label = words(f"stall.{option}") if group == "having" else term(option)
                chip.text = "" if group == "element" else chip.label
        self._sets.show(self._screen.tabs())
        self.sheet["done"].text = words("stall.show", count=len(self._screen.shelves[-1].ids))

    def _choose_set(self, card_set: str) -> None:
        self._screen.choose_set(card_set)
        self.refresh()

    def _tick(self, group: str, option: str) -> None:
        self._screen.card_filter.ticked[group] ^= {option}
        self._screen.sift_again()
        self.refresh()
