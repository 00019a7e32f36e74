"""Fits the weights by which Hard judges a position: `python -m game.tools.duelling.fitting` rewrites their file.

It is a logistic regression of who won on the features at the start of each turn, in duels between two Mediums.
"""

import json
from itertools import product

import numpy as np
from numpy.typing import NDArray

from game.cards.ai.prospects import FEATURES, WEIGHTS_FILE, features
from game.cards.decks import starters
from game.cards.field import good_decks
from game.tools.duelling.games import Pile, pile_of, positions
from game.tools.support.pool import spread

GAMES_A_PAIRING = 100
FIRST_JUDGED_TURN = 3
RIDGE = 1.0
NEWTON_STEPS = 8


def fit(games_a_pairing: int = GAMES_A_PAIRING) -> dict[str, list[float]]:
    """Each feature's weight for the player to move, and against it for the other's."""
    piles = [pile_of(deck.cards) for deck in (*starters("quick"), *good_decks())]
    jobs = [
        (pair, range(number * games_a_pairing, (number + 1) * games_a_pairing))
        for number, pair in enumerate(product(piles, piles))
    ]
    rows = np.concatenate(list(spread(_turns, jobs, 8)))
    weights = _logistic(rows[:, 1:], rows[:, 0]).round(2) + 0.0  # no negative zero
    return {name: pair.tolist() for name, pair in zip(FEATURES, weights.reshape(2, -1).T, strict=True)}


def _turns(job: tuple[tuple[Pile, Pile], range]) -> NDArray[np.float64]:
    """For each: whether the player to move won, its features, and the other's negated."""
    piles, seeds = job
    rows: list[list[float]] = []
    for seed in seeds:
        turns: dict[int, tuple[int, list[float]]] = {}
        for state in positions(piles, seed):
            if state.outcome:
                winner = state.outcome.winner
                rows += ([0.5 if winner is None else winner == seat, *row] for seat, row in turns.values())
            elif state.turn >= FIRST_JUDGED_TURN and state.turn not in turns:
                mover, other = state.sides[state.current], state.sides[1 - state.current]
                row = [*features(state, mover, other), *(-value for value in features(state, other, mover))]
                turns[state.turn] = mover.seat, row
    return np.array(rows, float).reshape(-1, 1 + 2 * len(FEATURES))


def _logistic(inputs: NDArray[np.float64], won: NDArray[np.float64]) -> NDArray[np.float64]:
    weights = np.zeros(inputs.shape[1])
    for _ in range(NEWTON_STEPS):
        expected = 1 / (1 + np.exp(-inputs @ weights))
        curvature = (inputs.T * (expected * (1 - expected))) @ inputs + RIDGE * np.eye(len(weights))
        weights += np.linalg.solve(curvature, inputs.T @ (won - expected) - RIDGE * weights)
    return weights


if __name__ == "__main__":
    lines = (f"  {json.dumps(name)}: {pair}" for name, pair in fit().items())
    WEIGHTS_FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")
