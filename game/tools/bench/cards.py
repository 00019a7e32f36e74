"""The card engine's speed: random legal play with the starter decks, listing the legal actions each time."""

import time
import timeit
from statistics import median

from game.cards.ai import decide
from game.cards.decks import starters
from game.cards.duel import Duel
from game.cards.formats import formats
from game.cards.luck import SeededLuck
from game.core.chance import Chance

ROUNDS = 5
GAMES_A_ROUND = 150
COPIES = 2000
MID_GAME = 8


def measure() -> dict[str, float]:
    """In CPU time, each the median of its rounds."""
    return {
        "decisions_per_second": _decisions_per_second("quick"),
        "classic_decisions_per_second": _decisions_per_second("classic"),
        "copy_microseconds": _copy_microseconds(),
    }


def _deal(format_id: str, chance: Chance) -> Duel:
    decks = [chance.choice(starters(format_id)).cards for _ in range(2)]
    return Duel.deal(decks, formats()[format_id], SeededLuck(chance.below(2**32)))[0]


def _decisions_per_second(format_id: str) -> int:
    chance, rounds = Chance(0), []
    for _ in range(ROUNDS):
        decisions, started = 0, time.process_time()
        for _ in range(GAMES_A_ROUND):
            duel = _deal(format_id, chance)
            while waiting := duel.waiting:
                duel.apply(waiting[0], chance.choice(duel.legal_actions(waiting[0])))
                decisions += 1
        rounds.append(decisions / (time.process_time() - started))
    return round(median(rounds))


def _copy_microseconds() -> float:
    """Of a classic duel, which is the larger, in the middle of play."""
    chance = Chance(0)
    duel = _deal("classic", chance)
    while duel.turn < MID_GAME and (waiting := duel.waiting):
        duel.apply(waiting[0], decide("medium", duel.view(waiting[0]), chance))
    return round(
        median(timeit.repeat(duel.copy, timer=time.process_time, repeat=ROUNDS, number=COPIES)) / COPIES * 1e6, 1
    )
