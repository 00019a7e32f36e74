"""Things that a player has done. Each is told once, in the write that keeps it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

Result = Literal["won", "lost", "drawn"]


@dataclass(frozen=True)
class StageFinished:
    stage: str  # its key in the save
    stars: int  # none for a loss
    score: int = 0
    unaided: bool = False  # with no booster and no tool
    road_position: int = 0  # among the journey's stages, from 1; 0 on the side road
    is_boss: bool = False
    rescued: bool = False  # played on from a second chance
    removed: Mapping[int, int] = field(default_factory=dict)  # the tiles that left the board, by kind


@dataclass(frozen=True)
class DailySolved:
    date: str
    stars: int
    score: int


@dataclass(frozen=True)
class EndlessScored:
    score: int
    orders: int = 0  # served in the run so far


@dataclass(frozen=True)
class TilesRemoved:
    """In a daily puzzle or an Endless run that has ended."""

    removed: Mapping[int, int]


@dataclass(frozen=True)
class DuelFinished:
    opponent: str  # an AI level, or "online"
    result: Result
    resigned: bool = False  # by whoever lost
    rival: str = ""  # on the ladder
    knockouts: int = 0
    damage: int = 0
    rematch: bool = False  # in the ladder's second round


@dataclass(frozen=True)
class PuzzleSolved:
    puzzle: str
    difficulty: str


@dataclass(frozen=True)
class LessonFinished:
    pass


@dataclass(frozen=True)
class RunFinished:
    """A Night Run, also one that was given up."""

    seed: int
    level: int
    stops: int  # passed
    is_won: bool = False
    fights_won: int = 0
    best_blow: int = 0


Event = (
    StageFinished
    | DailySolved
    | EndlessScored
    | TilesRemoved
    | DuelFinished
    | PuzzleSolved
    | LessonFinished
    | RunFinished
)
