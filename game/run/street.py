"""A night's street: rows of stops in three lanes, and its boss."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, TypeVar, get_args

from game.core.chance import Chance
from game.run.content import Content

T = TypeVar("T")
StopKind = Literal["fight", "elite", "boss", "shop", "rest", "tale"]
STOP_KINDS: tuple[StopKind, ...] = get_args(StopKind)

LANES = 3
# Each row is one of its plans, in any order. Every way has two fights before the boss, and may have five.
PLANS: tuple[tuple[tuple[StopKind, ...], ...], ...] = (
    (("fight", "fight", "fight"),),
    (("tale", "tale", "fight"), ("tale", "fight", "fight"), ("tale", "fight", "shop")),
    (("fight", "fight", "elite"),),
    (("shop", "tale", "elite"), ("shop", "fight", "tale"), ("rest", "elite", "tale"), ("shop", "elite", "fight")),
    (("rest", "rest", "shop"), ("rest", "shop", "tale"), ("rest", "shop", "fight")),
)
ROWS = len(PLANS) + 1


class Place(NamedTuple):
    kind: StopKind
    id: str  # of its rival or its tale
    onward: tuple[int, ...]  # the lanes of the next row that it leads to


Street = tuple[tuple[Place, ...], ...]  # by row and lane; the last row has only the boss


def lay_out(content: Content, night: int, chance: Chance, heard: Sequence[str]) -> Street:
    """`heard` are the tales that the run has met, which come again only if there are no others."""
    tales = [tale.id for tale in content.tales.values() if night in tale.nights]
    unheard = _endless([tale for tale in tales if tale not in heard] or tales, chance)
    rows = []
    behind: list[set[str]] = [set()] * LANES  # all that may have been met on the way to each lane
    for number, plans in enumerate(PLANS):
        kinds = shuffled(chance.choice(plans), chance)
        ways = _ways(chance) if number < len(PLANS) - 1 else [(0,)] * LANES
        ids: list[str] = []
        for kind, met in zip(kinds, behind, strict=True):
            rivals = content.rival_ids(night, kind)
            fresh = [each for each in rivals if each not in met and each not in ids] or rivals
            ids.append(next(unheard) if kind == "tale" else chance.choice(fresh) if fresh else "")
        rows.append(tuple(map(Place, kinds, ids, ways)))
        behind = [
            {each for start in range(LANES) if lane in ways[start] for each in (*behind[start], ids[start])}
            for lane in range(LANES)
        ]
    return (*rows, (Place("boss", chance.choice(content.rival_ids(night, "boss")), ()),))


def _ways(chance: Chance) -> list[tuple[int, ...]]:
    """Straight on, and one slant between each two lanes, so that no ways cross."""
    ways = [[lane] for lane in range(LANES)]
    for left in range(LANES - 1):
        start, end = chance.choice([(left, left + 1), (left + 1, left)])
        ways[start].append(end)
    return [tuple(sorted(lanes)) for lanes in ways]


def shuffled(options: Sequence[T], chance: Chance) -> list[T]:
    left = list(options)
    return [chance.take(left) for _ in options]


def _endless(options: Sequence[str], chance: Chance) -> Iterator[str]:
    while True:
        yield from shuffled(options, chance)
