"""Fills a deck up so that it can be played."""

from collections import Counter
from collections.abc import Iterator

from game.cards.card import ELEMENTS, Card
from game.cards.catalogue import catalogue
from game.cards.decks import Deck, starters
from game.cards.formats import Format

# What it aims for, as shares of the deck.
ENERGY_SHARE = 0.3
CREATURE_SHARE = 0.43
LEAST_ENERGY_SHARE = 0.2  # chosen cards make way for this much


def complete_deck(deck: Deck, rules: Format, owned: Deck | None = None) -> dict[str, int]:
    """Adds missing relatives, creatures, trainers and energy, so that every attack in the deck can be paid for.

    It drops only cards that are not allowed, evolutions with nothing to evolve from, energy that no attack asks for,
    and what must make room for a basic creature or for energy.
    """
    builder = _Builder(deck, rules, owned)
    size = rules.deck_size
    elements = builder.elements()
    builder.drop_energy_other_than(elements)
    room = size - max(0, round(size * ENERGY_SHARE) - builder.total("energy"))
    if not any(card.basic for card in builder.cards()):
        builder.add_a_basic(elements)
    for card in builder.relatives():
        if builder.can_enter(card):
            builder.fill(card, room)
    for card in builder.creatures(elements):
        if builder.can_enter(card):
            wanted = round(size * CREATURE_SHARE) - builder.total("creature")
            builder.fill(card, min(room, builder.size + wanted))
    builder.drop_stranded()
    for card in builder.trainers(elements[0]):
        builder.add(card, room)
    builder.add_energy(elements[0])
    return {name: builder.deck[name] for name in catalogue() if builder.deck[name]}


class _Builder:
    def __init__(self, deck: Deck, rules: Format, owned: Deck | None) -> None:
        self.rules, self.owned = rules, owned
        self.energy: dict[str, Card] = {card.element: card for card in catalogue().values() if card.kind == "energy"}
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
        """None of an evolution, unless its earlier stages are allowed too."""
        if card.kind == "energy":
            return self.rules.deck_size
        if card.evolves_from and not self.allowed(catalogue()[card.evolves_from]):
            return 0
        return self.rules.copies if self.owned is None else min(self.rules.copies, self.owned.get(card.id, 0))

    def can_enter(self, card: Card) -> bool:
        return not card.evolves_from or self.deck[card.evolves_from] > 0

    def add(self, card: Card, room: int) -> bool:
        fits = self.size < room and self.deck[card.id] < self.allowed(card)
        self.deck[card.id] += fits
        return fits

    def fill(self, card: Card, room: int) -> None:
        while self.add(card, room):
            pass

    def add_a_basic(self, elements: list[str]) -> None:
        bases = [*self.relatives(), *self.creatures(elements)]
        if base := next((card for card in bases if card.basic and self.allowed(card)), None):
            self.make_room()
            self.add(base, self.rules.deck_size)

    def make_room(self) -> bool:
        """Spare energy goes first, then trainers, then creatures from the last stage down. One basic always stays."""
        if self.size < self.rules.deck_size:
            return True
        least, basics = self.least_energy(), sum(card.basic for card in self.cards())
        spare = [
            card for card in self.cards() if self.deck[card.id] > least[card.id] and not (card.basic and basics == 1)
        ]
        if spare:
            card = max(spare, key=lambda card: (card.kind == "energy", not card.hp, self.deck[card.id], card.stage))
            self.deck[card.id] -= 1
        return bool(spare)

    def drop_stranded(self) -> None:
        for card in sorted(self.cards(), key=lambda card: card.stage):
            if not self.can_enter(card):
                self.deck[card.id] = 0

    def drop_energy_other_than(self, elements: list[str]) -> None:
        for element, card in self.energy.items():
            if element not in elements:
                self.deck[card.id] = 0

    def elements(self) -> list[str]:
        """Of its creatures, the commonest first; else of its energy; else the one that the collection has most of."""
        stock = Counter(card.element for card in self.creatures(list(ELEMENTS)) for _ in range(self.allowed(card)))
        creatures = Counter(card.element for card in self.cards() if card.kind == "creature")
        energy = Counter(card.element for card in self.cards() if card.kind == "energy" and stock[card.element])
        found: list[str] = [element for element, _ in (creatures or energy).most_common()]
        return found or [max(ELEMENTS, key=stock.__getitem__)]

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

    def demand(self) -> Counter[str]:
        """How often the attacks ask for each element. A cost of any element is put down to the creature's own."""
        return Counter(
            cost if cost in self.energy else card.element
            for card in self.cards()
            for attack in card.attacks
            for cost in attack.cost
        )

    def least_energy(self) -> Counter[str]:
        """By card: enough for the dearest attack, and for the element's part of the least share."""
        demand, least = self.demand(), Counter[str]()
        for element, asked in demand.items():
            least[self.energy[element].id] = round(self.rules.deck_size * LEAST_ENERGY_SHARE * asked / demand.total())
        for card in self.cards():
            for attack in card.attacks:
                least |= Counter(self.energy.get(cost, self.energy[card.element]).id for cost in attack.cost)
        return least

    def add_energy(self, fallback: str) -> None:
        """What the attacks cannot do without, and then more in proportion to what they ask for."""
        while (lacking := self.least_energy() - self.deck) and self.make_room():
            self.drop_stranded()
            self.deck[next(iter(lacking))] += 1
        demand = self.demand() or Counter([fallback])
        self.drop_energy_other_than(list(demand))
        while self.size < self.rules.deck_size:
            neediest = max(demand, key=lambda element: demand[element] / (self.deck[self.energy[element].id] + 0.5))
            self.deck[self.energy[neediest].id] += 1


def _root(card: Card) -> str:
    while card.evolves_from:
        card = catalogue()[card.evolves_from]
    return card.id
