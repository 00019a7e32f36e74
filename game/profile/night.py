"""The Night Run's part of the save."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any

from game.core.checked import Field
from game.profile.holdings import read_counts
from game.rewards.events import RunFinished

SEEDS_KEPT = 500


@dataclass(frozen=True)
class Night:
    # In progress, or the last that ended. It is read when it is opened, so damage to it costs nothing else.
    run: dict[str, Any] = field(default_factory=dict)
    runs: int = 0
    wins: int = 0
    level_won: int = 0  # the highest
    furthest: int = 0  # in stops
    best_blow: int = 0
    reached: dict[str, int] = field(default_factory=dict)  # the most stops passed on each of the latest seeds

    @property
    def is_under_way(self) -> bool:
        return bool(self.run) and not self.run.get("ending")

    def stops_on(self, seed: int) -> int:
        return self.reached.get(str(seed), 0)


def with_run(night: Night, run: RunFinished) -> Night:
    reached = {seed: stops for seed, stops in night.reached.items() if seed != str(run.seed)}
    if stops := max(run.stops, night.stops_on(run.seed)):
        reached[str(run.seed)] = stops
    return replace(
        night,
        runs=night.runs + 1,
        wins=night.wins + run.is_won,
        level_won=max(night.level_won, run.level * run.is_won),
        furthest=max(night.furthest, run.stops),
        best_blow=max(night.best_blow, run.best_blow),
        reached=dict(list(reached.items())[-SEEDS_KEPT:]),
    )


def read_night(night: Field, run: dict[str, Any]) -> Night:
    counts = (night[key].integer(0) for key in ("runs", "wins", "level_won", "furthest", "best_blow"))
    runs, wins, level_won, furthest, best_blow = counts
    return Night(run, runs, wins, level_won, furthest, best_blow, read_counts(night["reached"]))
