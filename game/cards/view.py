"""All that one player may know. A screen, a remote client and an AI get nothing else."""

from dataclasses import dataclass

from game.cards.actions import Action
from game.cards.card import Card, Piece
from game.cards.events import Outcome
from game.cards.formats import Format
from game.cards.state import Choice, Creature, Deed, Task


@dataclass(frozen=True, slots=True)
class SideView:
    hand: tuple[Piece | None, ...]  # None for a card that the viewer may not see
    deck: int
    prizes: int
    discard: tuple[Piece, ...]
    face_down: tuple[Piece | None, ...]  # in setup: the active creature, then the bench
    playing: tuple[Piece, ...]  # a trainer, until it has done its work
    active: Creature | None
    bench: tuple[Creature, ...]
    retreat_cost: int
    face_up: tuple[Piece, ...] = ()  # among the prizes
    handicap: int = 0

    @property
    def creatures(self) -> tuple[Creature, ...]:
        return (self.active, *self.bench) if self.active else self.bench

    def creature(self, uid: int | None) -> Creature | None:
        return next((creature for creature in self.creatures if creature.uid == uid), None)

    def held(self, uid: int | None) -> Piece | None:
        return next((piece for piece in self.hand if piece and piece.uid == uid), None)


@dataclass(frozen=True, slots=True)
class View:
    seat: int
    format: Format
    turn: int  # 0 during setup
    current: int
    waiting: tuple[int, ...]  # the seats that may act now
    sides: tuple[SideView, SideView]
    stadium: Piece | None
    stadium_owner: int
    done: tuple[Deed, ...]  # this turn
    used: tuple[int, ...]  # whose abilities are spent this turn
    legal: tuple[Action, ...]
    choice: Choice | None  # only the viewer's own
    forecast: tuple[int, ...]  # what each attack of the viewer's active creature does now, before any coin
    outcome: Outcome | None
    # For an AI to play on from:
    unseen: tuple[Card, ...]  # the viewer's own deck and face-down prizes together, sorted
    agenda: tuple[Task, ...]
    bonus: int | None

    @property
    def mine(self) -> SideView:
        return self.sides[self.seat]

    @property
    def theirs(self) -> SideView:
        return self.sides[1 - self.seat]

    @property
    def cards(self) -> set[Card]:
        """All that the viewer knows to be in the duel."""
        pieces = [self.stadium]
        for side in self.sides:
            pieces += (*side.hand, *side.discard, *side.face_down, *side.playing, *side.face_up)
            pieces += (piece for creature in side.creatures for piece in creature.pieces)
        return {*self.unseen, *(piece.card for piece in pieces if piece)}

    @property
    def starter(self) -> int | None:
        return (self.current + self.turn + 1) % 2 if self.turn else None
