"""Monte Carlo tree search over guesses at the hidden cards."""

from collections.abc import Generator

from game.cards.actions import Action
from game.cards.ai import medium
from game.cards.view import View
from game.core.chance import Chance


def search(view: View, chance: Chance) -> Generator[None, None, Action]:
    yield
    return medium.choose(view, chance)
