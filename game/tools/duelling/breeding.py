"""Random decks, and small changes to them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from game.cards.card import ELEMENTS, TRAINERS, Card
from game.cards.catalogue import catalogue
from game.cards.formats import formats
from game.core.chance import Chance
from game.tools.duelling.games import Pile

MOST_SHARED = 4  # creature cards, between decks that are clearly different
LEAST_OF_AN_ELEMENT = 3  # creatures, and energy, for it to count as one of a deck's
TRIES = 400


@dataclass(frozen=True)
class Niche:
    """What a deck must keep to as it evolves."""

    keeps: str = ""  # a card
    elements: tuple[str, ...] = ()  # exactly these, if any
    most_creatures: int = 100
    unlike: tuple[Pile, ...] = ()

    def holds(self, pile: Pile) -> bool:
        cards = [catalogue()[name] for name in pile]
        creatures = [card for card in cards if card.kind == "creature"]
        copies = Counter(card for card in cards if card.kind != "energy")
        return (
            max(copies.values(), default=0) <= formats()["quick"].copies
            and 0 < len(creatures) <= self.most_creatures
            and all(card.basic or card.evolves_from in pile for card in creatures)
            and (not self.keeps or self.keeps in pile)
            and (not self.elements or elements_of(pile) == self.elements)
            and all(shared_creatures(pile, other) <= MOST_SHARED for other in self.unlike)
        )


def elements_of(pile: Pile) -> tuple[str, ...]:
    counts = Counter((card.kind, card.element) for card in map(catalogue().__getitem__, pile))
    return tuple(one for one in ELEMENTS if min(counts["creature", one], counts["energy", one]) >= LEAST_OF_AN_ELEMENT)


def shared_creatures(first: Pile, second: Pile) -> int:
    return sum(catalogue()[name].kind == "creature" for name in (Counter(first) & Counter(second)).elements())


def line_of(card: Card) -> list[str]:
    """From its basic creature up to the card."""
    return [*line_of(catalogue()[card.evolves_from]), card.id] if card.evolves_from else [card.id]


def random_pile(niche: Niche, donors: Sequence[Pile], chance: Chance) -> Pile:
    """Random lines of creatures, around the card that the niche keeps, with a donor's trainers."""
    cards, rules = catalogue(), formats()["quick"]
    bases = {card.evolves_from for card in cards.values()}
    tops = [card for card in cards.values() if card.kind == "creature" and card.id not in bases]
    while True:
        lines = [*([cards[niche.keeps]] if niche.keeps else []), chance.choice(tops)]
        elements = _costs(lines[:1]) or [lines[-1].element]
        elements = [*dict.fromkeys(elements + _costs(lines) * chance.below(2))][:2]
        payable = [card for card in tops if set(_costs([card])) <= set(elements)]
        lines = lines[:1] + [chance.choice(payable) for _ in range(1 + chance.below(3))]
        chosen = [*dict.fromkeys(name for card in lines for name in line_of(card))]
        pile = (chosen * rules.copies)[: niche.most_creatures]
        pile += [_energy(elements[place % len(elements)]) for place in range(rules.deck_size // 4 + chance.below(3))]
        pile += _trainers(chance.choice(donors), pile, rules.deck_size - len(pile), chance)
        if len(pile) == rules.deck_size and niche.holds(tuple(pile)):
            return tuple(pile)


def _trainers(donor: Pile, beside: Sequence[str], count: int, chance: Chance) -> list[str]:
    """The donor's, and then any."""
    every = [card.id for card in catalogue().values() if card.kind in TRAINERS and card.id not in beside]
    given, others = [name for name in donor if name in every], [name for name in every if name not in donor]
    return [chance.take(given or others) for _ in range(count)]


def mutant(pile: Pile, niche: Niche, chance: Chance) -> Pile:
    """With a card, a pair of cards or a line of creatures changed; the same, if the niche leaves no room."""
    for _ in range(TRIES):
        changed = _swap(pile, _newcomers(pile, chance), chance)
        if Counter(changed) != Counter(pile) and niche.holds(changed):
            return changed
    return pile


def _newcomers(pile: Pile, chance: Chance) -> list[str]:
    cards = catalogue()
    held = [cards[name] for name in pile]
    trainers = [card for card in cards.values() if card.kind in TRAINERS]
    creatures = [card for card in cards.values() if card.kind == "creature"]
    payable = [card for card in creatures if all(_energy(cost) in pile for cost in _costs([card]))]
    energy = [cards[_energy(element)] for element in _costs(held) or ELEMENTS]
    card = chance.choice(chance.weighted((held, trainers, payable or creatures, creatures, energy), (2, 4, 3, 1, 1)))
    return _with_its_needs(card, pile, chance)


def graft(card: str, pile: Pile, chance: Chance) -> Pile:
    """With that card in it. It may not be a legal deck."""
    return _swap(pile, _with_its_needs(catalogue()[card], pile, chance), chance)


def _with_its_needs(card: Card, pile: Pile, chance: Chance) -> list[str]:
    new = [name for name in line_of(card) if name == card.id or name not in pile] * chance.choice((1, 2))
    return new + [_energy(cost) for cost in _costs([card]) if _energy(cost) not in pile] * LEAST_OF_AN_ELEMENT


def _swap(pile: Pile, newcomers: Sequence[str], chance: Chance) -> Pile:
    """Often for one family of cards, so that a line can leave whole."""
    places, changed = list(range(len(pile))), list(pile)
    root = line_of(catalogue()[chance.choice(pile)])[0]
    family = [place for place in places if line_of(catalogue()[pile[place]])[0] == root] * chance.below(2)
    family.sort(key=lambda place: catalogue()[pile[place]].stage)
    places = [place for place in places if place not in family]
    for name in newcomers:
        changed[family.pop() if family else chance.take(places)] = name
    return tuple(changed)


def _costs(cards: Sequence[Card]) -> list[str]:
    return [*dict.fromkeys(element for card in cards for attack in card.attacks for element, _ in attack.needs)]


@cache
def _energy(element: str) -> str:
    return next(card.id for card in catalogue().values() if (card.kind, card.element) == ("energy", element))
