"""Quick duels between two Mediums, played straight on the state, which is several times faster than through views."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.cards import setup
from game.cards.acting import perform
from game.cards.ai import medium
from game.cards.catalogue import catalogue
from game.cards.decks import Deck
from game.cards.formats import formats
from game.cards.legal import legal_actions, waiting
from game.cards.luck import SeededLuck
from game.cards.state import State

# A card's id in each place. Two lists that differ in one place are dealt alike by a seed, so their luck cancels out.
Pile = tuple[str, ...]


def pile_of(deck: Deck) -> Pile:
    return tuple(sorted(Counter(deck).elements()))


def deck_of(pile: Pile) -> dict[str, int]:
    return {name: pile.count(name) for name in catalogue() if name in pile}


def positions(piles: Sequence[Pile], seed: int) -> Iterator[State]:
    """The one state, after each action."""
    cards = catalogue()
    state = setup.deal([[cards[name] for name in pile] for pile in piles], formats()["quick"], SeededLuck(seed))
    while not state.outcome:
        seat = waiting(state)[0]
        perform(state, seat, medium.best(state, seat, legal_actions(state, seat)))
        yield state


def points(pile: Pile, rivals: Sequence[Pile], seeds: range) -> float:
    """Wins, and half of the draws. The seeds take the rivals in turn."""
    total = 0.0
    for seed in seeds:
        *_, end = positions((pile, rivals[seed % len(rivals)]), seed)
        assert end.outcome
        total += {0: 1, 1: 0, None: 0.5}[end.outcome.winner]
    return total
