"""A stage: all that is settled before the first deal. `stage_file.py` makes them."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal, NamedTuple, get_args

from game.core.checked import Problem
from game.match3.board import Board
from game.match3.fixtures import NO_FIXTURES, Fixtures
from game.match3.goals import Objective
from game.match3.obstacles import OBSTACLES, census
from game.match3.pieces import MAX_LEAF_HP, VOID, Move, ObstacleType
from game.match3.rules import RULE_SETS, RulesName

Map = tuple[tuple[int, ...], ...]

Twist = Literal["netted_special", "cart_envelope", "lantern_blast", "whirlpool", "blocked_trail", "rematch"]
Topic = Literal[
    "swap", "popper", "firecracker", "rice_bomb", "dragon_fly", "pair", "booster", "chain", "tap", ObstacleType, Twist
]
TOPICS: tuple[Topic, ...] = get_args(Topic)


class Lesson(NamedTuple):
    topic: Topic
    move: Move | None  # legal whatever the seed


@dataclass(frozen=True)
class Stage:
    key: str
    number: int
    name: str
    names: tuple[tuple[str, str], ...]  # (language, name)
    cells: Map
    leaves: Map  # hit points, or 0
    weights: tuple[tuple[int, float], ...]  # (dish, weight), by dish
    allow_initial_matches: bool
    moves: int  # 0 for no limit
    rules: RulesName
    objectives: tuple[Objective, ...]
    stars: tuple[int, int]
    lesson: Lesson | None
    warnings: tuple[Problem, ...] = field(default=(), compare=False)  # about its file
    fixtures: Fixtures = NO_FIXTURES
    has_orders: bool = False  # an endless stage whose moves are earned; see orders.py

    @property
    def rows(self) -> int:
        return len(self.cells)

    @property
    def columns(self) -> int:
        return len(self.cells[0])

    @property
    def endless(self) -> bool:
        return not self.moves

    @cached_property
    def to_win(self) -> tuple[Objective, ...]:
        """The objectives, and the obstacles that must always go."""
        unlisted = (Objective(name, 0, count) for name, count in self.obstacles.items() if OBSTACLES[name].compulsory)
        return (*self.objectives, *unlisted)

    @cached_property
    def obstacles(self) -> dict[ObstacleType, int]:
        """How many of each are on the map."""
        return census(self.undealt_board())

    @cached_property
    def brought(self) -> frozenset[ObstacleType]:
        """The obstacles that those on the map may add to it."""
        board = self.undealt_board()
        return frozenset(other for name in self.obstacles for other in OBSTACLES[name].brings(board))

    @cached_property
    def in_play(self) -> tuple[ObstacleType, ...]:
        return tuple(name for name in OBSTACLES if name in self.obstacles or name in self.brought)

    def title(self, language: str) -> str:
        names = dict(self.names)
        return names.get(language) or self.name or next(iter(names.values()), "")

    def undealt_board(self) -> Board:
        return Board(self.cells, self.leaves, self.fixtures)

    def with_rules(self, name: RulesName) -> Stage:
        if not RULE_SETS[name].festival_obstacles and not all(OBSTACLES[each].classic for each in self.obstacles):
            raise ValueError(f"{self.key} has obstacles that the {name} rules lack")
        changed = replace(self, rules=name)
        if self.lesson and self.lesson.move and self.lesson.move.first == self.lesson.move.second:
            return changed if RULE_SETS[name].taps else replace(changed, lesson=None)
        return changed

    def to_json(self) -> dict[str, Any]:
        document: dict[str, Any] = {
            "stageId": self.number,
            "name": self.name,
            "grid": {"rows": self.rows, "columns": self.columns},
            "spawnRules": {"allowInitialMatches": self.allow_initial_matches},
            "tiles": [{"id": dish, "weight": weight} for dish, weight in self.weights],
            "bedTypes": [{"id": hp, "destructible": hp > 0, "hp": hp} for hp in range(MAX_LEAF_HP + 1)],
            "bedMap": [
                [VOID if piece == VOID else hp for piece, hp in zip(pieces, leaves, strict=True)]
                for pieces, leaves in zip(self.cells, self.leaves, strict=True)
            ],
            "tileMap": {"cells": [list(row) for row in self.cells]},
            "moves": self.moves,
            "rules": self.rules,
            "stars": list(self.stars),
            "objectives": [_objective_json(objective) for objective in self.objectives],
            **self.fixtures.to_json(),
        }
        if self.names:
            document["names"] = dict(self.names)
        if self.lesson:
            document["teach"] = {"topic": self.lesson.topic}
            if self.lesson.move:
                document["teach"]["move"] = [list(cell) for cell in self.lesson.move]
        return document


def _objective_json(objective: Objective) -> dict[str, Any]:
    if objective.type == "collect":
        return {"type": "collect", "tileId": objective.kind, "target": objective.target}
    if OBSTACLES[objective.type].counted:
        return {"type": objective.type, "target": objective.target}
    return {"type": objective.type}
