"""The chance of winning from the start of a turn, where Hard's rollouts stop."""

import math

from game.cards.ai.judgement import appetite, punch
from game.cards.state import Side, State

# For each feature, its weight for the player to move and for the other: a logistic regression on Medium's duels.
WEIGHTS = (
    (0.78, 0.80),  # prizes left
    (0.32, 0.19),  # on its last prize
    (-0.01, 0.04),  # hit points in play
    (0.53, 0.76),  # the active creature's
    (0.03, -0.00),  # energy that is of use
    (0.13, 0.15),  # evolutions
    (0.44, 0.37),  # evolutions ready in hand
    (0.05, 0.02),  # cards in hand
    (-0.13, -0.08),  # an energy in hand
    (0.02, 0.03),  # an empty bench
    (1.30, 0.70),  # the active creature's best attack
    (0.76, 0.76),  # the bench's
    (1.27, 0.36),  # a winning attack
    (-0.23, -0.00),  # conditions
    (-0.95, -1.20),  # a deck nearly out
)
TO_MOVE = 0.06


def chance_of_winning(state: State, seat: int) -> float:
    if state.outcome:
        return 0.5 if state.outcome.winner is None else float(state.outcome.winner == seat)
    mover, other = state.sides[state.current], state.sides[1 - state.current]
    lead = TO_MOVE
    for (for_mover, for_other), ours, theirs in zip(
        WEIGHTS, features(state, mover, other), features(state, other, mover), strict=True
    ):
        lead += for_mover * ours - for_other * theirs
    # Not the logistic curve itself, as `exp` need not round alike in WebAssembly.
    return 0.5 + (lead if seat == state.current else -lead) / (2 * math.sqrt(3 + lead * lead))


def features(state: State, side: Side, rival: Side) -> tuple[float, ...]:
    creatures, active, defender = side.creatures, side.active, rival.active
    hand = [piece.card for piece in side.hand]
    spare = any(card.kind == "energy" for card in hand)
    in_play = [creature.card.id for creature in creatures]
    blow = punch(state, side, active, defender, spare) if active else 0
    fells = defender is not None and blow > defender.hp_left
    return (
        -len(side.prizes),
        len(side.prizes) == 1,
        sum([creature.hp_left for creature in creatures]) / 100,
        active.hp_left / 100 if active else 0,
        sum([min(len(creature.energy), appetite(creature.card)) for creature in creatures]),
        sum([creature.card.stage for creature in creatures]),
        sum([card.evolves_from in in_play for card in hand]),
        min(len(hand), 6),
        spare,
        not side.bench,
        blow / 100,
        max([punch(state, side, creature, defender, spare) for creature in side.bench], default=0) / 100,
        fells and (len(side.prizes) == 1 or not rival.bench),
        len(active.conditions) if active else 0,
        max(0, 4 - len(side.deck)),
    )
