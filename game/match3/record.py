"""A game as a small JSON document: its stage, its seed and its actions. Saves and replay links hold these."""

from typing import Any

from game.core.chance import MAX_STATE
from game.core.checked import Field
from game.core.phrases import Phrase
from game.match3.board import Board
from game.match3.game import MAX_ACTIONS, Game
from game.match3.obstacles import BY_ID
from game.match3.patterns import could_swap
from game.match3.pieces import CARGO, DISHES, MAX_LEAF_HP, SPECIALS, TILE_KINDS, VOID, Action, Booster, Move
from game.match3.rules import RULES_VERSION, VERSIONS
from game.match3.stage import Stage
from game.match3.stage_file import parse_stage
from game.match3.stage_maps import read_map

# A longer game also carries its position, so that resuming never has to play more actions than this.
MAX_REPLAYED = 100

# An action is three characters: row, column, and what was done there.
COORDINATES = "0123456789ab"
STEPS = {"u": (-1, 0), "d": (1, 0), "l": (0, -1), "r": (0, 1), "t": (0, 0)}
STEP_LETTERS = {step: letter for letter, step in STEPS.items()}
BOOSTERS = dict(zip("12345", SPECIALS, strict=True))
BOOSTER_LETTERS = {kind: letter for letter, kind in BOOSTERS.items()}
COUNTED = (*DISHES, *CARGO)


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
    if len(game.actions) > MAX_REPLAYED:
        record["position"] = _position_json(game)
    return record


def from_record(document: Field) -> Game:
    document.require_kind("replay")
    version = document["version"].integer()
    document.raise_problems()
    if version not in VERSIONS:
        document["version"].report(Phrase("rules_version", found=version, version=RULES_VERSION))
    key = document["key"].text(255)
    seed = _read_long_number(document["seed"])
    actions = _decode(document["actions"])
    endless = document["endless"].flag(default=False)
    document.raise_problems()

    game = Game(parse_stage(document["stage"], key, endless=endless), seed, version)
    if len(actions) > MAX_REPLAYED:
        game.actions = actions
        _restore_position(game, document["position"])
    else:
        for number, action in enumerate(actions, 1):
            if not game.apply(action).valid:
                document["actions"].report(Phrase("illegal_action", number=number))
                break
    document.raise_problems()
    return game


def _encode(action: Action) -> str:
    if isinstance(action, Booster):
        (row, column), letter = action.cell, BOOSTER_LETTERS[action.kind]
    else:
        row, column = action.first
        letter = STEP_LETTERS[action.second[0] - row, action.second[1] - column]
    return COORDINATES[row] + COORDINATES[column] + letter


def _decode(field: Field) -> list[Action]:
    text = field.text(3 * MAX_ACTIONS)
    actions: list[Action] = []
    for start in range(0, len(text), 3):
        code = text[start : start + 3].ljust(3)
        row, column, letter = COORDINATES.find(code[0]), COORDINATES.find(code[1]), code[2]
        if min(row, column) < 0 or not (letter in STEPS or letter in BOOSTERS):
            field.report(Phrase("damaged_action", number=len(actions) + 1))
            break
        if letter in BOOSTERS:
            actions.append(Booster(BOOSTERS[letter], (row, column)))
        else:
            down, across = STEPS[letter]
            actions.append(Move((row, column), (row + down, column + across)))
    return actions


def _read_long_number(field: Field) -> int:
    try:
        return int(field.text(100) or "?")
    except ValueError:
        field.report(Phrase("number_as_text"))
        return 0


def _position_json(game: Game) -> dict[str, Any]:
    stage, leaves = game.stage, game.leaves()
    return {
        "board": game.board,
        "leaves": [[leaves.get((row, column), 0) for column in range(stage.columns)] for row in range(stage.rows)],
        "removed": {str(kind): game.removed[kind] for kind in COUNTED},
        "chance": str(game.chance.state),
        "score": game.score,
        "turns": game.turns_played,
        "boosters": game.boosters_used,
    }


def _restore_position(game: Game, field: Field) -> None:
    stage = game.stage
    if not field["board"].present or not field["leaves"].present:
        field.report(Phrase("no_board"))
    ids = read_map(field["board"], stage.rows, stage.columns, Field.integer)
    leaves = read_map(field["leaves"], stage.rows, stage.columns, lambda hp: hp.integer(0, MAX_LEAF_HP))
    for kind in COUNTED:
        # A record may be older than a kind of cargo.
        game.removed[kind] = field["removed"][str(kind)].integer(0, default=0 if kind in CARGO else None)
    game.chance.state = _read_long_number(field["chance"]) & MAX_STATE
    game.score = field["score"].integer(0)
    game.turns_played = field["turns"].integer(0)
    game.boosters_used = field["boosters"].integer(0)
    field.raise_problems()

    if all(
        _could_become(stage.cells[row][column], ids[row][column], stage) for row, column in game.position.grid.index
    ):
        board = Board(ids, leaves)
        game.set_position(board)
        game.judge()
        can_go_on = game.legal_moves() and could_swap(board.grid, board.open)
        if game.status != "playing" or (can_go_on and board.open & ~board.cargo):
            return
    field["board"].report(Phrase("other_position"))


def _could_become(before: int, after: int, stage: Stage) -> bool:
    if VOID in (before, after):
        return before == after
    if obstacle := BY_ID.get(after):
        return obstacle.type in stage.obstacles and (obstacle.roams or before in obstacle.ids)
    return after in TILE_KINDS
