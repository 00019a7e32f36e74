"""Decks and collections are both counts by card id. Energy is free, so no collection holds any."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from game.cards.card import ELEMENTS, Card, Text
from game.cards.card_file import only_keys, read_id, read_text
from game.cards.catalogue import catalogue, read_card
from game.cards.formats import CARDS, Format, formats
from game.core.checked import Field, read_json

Deck = Mapping[str, int]

# What auto-complete aims for, as shares of the deck.
ENERGY_SHARE = 0.3
CREATURE_SHARE = 0.43


class DeckProblem(NamedTuple):
    """The texts hold each reason as "rules.deck.<reason>"."""

    reason: str
    card: Card | None = None
    amount: int = 0
    limit: int = 0
    line: int = 0
    text: str = ""


class Starter(NamedTuple):
    id: str
    name: Text
    blurb: Text
    cover: Card
    format: str
    cards: Deck


def deck_problems(deck: Deck, rules: Format, owned: Deck | None = None) -> list[DeckProblem]:
    cards = catalogue()
    problems = []
    size = basics = 0
    for name, count in deck.items():
        card = cards.get(name)
        if not card:
            problems.append(DeckProblem("unknown", text=str(name)[:60]))
        elif type(count) is not int or count < 0:
            problems.append(DeckProblem("count", card))
        else:
            size += count
            basics += count * card.basic
            if card.kind != "energy" and count > rules.copies:
                problems.append(DeckProblem("copies", card, count, rules.copies))
            elif card.kind != "energy" and owned is not None and count > owned.get(name, 0):
                problems.append(DeckProblem("not_owned", card, count, owned.get(name, 0)))
    if size != rules.deck_size:
        problems.append(DeckProblem("too_few" if size < rules.deck_size else "too_many", None, size, rules.deck_size))
    if not basics:
        problems.append(DeckProblem("no_basic"))
    return problems


def format_for(deck: Deck) -> str:
    """The one whose size is nearest."""
    size = sum(deck.values())
    return min(formats().values(), key=lambda rules: abs(rules.deck_size - size)).id


def starters(format_id: str) -> tuple[Starter, ...]:
    return tuple(starter for starter in _all_starters() if starter.format == format_id)


@cache
def _all_starters() -> list[Starter]:
    return parse_starters(read_json(CARDS / "starters.json"))


def parse_starters(document: Field) -> list[Starter]:
    found = []
    for entry in document["starters"].items():
        only_keys(entry, ("id", "name", "blurb", "cover", *formats()))
        about = (read_id(entry["id"]), read_text(entry["name"]), read_text(entry["blurb"], 120))
        cover = read_card(entry["cover"])
        for name, rules in formats().items():
            if entry[name].present:
                found.append(Starter(*about, cover, name, read_deck(entry[name], rules)))
    document.raise_problems()
    return found


def read_deck(field: Field, rules: Format) -> dict[str, int]:
    deck = {name: count.integer(1, rules.deck_size) for name, count in field.entries().items()}
    if problems := deck_problems(deck, rules):
        from game.cards.wording import Wording  # which imports this module

        for problem in problems:
            field.report(Wording("en").deck_problem(problem))
    return deck


def complete_deck(deck: Deck, rules: Format, owned: Deck | None = None) -> dict[str, int]:
    """Keeps all that is allowed of the deck, and adds its missing relatives, creatures, trainers and energy."""
    builder = _Builder(deck, rules, owned)
    size = rules.deck_size
    elements = builder.elements()
    room = size - max(0, round(size * ENERGY_SHARE) - builder.total("energy"))
    if not any(card.basic for card in builder.cards()):
        builder.make_room()
        bases = [*builder.relatives(), *builder.creatures(elements), *builder.creatures(list(ELEMENTS))]
        any(builder.add(card, size) for card in bases if card.basic)
    for card in builder.relatives():
        builder.fill(card, room)
    for card in builder.creatures(elements):
        if not card.stage or builder.deck[card.evolves_from]:
            wanted = round(size * CREATURE_SHARE) - builder.total("creature")
            builder.fill(card, min(room, builder.size + wanted))
    for card in builder.trainers(elements[0]):
        builder.add(card, room)
    builder.add_energy(elements[0])
    return {name: builder.deck[name] for name in catalogue() if builder.deck[name]}


class _Builder:
    def __init__(self, deck: Deck, rules: Format, owned: Deck | None) -> None:
        self.rules, self.owned = rules, owned
        self.deck: Counter[str] = Counter()
        for card in catalogue().values():
            for _ in range(min(deck.get(card.id, 0), rules.deck_size)):
                self.add(card, rules.deck_size)

    @property
    def size(self) -> int:
        return self.deck.total()

    def cards(self) -> list[Card]:
        return [catalogue()[name] for name in self.deck.elements()]

    def total(self, kind: str) -> int:
        return sum(card.kind == kind for card in self.cards())

    def allowed(self, card: Card) -> int:
        if card.kind == "energy":
            return self.rules.deck_size
        return self.rules.copies if self.owned is None else min(self.rules.copies, self.owned.get(card.id, 0))

    def add(self, card: Card, room: int) -> bool:
        fits = self.size < room and self.deck[card.id] < self.allowed(card)
        self.deck[card.id] += fits
        return fits

    def fill(self, card: Card, room: int) -> None:
        while self.add(card, room):
            pass

    def make_room(self) -> None:
        if self.size == self.rules.deck_size:
            self.deck[self.deck.most_common(1)[0][0]] -= 1

    def elements(self) -> list[str]:
        """Those of the deck, the commonest first; for an empty deck, the one that the collection has most of."""
        counts = Counter(card.element for card in self.cards() if card.element)
        if not counts:
            stock = Counter(card.element for card in self.creatures(list(ELEMENTS)) for _ in range(self.allowed(card)))
            return [max(ELEMENTS, key=stock.__getitem__)]
        return [element for element, _ in counts.most_common()]

    def relatives(self) -> list[Card]:
        """The whole line of each creature in the deck, earlier stages first."""
        lines = {_root(card) for card in self.cards() if card.kind == "creature"}
        return sorted((card for card in catalogue().values() if _root(card) in lines), key=lambda card: card.stage)

    def creatures(self, elements: list[str]) -> list[Card]:
        every = [card for card in catalogue().values() if card.kind == "creature" and card.element in elements]
        return sorted(every, key=lambda card: (elements.index(card.element), card.rarity != "legendary"))

    def trainers(self, element: str) -> Iterator[Card]:
        """Those of the element's starter deck, and then one more of each at a time."""
        cards = catalogue()
        model = next((starter.cards for starter in starters(self.rules.id) if starter.id == element), {})
        for name, count in model.items():
            if not cards[name].element:
                yield from [cards[name]] * (count - self.deck[name])
        yield from [card for card in cards.values() if not card.element] * self.rules.copies

    def add_energy(self, fallback: str) -> None:
        """In proportion to what the attacks ask for."""
        energy = {card.element: card for card in catalogue().values() if card.kind == "energy"}
        costs = (cost for card in self.cards() for attack in card.attacks for cost in attack.cost)
        demand = Counter(cost for cost in costs if cost in energy) or Counter([fallback])
        while self.size < self.rules.deck_size:
            neediest = max(demand, key=lambda element: demand[element] / (self.deck[energy[element].id] + 0.5))
            self.deck[energy[neediest].id] += 1


def _root(card: Card) -> str:
    while card.evolves_from:
        card = catalogue()[card.evolves_from]
    return card.id
