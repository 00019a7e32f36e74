"""The effects that cards are written with. Importing this package registers them all."""

from game.cards.effects import attacks, creatures, energy, piles
from game.cards.effects.registry import HANDLERS, Handler, Param, useful

__all__ = ["HANDLERS", "Handler", "Param", "attacks", "creatures", "energy", "piles", "useful"]
