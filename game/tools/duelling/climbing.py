"""Evolves one deck against fixed rivals: each generation, its mutants race it over the same deals."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.chance import Chance
from game.tools.duelling.breeding import Niche, mutant
from game.tools.duelling.games import Pile, points

LITTER = 16
MARGIN = 3  # wins; without one, a deck drifts into cards that do nothing
FIRST_HEAT = 12  # games; each later heat has half the decks and twice the games


class Climb(NamedTuple):
    niche: Niche
    rivals: tuple[Pile, ...]
    starts: tuple[Pile, ...]  # it begins from the best of these
    generations: int
    seed: int


def climb(job: Climb) -> Pile:
    chance = Chance(job.seed)
    best = _race(job.starts, job.rivals, chance)
    for _ in range(job.generations):
        best = _race([mutant(best, job.niche, chance) for _ in range(LITTER)], job.rivals, chance, best)
    return best


def _race(piles: Sequence[Pile], rivals: Sequence[Pile], chance: Chance, parent: Pile | None = None) -> Pile:
    """The winner must then beat its parent on fresh deals, as its own were luckier than most."""
    scores = dict.fromkeys(piles, 0.0)
    seed, games = chance.below(2**40), FIRST_HEAT
    while len(scores) > 1:
        for pile in scores:
            scores[pile] += points(pile, rivals, range(seed, seed + games))
        scores = dict(sorted(scores.items(), key=lambda score: -score[1])[: (len(scores) + 1) // 2])
        seed, games = seed + games, games * 2
    (winner,) = scores
    if parent is None:
        return winner
    seeds = range(seed, seed + games)
    return winner if points(winner, rivals, seeds) >= points(parent, rivals, seeds) + MARGIN else parent
