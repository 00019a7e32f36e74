"""Seeded chance that is the same on every Python version and word size, and whose whole state is one number."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import TypeVar

T = TypeVar("T")

MAX_STATE = 2**64 - 1


class Chance:
    """A 64-bit linear congruential generator with Knuth's constants. Only its top bits are used. Not for secrets."""

    __slots__ = ("state",)

    def __init__(self, seed: int) -> None:
        # SplitMix64's scrambler, so that neighbouring seeds give unrelated games.
        state = (seed + 0x9E3779B97F4A7C15) & MAX_STATE
        state = ((state ^ state >> 30) * 0xBF58476D1CE4E5B9) & MAX_STATE
        state = ((state ^ state >> 27) * 0x94D049BB133111EB) & MAX_STATE
        self.state = state ^ state >> 31

    def copy(self) -> "Chance":
        twin = Chance.__new__(Chance)
        twin.state = self.state
        return twin

    def fraction(self) -> float:
        """From 0 up to, but never, 1."""
        self.state = state = (self.state * 6364136223846793005 + 1442695040888963407) & MAX_STATE
        return (state >> 16) * 2.0**-48

    def below(self, limit: int) -> int:
        return int(self.fraction() * limit)

    def choice(self, options: Sequence[T]) -> T:
        return options[int(self.fraction() * len(options))]

    def take(self, options: list[T]) -> T:
        """Removes one of the options and returns it."""
        return options.pop(self.below(len(options)))

    def weighted(self, options: Sequence[T], weights: Sequence[float]) -> T:
        # Not sum(), whose rounding changed in Python 3.12.
        totals = list(accumulate(weights))
        return options[bisect_right(totals, self.fraction() * totals[-1])]
