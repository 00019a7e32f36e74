"""Evolves the field's decks against one another, and searches for what would spoil it."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from game.cards.catalogue import catalogue
from game.cards.decks import Starter, starters
from game.core.chance import Chance
from game.tools.duelling.breeding import Niche, elements_of, line_of, shared_creatures
from game.tools.duelling.climbing import Climb, climb
from game.tools.duelling.games import Pile, deck_of, pile_of, points
from game.tools.support.pool import spread

THIN = 3  # creatures
RANDOMS = tuple(f"random_{number}" for number in range(1, 5))  # searches that begin from random decks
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
    without: float  # with energy in the card's places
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
    starts |= dict.fromkeys(RANDOMS, ())
    found = _climb([(Niche(), piles, start) for start in starts.values()], effort)
    return _measured([(name, pile, piles) for name, pile in zip(starts, found, strict=True)], effort)


def thin_decks(effort: Effort) -> list[Found]:
    """Against the starters: around each creature that is rare or legendary, and around any others."""
    rivals = tuple(_piles(starters("quick")))
    keeps = {card: card for card in _rares() if catalogue()[card].hp} | dict.fromkeys(RANDOMS, "")
    found = _climb([(Niche(card, most_creatures=THIN), rivals, ()) for card in keeps.values()], effort)
    return _measured([(name, pile, rivals) for name, pile in zip(keeps, found, strict=True)], effort)


def places(field: Sequence[Starter], effort: Effort) -> list[Place]:
    """For each rare or legendary card, a deck that evolves around it, from the field's if one holds it."""
    piles, rares = tuple(_piles(field)), _rares()
    found = _climb([(Niche(card), piles, _seeds(card, piles)) for card in rares], effort)
    pairs = [
        (card, deck, piles) for card, pile in zip(rares, found, strict=True) for deck in (pile, _without(card, pile))
    ]
    rates = _measured(pairs, effort)
    return [
        Place(held.id, held.win_rate, left.win_rate, held.cards)
        for held, left in zip(rates[::2], rates[1::2], strict=True)
    ]


def _seeds(card: str, piles: Sequence[Pile]) -> tuple[Pile, ...]:
    """Each deck with the card's line in it, in place of cards spread along it."""
    line = line_of(catalogue()[card]) * 2
    seeds = []
    for pile in piles:
        room = [place for place, name in enumerate(pile) if catalogue()[name].kind not in ("creature", "energy")]
        new = dict(zip(room[::2] + room[1::2], [name for name in line if name not in pile], strict=False))
        seeds.append(tuple(new.get(place, name) for place, name in enumerate(pile)))
    return tuple(filter(Niche(card).holds, seeds))


def _without(card: str, pile: Pile) -> Pile:
    energy = [name for name in pile if catalogue()[name].kind == "energy"] or ["fire_energy"]
    left = tuple(max(energy, key=energy.count) if name == card else name for name in pile)
    return left if any(catalogue()[name].basic for name in left) else pile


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
