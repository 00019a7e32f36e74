"""Fills a deck up so that it can be played."""

import math
from collections import Counter
from collections.abc import Iterator

from game.cards.card import ELEMENTS, Card, Effect
from game.cards.catalogue import catalogue, own_cards
from game.cards.decks import Deck
from game.cards.field import good_decks
from game.cards.formats import Format
from game.cards.staples import elements_in, nearest_model, popularity

# What it aims for, as shares of the deck.
ENERGY_SHARE = 0.35
CREATURE_SHARE = 0.33
LEAST_ENERGY_SHARE = 0.2  # chosen cards make way for this much


def complete_deck(deck: Deck, rules: Format, owned: Deck | None = None) -> dict[str, int]:
    """Adds missing relatives, creatures, trainers and energy, so that every attack in the deck can be paid for.

    If what was chosen is part of a good deck or a starter that the player owns, that is the answer. Otherwise it takes
    the strongest creatures, and the trainers of the deck that is most like it.
    It drops only cards that are not allowed, evolutions with nothing to evolve from, energy that no card asks for,
    and what must make room for creatures or for energy.
    """
    builder = _Builder(deck, rules, owned)
    size = rules.deck_size
    if builder.can_become_its_model():
        return dict(builder.model)
    elements = builder.elements()
    builder.drop_energy_other_than([*elements, *builder.demand()])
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
    builder.complete_team(elements)
    for card in builder.trainers():
        builder.add(card, room)
    builder.add_energy(elements[0])
    return {name: builder.deck[name] for name in catalogue() if builder.deck[name]}


class _Builder:
    def __init__(self, deck: Deck, rules: Format, owned: Deck | None) -> None:
        self.rules, self.owned = rules, owned
        self.energy: dict[str, Card] = {card.element: card for card in own_cards().values() if card.kind == "energy"}
        self.deck: Counter[str] = Counter()
        for card in catalogue().values():
            for _ in range(min(deck.get(card.id, 0), rules.deck_size)):
                self.add(card, rules.deck_size)
        self.usable = Counter({card.id: self.allowed(card) for card in catalogue().values()})
        self.model = nearest_model(+self.deck, rules.id, self.usable)

    def can_become_its_model(self) -> bool:
        """An empty deck does not become a starter, which would leave out all that has been collected since."""
        model, is_good = Counter(self.model), any(self.model is deck.cards for deck in good_decks())
        is_wanted = is_good or self.total("creature") > 0
        return is_wanted and model.total() == self.rules.deck_size and self.deck <= model <= self.usable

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

    def complete_team(self, elements: list[str]) -> None:
        """So that the deck is not short-handed. Other elements join only if its own have run out."""
        for card in (*self.relatives(), *self.creatures(elements), *self.creatures(list(ELEMENTS))):
            while self.total("creature") < self.rules.full_team and self.deck[card.id] < self.allowed(card):
                if not (self.can_enter(card) and self.make_room() and self.add(card, self.rules.deck_size)):
                    break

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
        energy = Counter(card.element for card in self.cards() if card.kind == "energy" and stock[card.element])
        found: list[str] = [element for element, _ in (elements_in(self.cards()) or energy).most_common()]
        return found or [max(ELEMENTS, key=stock.__getitem__)]

    def relatives(self) -> list[Card]:
        """The whole line of each creature in the deck, earlier stages first."""
        lines = {_root(card) for card in self.cards() if card.kind == "creature"}
        return sorted((card for card in catalogue().values() if _root(card) in lines), key=lambda card: card.stage)

    def creatures(self, elements: list[str]) -> list[Card]:
        """Those that need no other element, a line at a time. Those of the main element alone come first."""
        lines: dict[str, list[Card]] = {}
        for card in sorted(catalogue().values(), key=lambda card: card.stage):
            if card.kind == "creature" and elements_in([card]).keys() <= set(elements):
                lines.setdefault(_root(card), []).append(card)

        def merit(line: list[Card]) -> tuple[bool, float]:
            usable = [card for card in line if self.allowed(card)] or line
            return elements_in(usable).keys() == {elements[0]}, _strength(usable[-1])

        return [card for line in sorted(lines.values(), key=merit, reverse=True) for card in line]

    def trainers(self) -> Iterator[Card]:
        """The model's, and then the others, each as often as it may be."""
        cards, used = catalogue(), popularity(self.rules.id)
        for name, count in self.model.items():
            if not cards[name].element:
                yield from [cards[name]] * (count - self.deck[name])
        for card in sorted(cards.values(), key=lambda card: -used[card.id]):
            if not card.element:
                yield from [card] * self.rules.copies

    def demand(self) -> Counter[str]:
        """How often the cards name each element, in a cost or an effect. If they name none, their own elements."""
        cards = self.cards()
        effects = [effect for card in cards for effect in _effects(card)]
        named = Counter[str](cost for card in cards for attack in card.attacks for cost in attack.cost)
        named.update(effect.what for effect in effects if effect.name == "charge")
        if any(effect.what == "harmony" for effect in effects):  # any second energy serves, so the chosen ones stay
            named.update({card.element for card in cards if card.kind == "energy"})
        named = Counter({element: named[element] for element in ELEMENTS if named[element]})
        return named or Counter(card.element for card in cards if card.kind == "creature")

    def least_energy(self) -> Counter[str]:
        """By card: enough for the dearest attack, and for the element's part of the least share."""
        demand, least = self.demand(), Counter[str]()
        for element, asked in demand.items():
            least[self.energy[element].id] = round(self.rules.deck_size * LEAST_ENERGY_SHARE * asked / demand.total())
        for card in self.cards():
            for attack in card.attacks:
                main = self.energy[max(demand, key=demand.__getitem__)]
                least |= Counter(self.energy.get(cost, main).id for cost in attack.cost)
        return least

    def add_energy(self, fallback: str) -> None:
        """What the attacks cannot do without, and then more. A second element gets more than its share."""
        while (lacking := self.least_energy() - self.deck) and self.make_room():
            self.drop_stranded()
            self.deck[next(iter(lacking))] += 1
        demand = self.demand() or Counter([fallback])
        self.drop_energy_other_than(list(demand))
        while self.size < self.rules.deck_size:
            neediest = max(
                demand, key=lambda element: demand[element] / (self.deck[self.energy[element].id] + 0.5) ** 2
            )
            self.deck[self.energy[neediest].id] += 1


def _strength(card: Card) -> float:
    """A rough guess from its face: HP for each prize that it gives, damage for each energy, and turns to evolve."""
    hits = [
        (attack.damage + 30 * attack.label.endswith(("+", "×"))) / (len(attack.cost) + 1) for attack in card.attacks
    ]
    return (card.hp / math.sqrt(card.prizes) + 4 * max(hits)) / (1 + card.stage / 4)


def _effects(card: Card) -> list[Effect]:
    lists = (card.effects, *(attack.effects for attack in card.attacks), *card.triggers.values())
    return [step for effects in lists for effect in effects for step in effect.walk()]


def _root(card: Card) -> str:
    while card.evolves_from:
        card = catalogue()[card.evolves_from]
    return card.id
