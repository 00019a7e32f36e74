"""Why a deck, or a line of a deck list, is not allowed."""

from typing import NamedTuple

from game.cards.card import Card


class DeckProblem(NamedTuple):
    """The texts hold each reason as "rules.deck.<reason>"."""

    reason: str
    card: Card | None = None
    amount: int = 0
    limit: int = 0
    line: int = 0
    text: str = ""
