"""The effects that cards are written with. Importing this package registers them all."""

from game.cards.effects import attacks, creatures, energy, piles
from game.cards.effects.registry import EFFECTS, HANDLERS, Param, Phrasing, Place, useful

__all__ = ["EFFECTS", "HANDLERS", "Param", "Phrasing", "Place", "attacks", "creatures", "energy", "piles", "useful"]
