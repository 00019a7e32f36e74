"""Things that a player has done. Each is told once, in the write that keeps it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

Result = Literal["won", "lost", "drawn"]


@dataclass(frozen=True)
class StageFinished:
    stage: str  # its key in the save
    stars: int  # none for a loss
    score: int = 0
    unaided: bool = False


@dataclass(frozen=True)
class DailySolved:
    date: str
    stars: int
    score: int


@dataclass(frozen=True)
class EndlessScored:
    score: int


@dataclass(frozen=True)
class DuelFinished:
    opponent: str  # an AI level, or "online"
    result: Result
    resigned: bool = False  # by whoever lost
    rival: str = ""  # on the ladder
    knockouts: int = 0
    damage: int = 0


@dataclass(frozen=True)
class PuzzleSolved:
    puzzle: str
    difficulty: str


@dataclass(frozen=True)
class LessonFinished:
    pass


Event = StageFinished | DailySolved | EndlessScored | DuelFinished | PuzzleSolved | LessonFinished
