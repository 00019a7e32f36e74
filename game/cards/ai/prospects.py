"""The chance of winning from the start of a turn, where Hard's rollouts stop."""

import math
from functools import cache

from game.cards.ai.judgement import appetite, is_decisive, punch
from game.cards.state import Side, State
from game.core.checked import read_json
from game.core.paths import ASSETS

WEIGHTS_FILE = ASSETS / "tuning" / "hard.json"  # game/tools/duelling/fitting.py writes it
FEATURES = (
    "being", "prizes_left", "last_prize", "hp_in_play", "active_hp", "bench_best_hp", "useful_energy", "evolutions",
    "evolutions_ready", "hand", "energy_in_hand", "supporter_in_hand", "empty_bench", "active_attack",
    "active_attack_soon", "bench_attack", "bench_attack_soon", "knockout", "winning_attack", "conditions",
    "cannot_attack", "tools", "legend_in_front", "deck_nearly_out", "deck_low",
)  # fmt: skip


@cache
def _weights() -> list[tuple[float, float]]:
    document = read_json(WEIGHTS_FILE)
    pairs = [[weight.number() for weight in document[name].items()] for name in FEATURES]
    document.raise_problems()
    return [(for_mover, for_other) for for_mover, for_other in pairs]


def chance_of_winning(state: State, seat: int) -> float:
    if state.outcome:
        return 0.5 if state.outcome.winner is None else float(state.outcome.winner == seat)
    mover, other = state.sides[state.current], state.sides[1 - state.current]
    lead = 0.0
    for (for_mover, for_other), ours, theirs in zip(
        _weights(), features(state, mover, other), features(state, other, mover), strict=True
    ):
        lead += for_mover * ours - for_other * theirs
    # Not the logistic curve itself, as `exp` need not round alike in WebAssembly.
    return 0.5 + (lead if seat == state.current else -lead) / (2 * math.sqrt(3 + lead * lead))


def features(state: State, side: Side, rival: Side) -> tuple[float, ...]:
    """In the order of FEATURES."""
    creatures, active, defender = side.creatures, side.active, rival.active
    hand = [piece.card for piece in side.hand]
    kinds = [card.kind for card in hand]
    spare = "energy" in kinds
    in_play = [creature.card.id for creature in creatures]
    blow = punch(state, side, active, defender, spare) if active else 0
    fells = defender is not None and blow > defender.hp_left + 30
    stopped = active is not None and (
        active.marked("tired") or not {"asleep", "paralysed"}.isdisjoint(active.conditions)
    )
    return (
        1,
        -len(side.prizes),
        len(side.prizes) == 1,
        sum([creature.hp_left for creature in creatures]) / 100,
        active.hp_left / 100 if active else 0,
        max([creature.hp_left for creature in side.bench], default=0) / 100,
        sum([min(len(creature.energy), appetite(creature.card)) for creature in creatures]),
        sum([creature.card.stage for creature in creatures]),
        sum([card.evolves_from in in_play for card in hand]),
        min(len(hand), 6),
        spare,
        "supporter" in kinds,
        not side.bench,
        blow / 100,
        punch(state, side, active, None, 2) / 100 if active else 0,
        max([punch(state, side, creature, defender, spare) for creature in side.bench], default=0) / 100,
        max([punch(state, side, creature, None, 2) for creature in side.bench], default=0) / 100,
        fells,
        fells and defender is not None and is_decisive(state, rival, defender),
        len(active.conditions) if active else 0,
        stopped,
        sum([creature.tool is not None for creature in creatures]),
        active.card.prizes - 1 if active else 0,
        max(0, 4 - len(side.deck)),
        max(0, 10 - len(side.deck)),
    )
