"""Making the cards that a player lacks out of spare ones. Coins make up the difference, either way."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from game.cards.catalogue import catalogue
from game.cards.decks import Deck
from game.cards.economy import economy


class Order(NamedTuple):
    """It names the copies to end up with, not those to add, so placing it twice makes nothing twice."""

    cards: Deck
    spares: Deck  # given for them
    coins: int  # paid beside the spares; below 0, the change


class OrderChangedError(Exception):
    """The collection is no longer the one that the order was worked out for."""


def missing(wanted: Deck, owned: Deck) -> Counter[str]:
    """The copies that would have to be crafted. Energy is free, and nobody keeps more than so many of a card."""
    cards, keep = catalogue(), economy().keep
    made = {name: min(count, keep) for name, count in wanted.items() if name in cards and cards[name].kind != "energy"}
    return Counter(made) - Counter(owned)


def worth(cards: Deck) -> int:
    """In coins, as spares."""
    return sum(economy().spare[catalogue()[name].rarity] * count for name, count in cards.items())


def price_of(cards: Deck) -> int:
    return worth(cards) * economy().spares_per_card


def spares(owned: Deck, decks: Iterable[Deck]) -> Counter[str]:
    """The copies beyond a pair that none of the decks holds."""
    needed = Counter(dict.fromkeys(owned, economy().pair))
    for deck in decks:
        needed |= Counter(deck)
    return Counter({name: count for name, count in owned.items() if name in catalogue()}) - needed


def order_for(wanted: Deck, owned: Deck, decks: Iterable[Deck]) -> Order:
    """The dearest spares that fit the price go first, so that there is seldom any change."""
    lacking = missing(wanted, owned)
    due, given = price_of(lacking), Counter[str]()
    left = sorted(spares(owned, [*decks, wanted]).elements(), key=lambda name: (worth({name: 1}), name))
    while due > 0 and left:
        name = next((name for name in reversed(left) if worth({name: 1}) <= due), left[0])
        left.remove(name)
        given[name] += 1
        due -= worth({name: 1})
    for name in list(given.elements()):  # a dear one may have made cheaper ones needless
        if worth({name: 1}) <= -due:
            given[name] -= 1
            due += worth({name: 1})
    return Order({name: owned.get(name, 0) + count for name, count in lacking.items()}, dict(+given), due)


def craft(order: Order, owned: Deck, decks: Iterable[Deck]) -> tuple[dict[str, int], int]:
    """The collection afterwards, and the coins to pay. An order that has been met already costs nothing."""
    lacking = missing(order.cards, owned)
    if not lacking:
        return dict(owned), 0
    given = Counter(order.spares)
    if not given <= spares(owned, [*decks, order.cards]) or price_of(lacking) - worth(given) != order.coins:
        raise OrderChangedError
    return dict(Counter(owned) + lacking - given), order.coins
