"""The guided first duel: stacked decks, fixed coins and one scripted path to a win."""

from functools import cache
from typing import NamedTuple

from game.cards import setup
from game.cards.actions import FIELDS, Action, Refused
from game.cards.card import Card, Piece, Text
from game.cards.card_file import only_keys
from game.cards.catalogue import read_card
from game.cards.decks import starters
from game.cards.duel import Duel
from game.cards.events import Event
from game.cards.formats import CARDS, formats
from game.cards.luck import FixedLuck
from game.cards.refusals import attempt
from game.cards.view import View
from game.cards.wording import Wording
from game.core.checked import Field, read_json
from game.core.words import read_text

FORMAT = "quick"
SEATS = ("you", "rival")


class Step(NamedTuple):
    seat: int
    action: Action
    say: Text  # before the action; may be empty


class Lesson(NamedTuple):
    decks: tuple[tuple[Card, ...], ...]  # top first
    flips: tuple[bool, ...]
    steps: tuple[Step, ...]

    def deal(self) -> tuple[Duel, list[Event]]:
        state = setup.deal(self.decks, formats()[FORMAT], FixedLuck(self.flips))
        return Duel(state), state.events


@cache
def lesson() -> Lesson:
    return parse_lesson(read_json(CARDS / "lesson.json"))


def parse_lesson(document: Field) -> Lesson:
    """The file names cards by id. Playing it through finds their uids, and proves each step."""
    decks = tuple(_stacked(document[seat]) for seat in SEATS)
    flips = tuple(flip.choice(("heads", "tails")) == "heads" for flip in document["flips"].items())
    document.raise_problems()
    duel, _ = Lesson(decks, flips, ()).deal()
    steps = []
    for entry in document["steps"].items():
        only_keys(entry, ("who", "do", "card", "target", "attack", "picks", "say"))
        seat = SEATS.index(entry["who"].choice(SEATS, default="you"))
        steps.append(Step(seat, _action(entry, duel.view(seat)), read_text(entry["say"], 200, optional=True)))
        try:
            duel.apply(seat, steps[-1].action)
        except Refused as refused:
            entry.report(f"is not legal: {Wording('en').refusal(refused.refusal)}")
        document.raise_problems()
    if not duel.outcome or duel.outcome.winner != 0:
        document["steps"].report("must end with the player's win")
    document.raise_problems()
    return Lesson(decks, flips, tuple(steps))


def _stacked(entry: Field) -> tuple[Card, ...]:
    """A starter deck with some of its cards on top."""
    decks = {starter.id: starter.cards for starter in starters(FORMAT)}
    deck = decks[entry["starter"].choice(decks)]
    rest = [read_card(Field(name, entry.file)) for name, count in deck.items() for _ in range(count)]
    top = []
    for field in entry["top"].items():
        if (card := read_card(field)) in rest:
            top.append(rest.pop(rest.index(card)))
        else:
            field.report("is not left in that starter deck")
    return (*top, *rest)


def _action(entry: Field, view: View) -> Action:
    kind = entry["do"].choice(FIELDS)
    hand = [piece for piece in view.mine.hand if piece]
    in_play = [creature.piece for creature in view.mine.creatures]
    target = _find(entry["target"], in_play[:]) if entry["target"].present else None
    if kind == "choose":
        offered = list(view.choice.cards) if view.choice else []
        offered = offered or [creature.piece for side in view.sides for creature in side.bench]
        return Action(kind, picks=tuple(_find(pick, offered) for pick in entry["picks"].items()))
    if kind == "ability":
        return Action(kind, _find(entry["card"], in_play))
    if "card" in FIELDS[kind]:
        return attempt(view, _find(entry["card"], hand), target)._replace(kind=kind)
    return Action(kind, target=target, attack=entry["attack"].integer(0, 1) if kind == "attack" else None)


def _find(field: Field, pieces: list[Piece]) -> int:
    """Takes the first such card out of the list."""
    card = read_card(field)
    for piece in pieces:
        if piece.card is card:
            pieces.remove(piece)
            return piece.uid
    field.report("is not there at this step")
    return -1
