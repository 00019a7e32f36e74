"""A stage in the making. Unlike a Stage it may be unplayable. Every edit returns a new one, so undo is a list."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import product

from game.core.checked import Field
from game.match3.board import Board
from game.match3.fixtures import NO_FIXTURES, Fixtures
from game.match3.obstacle_base import Large
from game.match3.obstacles import BLOCKERS, OBSTACLE_GOALS, OBSTACLES, census
from game.match3.pieces import BOSS, DEALT, DISHES, MAX_LEAF_HP, VOID, Cell, ObstacleType
from game.match3.rules import RULE_SETS, RulesName
from game.match3.stage import Map, Stage
from game.match3.stage_file import MAX_COUNT, MAX_NAME, parse_stage
from game.match3.stage_maps import read_maps
from game.match3.tuning import Tuning
from game.profile.save import Document
from game.screens.editor.draft_fixtures import fitted, read_unfinished, rubbed_out

USUAL_WEIGHT = 10
# What an imported file holds that the editor has no control for.
KEPT_KEYS = ("stageId", "names", "spawnRules", "stars", "teach")
OUTDATED_BY_AN_EDIT = ("stars", "teach")


@dataclass(frozen=True)
class Draft:
    name: str = ""
    cells: Map = ((DEALT,) * 7,) * 8
    leaves: Map = ((0,) * 7,) * 8
    fixtures: Fixtures = NO_FIXTURES
    moves: int = 20
    rules: RulesName = "classic"
    weights: dict[int, float] = field(default_factory=lambda: dict.fromkeys(DISHES[:5], USUAL_WEIGHT))
    targets: dict[int, int] = field(default_factory=lambda: {DISHES[4]: 20})
    obstacle_goals: dict[ObstacleType, int] = field(default_factory=dict)  # a target, or 0 for all that are on the map
    kept: Document = field(default_factory=dict)

    @property
    def rows(self) -> int:
        return len(self.cells)

    @property
    def columns(self) -> int:
        return len(self.cells[0])

    @cached_property
    def board(self) -> Board:
        return Board(self.cells, self.leaves, self.fixtures)

    @cached_property
    def obstacles(self) -> dict[ObstacleType, int]:
        return census(self.board)

    def count(self, goal: ObstacleType) -> int:
        return self.obstacles.get(goal, 0)

    @property
    def needs_festival(self) -> bool:
        return not all(OBSTACLES[name].classic for name in self.obstacles)

    def renamed(self, name: str) -> Draft:
        return replace(self, name=name, kept={key: value for key, value in self.kept.items() if key != "names"})

    def with_piece(self, cell: Cell, piece: int) -> Draft:
        """Rubbing out, or making a void, takes the leaf and the fixtures too."""
        cells = _with(self._without_large(cell), cell, piece)
        if piece in (DEALT, VOID):
            return self._remapped(cells, _with(self.leaves, cell, 0), rubbed_out(self.fixtures, cell, self.cells))
        return self._remapped(cells, self.leaves)

    def with_large(self, cell: Cell, piece: int) -> Draft:
        """From that cell to the right and down, as far as the board allows. There is only one boss."""
        top, left = min(cell[0], self.rows - 2), min(cell[1], self.columns - 2)
        cells = tuple(tuple(DEALT if at == piece == BOSS else at for at in row) for row in self.cells)
        body = list(product((top, top + 1), (left, left + 1)))
        for each in body:
            cells = replace(self, cells=cells)._without_large(each)
        for each in body:
            cells = _with(cells, each, piece)
        return self._remapped(cells, self.leaves)

    def _without_large(self, cell: Cell) -> Map:
        """One that covers the cell goes as a whole."""
        cells, grid, piece = self.cells, self.board.grid, self.cells[cell[0]][cell[1]]
        if isinstance(large := BLOCKERS.get(piece), Large):
            for row, column in grid.cells(large.body(self.board, grid.index[cell]) & large.cells(self.board)):
                cells = _with(cells, (row, column), DEALT)
        return cells

    def with_fixtures(self, fixtures: Fixtures) -> Draft:
        return self._remapped(self.cells, self.leaves, fixtures)

    def with_leaf(self, cell: Cell, hp: int) -> Draft:
        is_void = self.cells[cell[0]][cell[1]] == VOID
        return self._remapped(_with(self.cells, cell, DEALT) if is_void else self.cells, _with(self.leaves, cell, hp))

    def resized(self, rows: int, columns: int) -> Draft:
        def fit(old: Map) -> Map:
            return tuple((line + (0,) * columns)[:columns] for line in (old + ((),) * rows)[:rows])

        return self._remapped(fit(self.cells), fit(self.leaves))

    def _remapped(self, cells: Map, leaves: Map, fixtures: Fixtures | None = None) -> Draft:
        """An obstacle brings its objective and its rules when it first appears, and takes the objective away."""
        draft = replace(self, cells=cells, leaves=leaves, fixtures=fitted(fixtures or self.fixtures, cells))
        wanted = [goal for goal in OBSTACLE_GOALS if goal in self.obstacle_goals or not self.count(goal)]
        goals = {goal: self.obstacle_goals.get(goal, 0) for goal in wanted if draft.count(goal)}
        return replace(draft, obstacle_goals=goals, rules="festival" if draft.needs_festival else self.rules)

    def with_goals(self, goals: dict[ObstacleType, int]) -> Draft:
        """A target that equals what is on the map goes on following the map."""
        draft = replace(self, obstacle_goals=goals)
        return replace(draft, obstacle_goals=draft._unpinned())

    def _unpinned(self) -> dict[ObstacleType, int]:
        return {goal: 0 if n == self.count(goal) else n for goal, n in self.obstacle_goals.items()}

    def following(self, before: Draft) -> Draft:
        """Without what the change from `before` has made untrue."""
        if replace(self, name=before.name, kept=before.kept) == before:
            return self
        outdated = [key for key in OUTDATED_BY_AN_EDIT if self.kept.get(key) is before.kept.get(key)]
        return replace(self, kept={key: value for key, value in self.kept.items() if key not in outdated})

    def tuned(self, tuning: Tuning) -> Draft:
        return replace(self, moves=tuning.moves, kept=self.kept | {"stars": list(tuning.stars)})

    def to_document(self) -> Document:
        """In the shape of a stage file."""
        objectives: list[Document] = [
            {"type": "collect", "tileId": dish, "target": n} for dish, n in self.targets.items()
        ]
        objectives += [{"type": goal} | ({"target": n} if n else {}) for goal, n in self._unpinned().items()]
        return {
            "name": self.name,
            **self.kept,
            "grid": {"rows": self.rows, "columns": self.columns},
            "rules": self.rules,
            "moves": self.moves,
            "objectives": objectives,
            "tiles": [{"id": dish, "weight": weight} for dish, weight in sorted(self.weights.items())],
            "bedTypes": [{"id": hp, "destructible": hp > 0, "hp": hp} for hp in range(MAX_LEAF_HP + 1)],
            "bedMap": [list(row) for row in self.leaves],
            "tileMap": {"cells": [list(row) for row in self.cells]},
            **self.fixtures.to_json(),
        }

    def to_stage(self) -> Stage:
        return parse_stage(Field(self.to_document(), ""), "custom")


def read_draft(document: Field) -> Draft:
    """Reads what `Draft.to_document` or `Stage.to_json` wrote."""

    def dish(of: Field) -> int:
        return of.integer(DISHES[0], DISHES[-1])

    def each(key: str, wanted: Callable[[Field], bool] = bool) -> list[Field]:
        return list(filter(wanted, document[key].items()))

    maps = read_maps(document, festival=True) or ((), ())
    collects = each("objectives", lambda goal: goal["type"].value == "collect")
    others = each("objectives", lambda goal: goal["type"].value != "collect")
    draft = Draft(
        name=document["name"].text(MAX_NAME),
        cells=maps[0],
        leaves=maps[1],
        fixtures=fitted(read_unfinished(document), maps[0]),
        moves=document["moves"].integer(1, MAX_COUNT),
        rules=document["rules"].choice(RULE_SETS),
        weights={dish(tile["id"]): tile["weight"].number(0) for tile in each("tiles")},
        targets={dish(goal["tileId"]): goal["target"].integer(1) for goal in collects},
        obstacle_goals={goal["type"].choice(OBSTACLE_GOALS): goal["target"].integer(0, default=0) for goal in others},
        kept={key: document[key].value for key in KEPT_KEYS if document[key].present},
    )
    document.raise_problems()
    return draft.with_goals(draft.obstacle_goals)


def _with(old: Map, cell: Cell, value: int) -> Map:
    row, column = cell
    return (*old[:row], (*old[row][:column], value, *old[row][column + 1 :]), *old[row + 1 :])
