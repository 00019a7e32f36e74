"""A game as a small JSON document: its stage, its seed and its actions. Saves and replay links hold these."""

from dataclasses import replace
from typing import Any

from game.core.checked import Field
from game.core.phrases import Phrase
from game.match3.game import MAX_ACTIONS, Game
from game.match3.gifts import HEAD_START
from game.match3.pieces import SPECIALS, Action, Booster, Cell, Move, Tool, ToolKind
from game.match3.position import position_json, read_long_number, restore_position
from game.match3.rules import RULES_VERSION, VERSIONS
from game.match3.stage_file import parse_stage

# A longer game also carries its position, so that resuming never has to play more actions than this.
MAX_REPLAYED = 100

# An action is three characters: row, column, and what was done there.
COORDINATES = "0123456789ab"
STEPS = {"u": (-1, 0), "d": (1, 0), "l": (0, -1), "r": (0, 1), "t": (0, 0)}
STEP_LETTERS = {step: letter for letter, step in STEPS.items()}
BOOSTERS = dict(zip("12345", SPECIALS, strict=True))
BOOSTER_LETTERS = {kind: letter for letter, kind in BOOSTERS.items()}
# Chopsticks take two actions' room: the second has the other cell, and this letter.
TOOL_LETTERS: dict[ToolKind, str] = {"ladle": "x", "broom": "w", "chopsticks": "c"}
TOOLS = {letter: kind for kind, letter in TOOL_LETTERS.items()}
OTHER_CELL = "o"


def to_record(game: Game) -> dict[str, Any]:
    record = {
        "version": game.version,
        "key": game.stage.key,
        "stage": game.stage.to_json(),
        # As text, because JavaScript would round a large number.
        "seed": str(game.seed),
        "actions": "".join(map(_encode, game.actions)),
    }
    if game.endless:
        record["endless"] = True
    if game.has_orders:
        record["orders"] = True
    if game.head_start:
        record["headStart"] = game.head_start
    if len(game.actions) > MAX_REPLAYED:
        record["position"] = position_json(game)
    return record


def from_record(document: Field) -> Game:
    document.require_kind("replay")
    version = document["version"].integer()
    document.raise_problems()
    if version not in VERSIONS:
        document["version"].report(Phrase("rules_version", found=version, version=RULES_VERSION))
    key = document["key"].text(255)
    seed = read_long_number(document["seed"])
    actions = _decode(document["actions"])
    endless = document["endless"].flag(default=False)
    has_orders = document["orders"].flag(default=False) and endless
    head_start = document["headStart"].integer(0, len(HEAD_START), default=0)
    document.raise_problems()

    stage = replace(parse_stage(document["stage"], key, endless=endless), has_orders=has_orders)
    game = Game(stage, seed, version, head_start)
    if len(actions) > MAX_REPLAYED:
        game.actions = actions
        restore_position(game, document["position"])
    else:
        for number, action in enumerate(actions, 1):
            if not game.apply(action).valid:
                document["actions"].report(Phrase("illegal_action", number=number))
                break
    document.raise_problems()
    return game


def _encode(action: Action) -> str:
    match action:
        case Booster(kind, cell):
            return _spell(cell, BOOSTER_LETTERS[kind])
        case Tool(tool, cell, other):
            return _spell(cell, TOOL_LETTERS[tool]) + (_spell(other, OTHER_CELL) if other else "")
        case Move(first, second):
            return _spell(first, STEP_LETTERS[second[0] - first[0], second[1] - first[1]])


def _spell(cell: Cell, letter: str) -> str:
    return COORDINATES[cell[0]] + COORDINATES[cell[1]] + letter


def _decode(field: Field) -> list[Action]:
    text = field.text(6 * MAX_ACTIONS)
    actions: list[Action] = []
    for start in range(0, len(text), 3):
        code = text[start : start + 3].ljust(3)
        row, column, letter = COORDINATES.find(code[0]), COORDINATES.find(code[1]), code[2]
        cell, last = (row, column), actions[-1] if actions else None
        if min(cell) < 0:
            letter = ""
        if letter in STEPS:
            actions.append(Move(cell, (row + STEPS[letter][0], column + STEPS[letter][1])))
        elif letter in BOOSTERS:
            actions.append(Booster(BOOSTERS[letter], cell))
        elif letter in TOOLS:
            actions.append(Tool(TOOLS[letter], cell))
        elif letter == OTHER_CELL and isinstance(last, Tool):
            actions[-1] = last._replace(other=cell)
        else:
            field.report(Phrase("damaged_action", number=len(actions) + 1))
            break
    if len(actions) > MAX_ACTIONS:
        field.report(Phrase("too_many", limit=MAX_ACTIONS))
    return actions
