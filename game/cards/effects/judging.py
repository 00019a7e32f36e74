"""What an effect needs to tell the AI its worth."""

from typing import Protocol

from game.cards.card import Card
from game.cards.state import Creature, Side, State

# What comes first in a turn. Attacks score from 0 up to SWITCH, passing 0, and what is better not done below that.
DRAW, EVOLVE, BENCH, ATTACH, HELP, SWITCH = 900, 800, 700, 600, 500, 400
POINTLESS = -50

KNOCKOUT = 60  # its worth, in points of damage


class Judge(Protocol):
    """The AI's rules of thumb, for one player at one moment. `ai/medium.py` has the one that plays."""

    state: State
    side: Side
    rival: Side
    source: Creature | None  # whose ability is being judged

    def want(self, card: Card) -> float:
        """How much the player wants it in hand."""

    def hunger(self, creature: Creature) -> float:
        """How much good one more energy would do it."""

    def fitness(self, creature: Creature) -> float:
        """How well it would do as the player's active creature."""

    def prey(self, creature: Creature) -> float:
        """How good it would be to face it."""

    def can_attack(self) -> bool: ...

    def switch_priority(self, incoming: Creature | None, price: float) -> float: ...
