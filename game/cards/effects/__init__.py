"""The effects that cards are written with. Importing this package registers them all."""

from game.cards.effects import attacks, creatures, energy, marks, piles, prizes, standing
from game.cards.effects.registry import EFFECTS, HANDLERS, Param, Phrasing, Place, Site, useful

__all__ = [
    "EFFECTS",
    "HANDLERS",
    "Param",
    "Phrasing",
    "Place",
    "Site",
    "attacks",
    "creatures",
    "energy",
    "marks",
    "piles",
    "prizes",
    "standing",
    "useful",
]
