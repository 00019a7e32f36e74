"""Where a duel's shuffles and coin flips come from. Its state is saved with the duel."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import TypeVar

from game.core.chance import Chance
from game.core.checked import Field

T = TypeVar("T")


class Luck(ABC):
    @abstractmethod
    def below(self, limit: int) -> int: ...

    @abstractmethod
    def copy(self) -> Luck: ...

    @abstractmethod
    def to_json(self) -> dict[str, object]: ...

    def flip(self) -> bool:
        """True for heads."""
        return self.below(2) == 1

    def shuffle(self, cards: list[T]) -> None:
        below = self.below
        for last in range(len(cards) - 1, 0, -1):
            other = below(last + 1)
            cards[last], cards[other] = cards[other], cards[last]

    def reshuffle(self, cards: list[T], known: int) -> None:
        """Of a deck whose order nobody knows, but for that many cards on top."""
        self.shuffle(cards)


class SeededLuck(Luck):
    """The same on every Python. It can be predicted from its output, so it is not for online play."""

    def __init__(self, seed: int | Chance) -> None:
        self.chance = seed if isinstance(seed, Chance) else Chance(seed)

    def below(self, limit: int) -> int:
        return int(self.chance.fraction() * limit)

    def copy(self) -> SeededLuck:
        return SeededLuck(self.chance.copy())

    def to_json(self) -> dict[str, object]:
        # In halves, because JavaScript rounds whole numbers past 53 bits.
        return {"kind": "seeded", "high": self.chance.state >> 32, "low": self.chance.state & 0xFFFFFFFF}


class FixedLuck(Luck):
    """Shuffles change nothing. Coins fall as listed, and tails after that."""

    def __init__(self, flips: Iterable[bool] = ()) -> None:
        self.flips = tuple(flips)

    def below(self, limit: int) -> int:
        return limit - 1

    def flip(self) -> bool:
        heads, self.flips = self.flips[:1] == (True,), self.flips[1:]
        return heads

    def copy(self) -> FixedLuck:
        return FixedLuck(self.flips)

    def to_json(self) -> dict[str, object]:
        return {"kind": "fixed", "flips": list(self.flips)}


def luck_from_json(data: Mapping[str, object]) -> Luck:
    saved = Field(data, "saved duel", "luck")
    luck: Luck
    if saved["kind"].choice(("seeded", "fixed")) == "fixed":
        luck = FixedLuck(flip.flag() for flip in saved["flips"].items())
    else:
        chance = Chance(0)
        chance.state = saved["high"].integer(0, 2**32 - 1) << 32 | saved["low"].integer(0, 2**32 - 1)
        luck = SeededLuck(chance)
    saved.raise_problems()
    return luck
