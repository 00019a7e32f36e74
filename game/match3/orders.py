"""Endless mode's orders. Each pays moves, and the next is larger."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.core.chance import Chance
from game.match3.goals import Goal

FIRST_MOVES, MOVES_PAID = 15, 6
FIRST_SIZE, GROWTH = 12, 4  # in dishes
MORE_KINDS_FROM = (2, 6)  # orders served before one has two kinds of dish, and three


class Order(NamedTuple):
    number: int  # how many were served before it
    wanted: dict[int, int]  # by dish
    removed_before: dict[int, int]

    @staticmethod
    def placed(seed: int, number: int, dishes: Sequence[int], removed: Mapping[int, int]) -> Order:
        chance, menu = Chance(seed * 1000 + number), list(dishes)
        kinds = 1 + sum(number >= first for first in MORE_KINDS_FROM)
        wanted = {chance.take(menu): (FIRST_SIZE + GROWTH * number) // kinds for _ in range(kinds)}
        return Order(number, dict(sorted(wanted.items())), {dish: removed[dish] for dish in dishes})

    @property
    def moves_allowed(self) -> int:
        """Since the game began."""
        return FIRST_MOVES + MOVES_PAID * self.number

    def goals(self, removed: Mapping[int, int]) -> tuple[Goal, ...]:
        return tuple(
            Goal("collect", dish, max(0, count + self.removed_before[dish] - removed[dish]), count)
            for dish, count in self.wanted.items()
        )
