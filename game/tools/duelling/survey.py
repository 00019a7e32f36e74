"""Evolves the field's decks against one another, and searches for what would spoil it."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from game.cards.catalogue import catalogue
from game.cards.decks import Starter, starters
from game.core.chance import Chance
from game.tools.duelling.breeding import Niche, elements_of, graft, random_pile, shared_creatures
from game.tools.duelling.climbing import Climb, climb
from game.tools.duelling.games import Pile, deck_of, pile_of, points
from game.tools.support.pool import spread

THIN = 3  # creatures
RANDOMS = tuple(f"random_{number}" for number in range(1, 9))  # searches that begin from random decks
MANY_FOUNDERS, FEW_FOUNDERS = 128, 16  # random decks: for a challenger, and around one card
FRESH_SEEDS = 2**41  # above every seed that a climb plays


class Effort(NamedTuple):
    generations: int  # of each climb
    games: int  # of each measurement
    seed: int


class Found(NamedTuple):
    id: str
    win_rate: float
    elements: tuple[str, ...]
    cards: dict[str, int]


class Place(NamedTuple):
    """The best deck found for one card."""

    id: str
    win_rate: float
    without: float  # with a filler in the card's places
    cards: dict[str, int]


def improved(field: Sequence[Starter], effort: Effort) -> list[Starter]:
    """Each deck evolves against the others. It keeps its cover and its elements, and stays unlike the rest."""
    piles = _piles(field)
    niches = [Niche(deck.cover.id, elements_of(piles[at]), unlike=_but(piles, at)) for at, deck in enumerate(field)]
    found = _climb([(niche, niche.unlike, (pile,)) for niche, pile in zip(niches, piles, strict=True)], effort)
    for at, pile in enumerate(found):
        if Niche(unlike=_but(piles, at)).holds(pile):  # two may have taken up the same line at once
            piles[at] = pile
    return [deck._replace(cards=deck_of(pile)) for deck, pile in zip(field, piles, strict=True)]


def standings(field: Sequence[Starter], effort: Effort) -> list[Found]:
    piles = _piles(field)
    return _measured([(deck.id, piles[at], _but(piles, at)) for at, deck in enumerate(field)], effort)


def most_shared(field: Sequence[Starter]) -> int:
    return max(shared_creatures(*pair) for pair in combinations(_piles(field), 2))


def challengers(field: Sequence[Starter], effort: Effort) -> list[Found]:
    """Decks that evolve freely against the field: from each of its own, and from random ones."""
    piles = tuple(_piles(field))
    starts: dict[str, tuple[Pile, ...]] = {deck.id: (pile,) for deck, pile in zip(field, piles, strict=True)}
    chance = Chance(effort.seed)
    starts |= {name: _founders(Niche(), piles, MANY_FOUNDERS, chance) for name in RANDOMS}
    found = _climb([(Niche(), piles, start) for start in starts.values()], effort)
    return _measured([(name, pile, piles) for name, pile in zip(starts, found, strict=True)], effort)


def thin_decks(field: Sequence[Starter], effort: Effort) -> list[Found]:
    """Against the starters: around each creature that is rare or legendary, and around any others."""
    rivals = tuple(_piles(starters("quick")))
    keeps = {card: card for card in _rares() if catalogue()[card].hp} | dict.fromkeys(RANDOMS, "")
    niches, chance = [Niche(card, most_creatures=THIN) for card in keeps.values()], Chance(effort.seed)
    found = _climb([(niche, rivals, _founders(niche, _piles(field), FEW_FOUNDERS, chance)) for niche in niches], effort)
    return _measured([(name, pile, rivals) for name, pile in zip(keeps, found, strict=True)], effort)


def places(field: Sequence[Starter], effort: Effort) -> list[Place]:
    """For each rare or legendary card, a deck that evolves around it."""
    piles, rares, chance = tuple(_piles(field)), _rares(), Chance(effort.seed)
    starts = {Niche(card): _homes_for(card, piles, chance) for card in rares}
    found = _climb([(niche, piles, founders) for niche, founders in starts.items()], effort)
    pairs = [
        (card, deck, piles) for card, pile in zip(rares, found, strict=True) for deck in (pile, _without(card, pile))
    ]
    rates = _measured(pairs, effort)
    return [
        Place(held.id, held.win_rate, left.win_rate, held.cards)
        for held, left in zip(rates[::2], rates[1::2], strict=True)
    ]


def _founders(niche: Niche, field: Sequence[Pile], count: int, chance: Chance) -> tuple[Pile, ...]:
    return tuple(random_pile(niche, field, chance) for _ in range(count))


def _homes_for(card: str, field: Sequence[Pile], chance: Chance) -> tuple[Pile, ...]:
    niche, grafts = Niche(card), [graft(card, pile, chance) for pile in (*field, *field)]
    return (*filter(niche.holds, (*field, *grafts)), *_founders(niche, field, FEW_FOUNDERS, chance))


def _without(card: str, pile: Pile) -> Pile:
    """A creature gives way to a common one, so that the deck does not become short-handed."""
    cards = catalogue()
    energy = max((name for name in pile if cards[name].kind == "energy"), key=pile.count, default="fire_energy")
    commons = (one for one in cards.values() if one.basic and one.rarity == "common" and one.id not in pile)
    kin = (one.id for one in commons if one.element == cards[energy].element)
    filler = next(kin, energy) if cards[card].kind == "creature" else energy
    return tuple(filler if name == card else name for name in pile)


def _rares() -> list[str]:
    return [card.id for card in catalogue().values() if card.rarity in ("rare", "legendary")]


def _piles(decks: Sequence[Starter]) -> list[Pile]:
    return [pile_of(deck.cards) for deck in decks]


def _but(piles: Sequence[Pile], place: int) -> tuple[Pile, ...]:
    return (*piles[:place], *piles[place + 1 :])


def _climb(jobs: Sequence[tuple[Niche, tuple[Pile, ...], tuple[Pile, ...]]], effort: Effort) -> list[Pile]:
    chance = Chance(effort.seed)
    return list(spread(climb, [Climb(*job, effort.generations, chance.below(2**40)) for job in jobs]))


def _measured(decks: Sequence[tuple[str, Pile, tuple[Pile, ...]]], effort: Effort) -> list[Found]:
    """On deals that no search has seen."""
    first = FRESH_SEEDS + effort.seed * effort.games
    totals = spread(_points, [(pile, rivals, range(first, first + effort.games)) for _, pile, rivals in decks])
    return [
        Found(name, round(total / effort.games, 3), elements_of(pile), deck_of(pile))
        for (name, pile, _), total in zip(decks, totals, strict=True)
    ]


def _points(job: tuple[Pile, tuple[Pile, ...], range]) -> float:
    return points(*job)
