"""Random legal play that leans toward attacking, and stops short of losing on the spot."""

from game.cards.actions import Action
from game.cards.ai.certainty import LOST, fate
from game.cards.ai.imagine import Imagination
from game.cards.view import View
from game.core.chance import Chance

WEIGHTS = {"attack": 6.0, "retreat": 0.3, "pass": 0.3}


def choose(view: View, chance: Chance) -> Action:
    state = Imagination(view).state(Chance(0))
    actions = [action for action in view.legal if fate(state, view.seat, action) != LOST] or view.legal
    return chance.weighted(actions, [WEIGHTS.get(action.kind, 1.0) for action in actions])
