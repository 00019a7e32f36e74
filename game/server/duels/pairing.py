"""Who meets whom in the queue. Whoever has waited longest gets the nearest rating inside their window."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

FIRST_WINDOW = 150  # points of rating, either way
WIDENING = 25  # a second
ANYONE_AFTER_SECONDS = 30


class Place(NamedTuple):
    since: float
    account: str
    format: str
    rating: int


def window(waited: float) -> float:
    return math.inf if waited >= ANYONE_AFTER_SECONDS else FIRST_WINDOW + WIDENING * max(0, waited)


def pairs(places: Iterable[Place], now: float) -> Iterator[tuple[Place, Place]]:
    line = sorted(places)
    while line:
        first = line.pop(0)
        gaps = [(abs(other.rating - first.rating), other) for other in line if other.format == first.format]
        if gaps and (nearest := min(gaps))[0] <= window(now - first.since):
            line.remove(nearest[1])
            yield first, nearest[1]
