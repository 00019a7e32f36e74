"""Random legal play that leans toward attacking."""

from game.cards.actions import Action
from game.cards.view import View
from game.core.chance import Chance

WEIGHTS = {"attack": 6.0, "retreat": 0.3, "pass": 0.3}


def choose(view: View, chance: Chance) -> Action:
    return chance.weighted(view.legal, [WEIGHTS.get(action.kind, 1.0) for action in view.legal])
