"""Puzzles: a position, fixed coins and a goal to reach in one turn. Any line that reaches it wins."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Literal, NamedTuple, get_args

from game.cards import position
from game.cards.acting import perform
from game.cards.actions import Action, Refusal, Refused
from game.cards.card import Card, Text
from game.cards.card_file import only_keys, read_id
from game.cards.catalogue import as_named_in, catalogue, own_cards, pack_files, read_card
from game.cards.duel import Duel
from game.cards.economy import LEVELS
from game.cards.events import Event
from game.cards.formats import CARDS
from game.cards.legal import legal_actions
from game.cards.luck import FixedLuck
from game.cards.state import State
from game.core.checked import Field, read_json
from game.core.content_packs import content_packs, qualified
from game.core.words import read_text

Goal = Literal["win", "prizes"]
GOALS: tuple[Goal, ...] = get_args(Goal)
Progress = Literal["playing", "solved", "failed"]


class Puzzle(NamedTuple):
    id: str
    name: Text
    difficulty: str
    hints: tuple[Text, ...]
    goal: Goal
    prizes: int  # to take, if that is the goal
    flips: tuple[bool, ...]  # True for heads; any after these are tails
    cover: Card
    start: State  # never changed: play on a copy

    def status(self, state: State) -> Progress:
        taken = len(self.start.sides[0].prizes) - len(state.sides[0].prizes)
        if state.outcome:
            return "solved" if state.outcome.winner == 0 else "failed"
        if self.goal == "prizes" and taken >= self.prizes:
            return "solved"
        return "playing" if state.turn == self.start.turn else "failed"


class Attempt:
    """The player is seat 0."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.duel = Duel(puzzle.start.copy())
        self.actions: list[Action] = []

    @property
    def status(self) -> Progress:
        return self.puzzle.status(self.duel.state)

    def apply(self, action: Action) -> list[Event]:
        if self.status != "playing":
            raise Refused(Refusal("over"))
        events = self.duel.apply(0, action)
        self.actions.append(action)
        return events + answer_for_rival(self.duel.state)


def answer_for_rival(state: State) -> list[Event]:
    """The rival always takes the first option, so it promotes from the left."""
    events: list[Event] = []
    while state.sides[1].choice:
        events += perform(state, 1, legal_actions(state, 1)[0])
    return events


def solves(puzzle: Puzzle, actions: Iterable[Action]) -> bool:
    attempt = Attempt(puzzle)
    try:
        for action in actions:
            attempt.apply(action)
    except Refused:
        return False
    return attempt.status == "solved"


@cache
def puzzles() -> Mapping[str, Puzzle]:
    found = parse_puzzles(read_json(CARDS / "puzzles.json"))
    for pack in content_packs():
        found |= read_puzzles(pack_files(pack.id, "puzzles"), as_named_in(pack.id, catalogue()), pack.id)
    return found


def parse_puzzles(document: Field) -> dict[str, Puzzle]:
    found = read_puzzles([document], own_cards())
    document.raise_problems()
    return found


def read_puzzles(documents: Iterable[Field], cards: position.Cards, pack: str = "") -> dict[str, Puzzle]:
    """Leaves each file's problems in it."""
    found: dict[str, Puzzle] = {}
    for entry in (entry for document in documents for entry in document["puzzles"].items()):
        written = read_id(entry["id"])
        name = qualified(pack, written)
        entry.name = f"puzzles[{written}]" if written else entry.name
        if name in found:
            entry["id"].report("is already another puzzle's")
        found[name] = _puzzle(name, entry, cards)
    return found


def _puzzle(name: str, entry: Field, cards: position.Cards) -> Puzzle:
    only_keys(entry, ("id", "name", "difficulty", "goal", "prizes", "cover", "hints", *position.KEYS))
    start = position.read_position(entry, cards)
    you = start.sides[0]
    assert isinstance(start.luck, FixedLuck) and you.active
    goal = entry["goal"].choice(GOALS, default="win")
    return Puzzle(
        name,
        read_text(entry["name"]),
        entry["difficulty"].choice(LEVELS),
        tuple(read_text(hint, 160) for hint in entry["hints"].items()),
        goal,
        entry["prizes"].integer(1, len(you.prizes)) if goal == "prizes" else 0,
        start.luck.flips,
        read_card(entry["cover"], cards) if entry["cover"].present else you.active.card,
        start,
    )
