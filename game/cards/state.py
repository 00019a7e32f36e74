"""Everything about a duel at one moment, as plain data. The rules that change it live elsewhere."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from game.cards.card import Card, Condition, Effect, MarkName, Piece, Pile
from game.cards.events import Event, Outcome
from game.cards.formats import Format
from game.cards.luck import Luck

ChoiceZone = Literal[Pile, "play", "attached", "number", "prizes"]
Deed = Literal["attach", "supporter", "stadium", "retreat", "switch", "paralysed"]


class Mark(NamedTuple):
    """A passing effect on a creature. It ends with turn `until`, or when the creature is benched or evolves."""

    name: MarkName
    amount: int
    until: int


@dataclass(slots=True)
class Creature:
    uid: int  # its basic card's
    card: Card  # the top of the stack
    stack: tuple[Piece, ...]
    since: int = 0  # the turn it entered play or last evolved
    energy: tuple[Piece, ...] = ()
    tool: Piece | None = None
    damage: int = 0
    conditions: tuple[Condition, ...] = ()
    marks: tuple[Mark, ...] = ()

    @property
    def piece(self) -> Piece:
        return Piece(self.uid, self.card) if len(self.stack) > 1 else self.stack[0]

    @property
    def hp_left(self) -> int:
        return max(0, self.card.hp - self.damage)

    @property
    def pieces(self) -> tuple[Piece, ...]:
        return self.stack + self.energy + ((self.tool,) if self.tool else ())

    def marked(self, name: MarkName) -> bool:
        return any(mark.name == name for mark in self.marks)

    def copy(self) -> Creature:
        return Creature(
            self.uid,
            self.card,
            self.stack,
            self.since,
            self.energy,
            self.tool,
            self.damage,
            self.conditions,
            self.marks,
        )


class Choice(NamedTuple):
    """A question to one player. `zone` says what the options are."""

    seat: int
    reason: str
    zone: ChoiceZone
    options: tuple[int, ...]
    minimum: int
    maximum: int
    cards: tuple[Piece, ...] = ()  # faces to show, which may be more than the options
    source: Card | None = None
    amount: int = 0


class Task(NamedTuple):
    """An effect waiting to happen, for whom, and the creature or trainer that it comes from."""

    effect: Effect
    seat: int
    source: Piece | None = None


@dataclass(slots=True)
class Side:
    seat: int
    deck: list[Piece]  # the top card is last
    hand: list[Piece] = field(default_factory=list)
    prizes: list[Piece] = field(default_factory=list)
    discard: list[Piece] = field(default_factory=list)
    face_down: list[Piece] = field(default_factory=list)
    playing: list[Piece] = field(default_factory=list)
    active: Creature | None = None
    bench: list[Creature] = field(default_factory=list)
    choice: Choice | None = None
    face_up: int = 0  # how many of its first prizes are; they are taken last
    handicap: int = 0  # how many more prizes than the format's it was dealt, or fewer

    @property
    def creatures(self) -> list[Creature]:
        return [self.active, *self.bench] if self.active else self.bench[:]

    def creature(self, uid: int | None) -> Creature | None:
        if self.active and self.active.uid == uid:
            return self.active
        for creature in self.bench:
            if creature.uid == uid:
                return creature
        return None

    def copy(self) -> Side:
        return Side(
            self.seat,
            self.deck[:],
            self.hand[:],
            self.prizes[:],
            self.discard[:],
            self.face_down[:],
            self.playing[:],
            self.active.copy() if self.active else None,
            [creature.copy() for creature in self.bench],
            self.choice,
            self.face_up,
            self.handicap,
        )


@dataclass(slots=True)
class State:
    format: Format
    luck: Luck
    sides: tuple[Side, Side]
    turn: int = 0  # 0 during setup
    current: int = 0
    stadium: Piece | None = None
    stadium_owner: int = 0
    done: tuple[Deed, ...] = ()  # this turn
    used: tuple[int, ...] = ()  # whose abilities are spent this turn
    bonus: int | None = 0  # extra damage for the attack under way; None once it has missed
    agenda: list[Task] = field(default_factory=list)  # the next is last; it stays there while its choice is open
    outcome: Outcome | None = None
    events: list[Event] = field(default_factory=list)  # since the last action

    @property
    def closing(self) -> bool:
        """Whether it is too late in the turn to attack."""
        return any(task.effect.name in ("checkup", "next_turn") for task in self.agenda)

    def next_turn_of(self, seat: int) -> int:
        return self.turn + (2 if seat == self.current else 1)

    def pieces(self, seat: int) -> list[Piece]:
        """Every card that the seat owns, wherever it is."""
        side = self.sides[seat]
        loose = side.deck + side.hand + side.prizes + side.discard + side.face_down + side.playing
        stadium = [self.stadium] if self.stadium and self.stadium_owner == seat else []
        return loose + stadium + [piece for creature in side.creatures for piece in creature.pieces]

    def copy(self) -> State:
        return State(
            self.format,
            self.luck.copy(),
            (self.sides[0].copy(), self.sides[1].copy()),
            self.turn,
            self.current,
            self.stadium,
            self.stadium_owner,
            self.done,
            self.used,
            self.bonus,
            self.agenda[:],
            self.outcome,
            [],
        )
