"""Looks for a win within this turn that no coin, no hidden card and no choice of the rival's can stop."""

from __future__ import annotations

from collections.abc import Generator, Hashable, Iterator, Sequence
from typing import Any, TypeVar, cast

from game.cards.acting import perform
from game.cards.actions import Action
from game.cards.card import Card, Piece
from game.cards.legal import legal_actions
from game.cards.luck import Luck
from game.cards.solver import position_key
from game.cards.state import State

LONGEST_LINE = 12  # actions, with answers to questions
SLICE = 8  # positions between two yields

T = TypeVar("T")
Slices = Generator[None, None, T]
Line = list[Action]

_BLANK = Card("", {}, "item")  # it cannot be played, and nothing finds it


class OverBudgetError(Exception):
    pass


class _Unknown(Luck):
    """Stands for each coin, each shuffle and each hidden card, and notes when the rules depend on one."""

    def __init__(self) -> None:
        self.card = cast(Card, _Hidden(self))
        self.coins: Sequence[bool] = ()  # tails after these
        self.flipped = 0
        self.state: State | None = None
        self.consulted: int | None = None  # how many events had happened by then

    def begin(self, state: State, coins: Sequence[bool]) -> None:
        self.state, self.coins, self.flipped, self.consulted = state, coins, 0, None

    def consult(self) -> None:
        if self.state and self.consulted is None:
            self.consulted = len(self.state.events)

    def hide(self, pile: list[Any], start: int = 0) -> None:
        pile[start:] = [Piece(piece.uid, self.card) for piece in pile[start:]]

    def flip(self) -> bool:
        self.flipped += 1
        return self.flipped <= len(self.coins) and self.coins[self.flipped - 1]

    def shuffle(self, cards: list[T]) -> None:
        self.hide(cards)

    def below(self, limit: int) -> int:
        self.consult()
        return 0

    def copy(self) -> _Unknown:
        return self

    def to_json(self) -> dict[str, object]:
        return {}


class _Hidden:
    """In a card's place. An effect that reads it is caught here, so a new effect needs no case of its own."""

    id = ""  # only ever sorted by

    def __init__(self, unknown: _Unknown) -> None:
        self._unknown = unknown

    def __getattr__(self, name: str) -> object:
        self._unknown.consult()
        return getattr(_BLANK, name)


class Search:
    """Seat 0 is to play. The budget counts positions, and is shared by all that one search is asked."""

    def __init__(self, budget: int, *, strict: bool = True) -> None:
        """Unless it is `strict`, an effect that looks at a hidden card is taken to find nothing."""
        self.budget = budget
        self._strict = strict
        self._unknown = _Unknown()
        self._lost: dict[Hashable, int] = {}  # with how many actions to go

    def shortest_win(self, state: State) -> Slices[Line | None]:
        """As it goes when all coins are tails and the rival takes each first option. None if the budget finds none."""
        blind, best = self._blind(state), None
        try:
            while line := (yield from self._win(blind, state.turn, len(best) - 1 if best else LONGEST_LINE)):
                best = line
        except OverBudgetError:
            pass
        return best

    def is_gamble(self, state: State, action: Action) -> bool:
        """Whether it is proved that something can go wrong after that action. It does not pause, so budget little."""
        slices = self._after(self._blind(state), 0, action, state.turn, LONGEST_LINE)
        try:
            while True:
                next(slices)
        except StopIteration as end:
            return end.value is None
        except OverBudgetError:
            return False

    def _blind(self, state: State) -> State:
        blind = state.copy()
        blind.luck = unknown = self._unknown
        unknown.hide(blind.sides[1].hand)
        for side in blind.sides:
            unknown.hide(side.deck)
            unknown.hide(side.prizes, side.face_up)
        return blind

    def _win(self, state: State, turn: int, depth: int) -> Slices[Line | None]:
        if state.outcome:
            return [] if state.outcome.winner == 0 else None
        if state.turn != turn:
            return None
        if state.sides[1].choice:
            first = None
            for answer in legal_actions(state, 1):
                line = yield from self._after(state, 1, answer, turn, depth)
                if line is None:
                    return None
                first = line if first is None else first
            return first
        key = turn, position_key(state)
        if depth <= self._lost.get(key, 0):
            return None
        for action in _worth_trying(state):
            line = yield from self._after(state, 0, action, turn, depth - 1)
            if line is not None:
                return [action, *line]
        self._lost[key] = depth
        return None

    def _after(self, state: State, seat: int, action: Action, turn: int, depth: int) -> Slices[Line | None]:
        """Tries every way that the action's coins can fall."""
        first, unknown = None, self._unknown
        ways: list[tuple[bool, ...]] = [()]
        while ways:
            if self.budget <= 0:
                raise OverBudgetError
            self.budget -= 1
            if self.budget % SLICE == 0:
                yield
            coins, after = ways.pop(), state.copy()
            unknown.begin(after, coins)
            perform(after, seat, action)
            if self._strict and unknown.consulted is not None and not _only_searches(after, unknown.consulted):
                return None
            ways += [(*coins, *[False] * tails, True) for tails in range(unknown.flipped - len(coins))]
            line = yield from self._win(after, turn, depth)
            if line is None:
                return None
            first = line if first is None else first
        return first


def _only_searches(state: State, events_before: int) -> bool:
    """A search of one's own deck may take nothing, so what is there makes no difference."""
    choice = state.sides[0].choice
    return bool(choice and choice.zone == "deck" and not choice.minimum and len(state.events) == events_before)


def _worth_trying(state: State) -> Iterator[Action]:
    """Attacks first, and only one of two copies of a card."""
    faces: dict[int | None, Card] = {piece.uid: piece.card for piece in state.sides[0].hand}
    tried = set()
    for action in sorted(legal_actions(state, 0), key=lambda action: action.kind != "attack"):
        picks = frozenset(action.picks) if len(action.picks) != 1 else faces.get(action.picks[0], action.picks)
        alike = action.kind, faces.get(action.card, action.card), action.target, action.attack, picks
        if alike not in tried:
            tried.add(alike)
            yield action
