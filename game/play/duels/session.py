"""All that the duel screen knows of a duel, be it played on this device, on a server, or again from its events."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from game.cards.actions import RESIGN, Action, Refusal
from game.cards.card import Text
from game.cards.events import Damaged, Event, KnockedOut
from game.cards.view import View
from game.profile.gains import Gains
from game.rewards.events import Result

if TYPE_CHECKING:
    from game.cards.puzzles import Puzzle

Connection = Literal["local", "connected", "reconnecting"]


class Update(NamedTuple):
    """What happened, and the view that it led to. With no events, the table just takes the view."""

    events: Sequence[Event]
    view: View


class Handover(NamedTuple):
    """The device must change hands before this view is shown."""

    view: View


News = Update | Refusal | Handover


class Ending(NamedTuple):
    result: Result
    reason: str
    turns: int = 0
    knockouts: int = 0
    damage: int = 0
    hints: int = 0


class Reward(NamedTuple):
    coins: int = 0
    note: str = ""  # a key of the texts
    gains: Gains = Gains()  # all that the save on this device was given, for orders too


class Advice(NamedTuple):
    """The one action that a lesson allows now, and what it says of it."""

    action: Action
    say: Text


class Session(ABC):
    opening: View  # what the table shows before the first news
    past: Sequence[Event] = ()  # what led to the opening, for the log
    ending: Ending | None = None  # the result shows once this is set and no news is left
    reward: Reward | None = None
    deadline: float | None = None  # of the turn, on the host's clock
    connection: Connection = "local"
    advice: Advice | None = None
    puzzle: Puzzle | None = None
    hints_taken = 0
    thinking = False  # `poll` will take most of a frame
    shared = False  # two players use this device
    watched = False  # nobody plays
    timed_out = False  # the resignation that ended it was the clock's

    @property
    def outlives_result(self) -> bool:
        """A reload opens it again, even once it has ended."""
        return False

    @abstractmethod
    def send(self, action: Action) -> None:
        """Never waits. The screen sends nothing more until `poll` has given an Update or a Refusal."""

    @abstractmethod
    def poll(self) -> list[News]:
        """Called in each frame that has nothing left to animate. It may work for a few milliseconds."""

    def resign(self) -> None:
        self.send(RESIGN)

    def log(self) -> Sequence[Event]:
        """All that has happened, if the table may have skipped some of it."""
        return ()

    def take_hint(self) -> None:
        self.hints_taken += 1

    def retry(self) -> Session | None:
        """The same puzzle from its start."""
        return None

    def recording(self) -> Session | None:
        """The finished duel, to be watched."""
        return None

    def views(self) -> Iterable[View]:
        """What the player saw, in order, if it is a duel in which a missed win is worth looking for."""
        return ()


def ending_of(view: View, events: Sequence[Event], seat: int) -> Ending | None:
    if view.outcome is None:
        return None
    winner, reasons = view.outcome
    result: Result = "drawn" if winner is None else "won" if winner == seat else "lost"
    return Ending(result, reasons[0] if reasons else "", view.turn, *feats(events, seat))


def feats(events: Sequence[Event], seat: int) -> tuple[int, int]:
    """The seat's knockouts, and the damage that it dealt."""
    knockouts = sum(isinstance(event, KnockedOut) and event.seat != seat for event in events)
    return knockouts, sum(event.amount for event in events if isinstance(event, Damaged) and event.seat != seat)
