"""Reads a stage file, reporting every problem at once. docs/stages.md describes the format."""

import re
from pathlib import Path

from game.core.checked import Field, read_json
from game.core.phrases import Phrase
from game.match3.board import Board
from game.match3.goals import GoalType, Objective
from game.match3.obstacles import OBSTACLE_GOALS, OBSTACLES, census
from game.match3.pieces import DISHES, SPECIALS, Move, ObstacleType
from game.match3.playable import check_lesson, check_playable
from game.match3.rules import RULE_SETS
from game.match3.score import default_stars
from game.match3.stage import TOPICS, Lesson, Stage
from game.match3.stage_fixtures import read_fixtures
from game.match3.stage_maps import MAX_LIST, MAX_SIDE, read_maps, short_list, whole_number

MAX_COUNT = 10**9  # moves, targets and weights
MIN_WEIGHT = 1e-9
MAX_OBSTACLE_TARGET = 200
MAX_NAME = 120
MIN_DISHES = 3
OBJECTIVE_TYPES: tuple[GoalType, ...] = ("collect", *OBSTACLE_GOALS)


def load_stage(path: Path) -> Stage:
    return parse_stage(read_json(path, kind="stage"), path.stem)


def parse_stage(document: Field, key: str, *, endless: bool = False) -> Stage:
    """Only a record of an endless game passes `endless`; a stage file always has moves and a way to win."""
    document.require_kind("stage")
    rules = document["rules"].choice(RULE_SETS, default="classic")
    # A misspelt rule set is one problem; it should not also make every festival obstacle wrong.
    festival = RULE_SETS[rules].festival_obstacles or document["rules"].value not in (None, rules)
    number = document["stageId"].integer(0, default=0)
    name = document["name"].label(MAX_NAME, default="")
    names = _read_names(document["names"])
    allow_matches = document["spawnRules"]["allowInitialMatches"].flag(default=False)
    weights = _read_weights(document["tiles"])
    maps = read_maps(document, festival)
    fixtures = read_fixtures(document, maps[0], festival) if maps else None
    board = Board(*maps, fixtures) if maps and fixtures else None
    moves = 0 if endless else document["moves"].integer(1, MAX_COUNT)
    objectives = () if endless else _read_objectives(document["objectives"], weights, board, festival)
    stars = _read_stars(document["stars"]) or default_stars(moves, objectives)
    lesson = _read_lesson(document["teach"])
    if board:
        check_playable(document, board, weights if len(weights) >= MIN_DISHES else None, allow_matches)
        if lesson and lesson.move:
            check_lesson(document["teach"]["move"], lesson.move, board, RULE_SETS[rules], allow_matches)
    document.raise_problems()
    assert maps is not None and fixtures is not None

    # The file's name wins, so that a copied stage needs no edit to take its own place on the map.
    numbered = re.fullmatch(r"stage_([0-9]{1,9})", key)
    return Stage(
        key=key,
        number=int(numbered[1]) if numbered else number,
        name=name,
        names=names,
        cells=maps[0],
        leaves=maps[1],
        weights=tuple(weights.items()),
        allow_initial_matches=allow_matches,
        moves=moves,
        rules=rules,
        objectives=objectives,
        stars=stars,
        lesson=lesson,
        warnings=document.warnings(),
        fixtures=fixtures,
    )


def _read_names(field: Field) -> tuple[tuple[str, str], ...]:
    if isinstance(field.value, dict) and len(field.value) > MAX_LIST:
        field.report(Phrase("too_many", limit=MAX_LIST))
        return ()
    return tuple(field.labels(MAX_NAME, optional=True).items())


def _read_weights(field: Field) -> dict[int, float]:
    weights: dict[int, float] = {}
    entries = short_list(field)
    for entry in entries:
        kind, weight = whole_number(entry["id"]), entry["weight"]
        if kind in SPECIALS:
            if weight.number(default=0):
                weight.report(Phrase("special_dealt", id=kind))
        elif kind in weights:
            entry["id"].report(Phrase("dish_twice", id=kind))
        elif kind in DISHES:
            weights[kind] = _read_weight(weight)
        elif kind is not None:
            entry["id"].report(Phrase("unknown_tile", id=kind))
    if len(weights) < MIN_DISHES and (entries or field.value == []):
        field.report(Phrase("few_dishes", least=MIN_DISHES, found=len(weights)))
    return dict(sorted(weights.items()))


def _read_weight(field: Field) -> float:
    if isinstance(field.value, int | float) and field.value <= 0:
        field.report(Phrase("no_weight"))
        return 1
    return field.number(MIN_WEIGHT, MAX_COUNT)


def _read_objectives(
    field: Field, weights: dict[int, float], board: Board | None, festival: bool
) -> tuple[Objective, ...]:
    objectives: list[Objective] = []
    for entry in short_list(field, optional=True):
        objective_type = entry["type"].choice(OBJECTIVE_TYPES if festival else OBJECTIVE_TYPES[:1])
        if objective_type != entry["type"].value:
            continue
        if objective_type == "collect":
            objective = _read_collect(entry, weights)
        else:
            objective = _read_obstacle_objective(entry, objective_type, board)
        if objective and any(objective[:2] == earlier[:2] for earlier in objectives):
            entry.report(Phrase("objective_twice"))
        elif objective:
            objectives.append(objective)
    if field.value in (None, []) and board and not any(OBSTACLES[name].compulsory for name in census(board)):
        field.report(Phrase("no_objective"))
    return tuple(objectives)


def _read_collect(entry: Field, weights: dict[int, float]) -> Objective | None:
    dish, target = whole_number(entry["tileId"]), entry["target"].integer(1, MAX_COUNT)
    if dish is None:
        return None
    if dish not in DISHES:
        entry["tileId"].report(Phrase("not_a_dish", id=dish))
    elif weights and dish not in weights:
        entry["tileId"].report(Phrase("never_dealt", id=dish))
    return Objective("collect", dish, target)


def _read_obstacle_objective(entry: Field, obstacle_type: ObstacleType, board: Board | None) -> Objective | None:
    if board is None:
        return None
    count = census(board).get(obstacle_type)
    if not count:
        entry["type"].report(Phrase("not_on_map", obstacle=Phrase(f"obstacle.{obstacle_type}")))
        return None
    target = entry["target"].integer(1, max(count, MAX_OBSTACLE_TARGET), default=count)
    if not OBSTACLES[obstacle_type].counted and target != count:
        entry["target"].report(Phrase("all_must_go", total=count, obstacle=Phrase(f"obstacle.{obstacle_type}")))
    return Objective(obstacle_type, 0, target)


def _read_stars(field: Field) -> tuple[int, int] | None:
    if not field.present:
        return None
    scores = [score.integer(0) for score in short_list(field)]
    if len(scores) == 2 and scores[0] <= scores[1]:
        return scores[0], scores[1]
    if isinstance(field.value, list):
        field.report(Phrase("stars"))
    return None


def _read_lesson(field: Field) -> Lesson | None:
    if not field.present:
        return None
    topic = field["topic"].choice(TOPICS)
    if not field["move"].present:
        return Lesson(topic, None)
    match field["move"].value:
        case [[_, _], [_, _]]:
            first, second = (
                (row.integer(0, MAX_SIDE - 1), column.integer(0, MAX_SIDE - 1))
                for row, column in (cell.items() for cell in field["move"].items())
            )
            return Lesson(topic, Move(first, second))
    field["move"].report(Phrase("two_cells"))
    return None
