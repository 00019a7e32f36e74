"""After a loss: the turn at which a sure win was missed, as a puzzle. It is made from the player's views alone."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from game.cards.actions import Action, action_to_json
from game.cards.ai.imagine import Imagination
from game.cards.card import Card
from game.cards.codec import decode
from game.cards.events import Flipped, Moved
from game.cards.luck import FixedLuck
from game.cards.puzzles import Attempt, Puzzle, solves
from game.cards.state import State
from game.cards.sure_win import Search, Slices
from game.cards.view import View
from game.cards.wording import FALLBACK, Wording
from game.core.chance import Chance
from game.core.checked import Field
from game.core.words import Words
from game.play.duels import local, tables
from game.play.duels.session import Ending, Session

ID = "missed-win"  # in a puzzle's link; no puzzle file can have it
# In positions, so that the same duel gives the same answer on any device.
DUEL_BUDGET = 12_000
TURN_BUDGET = 3000
JUDGING_BUDGET = 300


class MissedWin(NamedTuple):
    start: State  # the player is seat 0, the hidden cards are guesses, and every coin is tails
    line: tuple[Action, ...]


def find(views: Iterable[View]) -> Slices[MissedWin | None]:
    """The latest such turn, from as early in it as the win was sure."""
    openings: list[View] = []
    for view in views:
        # Only a new turn, or new cards, can make a win sure that was not.
        is_news = not openings or (view.turn, view.unseen) != (openings[-1].turn, openings[-1].unseen)
        if is_news and view.legal and not view.choice:
            openings.append(view)
        yield
    budget = DUEL_BUDGET
    for view in sorted(openings, key=lambda view: -view.turn):
        start, search = _position(view), Search(allowed := min(budget, TURN_BUDGET))
        if line := (yield from search.shortest_win(start)):
            return MissedWin(start, tuple(line))
        budget -= allowed - search.budget
        yield
    return None


def pose(missed: MissedWin, words: Words, keep: tables.Keep) -> Retaking:
    return Retaking(_with_hints(_puzzle(missed.start, words), missed.line, words), missed.line, keep)


def resume(record: Mapping[str, object], words: Words, keep: tables.Keep) -> Session:
    saved = Field(dict(record), local.FILE)
    start, line = local.read_duel(saved, "start").state, decode(tuple[Action, ...], saved["line"], {})
    is_posed = isinstance(start.luck, FixedLuck) and start.sides[0].active and not start.outcome
    if not (is_posed and solves(_puzzle(start, words), line)):
        saved["line"].report("does not win")
    saved.raise_problems()
    return pose(MissedWin(start, line), words, keep).resumed(saved)


class Retaking(tables.Solving):
    def __init__(self, posed: Puzzle, line: tuple[Action, ...], keep: tables.Keep) -> None:
        super().__init__(posed, keep)
        self._line = line

    @property
    def outlives_result(self) -> bool:
        return not (self.ending and self.ending.reason == "solved")

    def particulars(self) -> tables.Record:
        line = [action_to_json(action) for action in self._line]
        return {"kind": "missed", **self._start, "line": line, "hints": self.hints_taken}

    def retry(self) -> Session | None:
        return super().retry() if self.outlives_result else None

    def _fresh(self) -> Retaking:
        return Retaking(self.puzzle, self._line, self._keep)

    def _ending(self) -> Ending | None:
        ending = super()._ending()
        return ending._replace(reason="lucky") if ending and ending.result == "won" and self._gambled() else ending

    def _gambled(self) -> bool:
        """Whether a coin or a hidden card could have spoilt the attempt."""
        attempt, search = Attempt(self.puzzle), Search(JUDGING_BUDGET, strict=False)
        state = attempt.duel.state
        for action in self._attempt.actions:
            before = state.copy()
            chanced = any(
                isinstance(event, Flipped) or (isinstance(event, Moved) and event.source in ("deck", "prizes"))
                for event in attempt.apply(action)
            )
            if (chanced or _sees_deck(state)) and not _sees_deck(before) and search.is_gamble(before, action):
                return True
        return False


def _sees_deck(state: State) -> bool:
    choice = state.sides[0].choice
    return choice is not None and choice.zone == "deck"


def _position(view: View) -> State:
    state = Imagination(view).state(Chance(0))
    state.luck = FixedLuck()
    if view.seat:
        state.sides = state.sides[::-1]
        state.current, state.stadium_owner = 0, 1 - state.stadium_owner
        for seat, side in enumerate(state.sides):
            side.seat = seat
    return state


def _puzzle(start: State, words: Words) -> Puzzle:
    own = start.sides[0]
    assert own.active
    pieces = (*own.hand, *(piece for creature in own.creatures for piece in creature.pieces))
    has_coins = "confused" in own.active.conditions or any(_flips(piece.card) for piece in pieces)
    name = {FALLBACK: words("missed.name", turn=start.turn)}
    return Puzzle(ID, name, "", (), "win", 0, (False,) * has_coins, own.active.card, start)


def _flips(card: Card) -> bool:
    lists = (card.effects, *card.triggers.values(), *(attack.effects for attack in card.attacks))
    return any(step.name == "flip" for effects in lists for effect in effects for step in effect.walk())


def _with_hints(puzzle: Puzzle, line: Iterable[Action], words: Words) -> Puzzle:
    """The last move, then the first, then all."""
    attempt, wording = Attempt(puzzle), Wording(words.language)
    moves: list[str] = []
    for action in line:
        said = wording.action(action, attempt.duel.view(0))
        moves.append(f"{moves.pop()} ({said})" if action.kind == "choose" else said)
        attempt.apply(action)
    hints = [
        words("missed.hint.last", count=len(moves), move=moves[-1]),
        words("missed.hint.first", move=moves[0]),
        words("missed.hint.between", moves=". ".join(moves[1:-1])),
    ]
    return puzzle._replace(hints=tuple({FALLBACK: hint} for hint in hints[: len(moves)]))
