"""The three opponents. Each sees only a view, so none can cheat."""

from collections.abc import Generator

from game.cards.actions import Action
from game.cards.ai import easy, hard, medium
from game.cards.economy import LEVELS
from game.cards.view import View
from game.core.chance import Chance

__all__ = ["LEVELS", "decide", "think"]


def think(level: str, view: View, chance: Chance) -> Generator[None, None, Action]:
    """Yields whenever it has worked for a millisecond or so, and returns the action."""
    if len(view.legal) == 1:
        return view.legal[0]
    if level == "hard":
        return (yield from hard.search(view, chance))
    return {"easy": easy.choose, "medium": medium.choose}[level](view, chance)


def decide(level: str, view: View, chance: Chance) -> Action:
    thinking = think(level, view, chance)
    try:
        while True:
            next(thinking)
    except StopIteration as done:
        action: Action = done.value
        return action
