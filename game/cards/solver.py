"""Proves a puzzle by trying every line, shortest first."""

from collections import deque
from collections.abc import Hashable, Iterable

from game.cards.acting import perform
from game.cards.actions import Action
from game.cards.card import Piece
from game.cards.legal import legal_actions
from game.cards.puzzles import Puzzle, answer_for_rival
from game.cards.state import Creature, Side, State

MAX_POSITIONS = 20_000


class TooManyLinesError(Exception):
    pass


def solve(puzzle: Puzzle, limit: int = MAX_POSITIONS) -> list[Action] | None:
    """One of the shortest solutions, or None if there is none."""
    open_lines: deque[tuple[State, list[Action]]] = deque([(puzzle.start, [])])
    seen = set()
    while open_lines:
        before, line = open_lines.popleft()
        for action in legal_actions(before, 0):
            state = before.copy()
            perform(state, 0, action)
            answer_for_rival(state)
            status = puzzle.status(state)
            if status == "solved":
                return [*line, action]
            if status == "playing" and (key := position_key(state)) not in seen:
                seen.add(key)
                open_lines.append((state, [*line, action]))
                if len(seen) > limit:
                    raise TooManyLinesError
    return None


def position_key(state: State) -> Hashable:
    """The same for positions that differ only in the order of play, or in which copy of a card was used."""
    turn = (frozenset(state.done), frozenset(state.used), state.bonus, tuple(state.agenda), state.stadium)
    return (*turn, str(state.luck.to_json()), *map(_side_key, state.sides))


def _side_key(side: Side) -> Hashable:
    deck = tuple(piece.card for piece in side.deck)
    piles = (deck, _names(side.hand), _names(side.discard), len(side.prizes), _names(side.prizes[: side.face_up]))
    return (*piles, side.active is None, *map(_creature_key, side.creatures))


def _creature_key(one: Creature) -> Hashable:
    held = (_names(one.energy), one.tool and one.tool.card)
    return (one.uid, one.card, one.since, one.damage, one.conditions, one.marks, *held)


def _names(pieces: Iterable[Piece]) -> tuple[str, ...]:
    return tuple(sorted(piece.card.id for piece in pieces))
