"""All that a player can do. In a save or a link an action is a letter and its digits, such as "s2324"."""

import re
from typing import Literal, NamedTuple

from game.match3.pieces import Move

Verb = Literal["swap", "attack", "go", "take", "leave", "front"]
Reason = Literal[
    "not_now", "no_match", "hungry", "asleep", "spent", "fainted", "gone", "coins", "nothing", "unhurt", "whom"
]

VERBS: dict[str, Verb] = {"s": "swap", "a": "attack", "g": "go", "t": "take", "l": "leave", "f": "front"}
CODE = re.compile(r"s[0-9]{4}|[agf][0-9]|t[0-9]{1,2}|l")


class Refused(ValueError):  # noqa: N818
    """The run is as it was. "run.refused.REASON" is the text."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


class Action(NamedTuple):
    verb: Verb
    values: tuple[int, ...] = ()

    @property
    def code(self) -> str:
        return self.verb[0] + "".join(map(str, self.values))

    @property
    def move(self) -> Move:
        """Of a swap."""
        row, column, to_row, to_column = self.values
        return Move((row, column), (to_row, to_column))


def from_code(code: str) -> Action | None:
    return Action(VERBS[code[0]], tuple(map(int, code[1:]))) if CODE.fullmatch(code) else None


def swap(move: Move) -> Action:
    return Action("swap", (*move.first, *move.second))


def attack(place: int) -> Action:
    return Action("attack", (place,))


def go(lane: int) -> Action:
    return Action("go", (lane,))


def take(offer: int, place: int | None = None) -> Action:
    """`place` is one of `Run.targets(offer)`, if there are any."""
    return Action("take", (offer,) if place is None else (offer, place))


def front(place: int) -> Action:
    return Action("front", (place,))


LEAVE = Action("leave")
