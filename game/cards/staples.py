"""What the good decks and the starters say about which cards go together."""

from collections import Counter
from collections.abc import Iterable

from game.cards.card import Card
from game.cards.catalogue import catalogue
from game.cards.decks import Deck, starters
from game.cards.field import good_decks


def models(format_id: str) -> list[Deck]:
    """The good decks come first. They are quick ones, but their cards go together in any format."""
    return [deck.cards for deck in (*good_decks(), *starters(format_id))]


def popularity(format_id: str) -> Counter[str]:
    return sum((Counter(deck) for deck in models(format_id)), Counter())


def elements_in(cards: Iterable[Card]) -> Counter[str]:
    """Of the creatures among them, and of the energy that their attacks name."""
    return Counter(
        element
        for card in cards
        if card.kind == "creature"
        for element in (card.element, *(need for attack in card.attacks for need, _ in attack.needs))
    )


def nearest_model(chosen: Deck, format_id: str, usable: Deck) -> Deck:
    """Of those that hold all the chosen creatures or bring no new element: the likest, and then the most usable."""
    cards = catalogue()
    creatures = {name for name in chosen if cards[name].kind == "creature"}
    energy = {name for name in chosen if cards[name].kind == "energy"}
    elements = elements_in(cards[name] for name in creatures).keys()

    def fits(model: Deck) -> bool:
        if not creatures:
            return energy <= model.keys()
        return creatures <= model.keys() or elements_in(cards[name] for name in model).keys() <= elements

    def likeness(model: Deck) -> tuple[int, bool, float]:
        wanted = Counter({name: count for name, count in model.items() if cards[name].kind != "energy"})
        at_hand = (wanted & Counter(usable)).total() / wanted.total()
        return len(creatures & model.keys()), Counter(chosen) <= Counter(model), at_hand

    return max(filter(fits, models(format_id)), key=likeness, default={})
