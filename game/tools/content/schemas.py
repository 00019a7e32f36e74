"""JSON Schemas of a pack's files, made from the readers' own tables. `python -m` on this module rewrites schemas/.

They hold each field's shape and range. What depends on several fields, such as whether a map can be dealt, is
left to `check`.
"""

import json
from collections.abc import Iterable
from typing import Any

from game.cards import card_file, position
from game.cards.card import CONDITIONS, COSTS, ELEMENTS, KINDS, RARITIES, Kind
from game.cards.economy import LEVELS
from game.cards.effects import EFFECTS, Param
from game.cards.formats import formats
from game.cards.puzzles import GOALS
from game.core.content_packs import LONGEST_NAME, PACK_ID
from game.core.paths import ROOT
from game.core.phrases import languages
from game.match3 import stage_file, stage_fixtures
from game.match3.pieces import BOSS_KINDS, DISHES, MAX_LEAF_HP, SPECIALS
from game.match3.rules import RULE_SETS
from game.match3.stage import TOPICS
from game.match3.stage_maps import MAP_IDS, MAX_LIST, MAX_SIDE, MIN_SIDE
from game.tools.content import LONGEST_TEXT, TEXT_KEY
from game.tools.support.files import Files, write_files

Schema = dict[str, Any]

DRAFT = "http://json-schema.org/draft-07/schema#"  # the newest that every editor knows
FLAG: Schema = {"type": "boolean"}
ID: Schema = {"type": "string", "pattern": f"^{card_file.ID.pattern}$"}
CARD: Schema = {"type": "string", "description": "A card's id: the pack's own, or else the game's."}


def schema_files() -> Files:
    schemas = {"pack": _pack(), "stage": _stage(), "cards": _cards(), "puzzles": _puzzles(), "texts": _texts()}
    titled = {name: {"$schema": DRAFT, "title": f"Pho Logic {name}", **schema} for name, schema in schemas.items()}
    return {f"{name}.schema.json": f"{json.dumps(schema, indent=1)}\n".encode() for name, schema in titled.items()}


def _object(required: str = "", /, *, closed: bool = True, **keys: Schema) -> Schema:
    schema = {"type": "object", "properties": keys, "required": required.split()}
    return schema | ({"additionalProperties": False} if closed else {})


def _open(required: str = "", /, **keys: Schema) -> Schema:
    """Its reader ignores other keys."""
    return _object(required, closed=False, **keys)


def _list(items: Schema, most: int | None = None, least: int = 0) -> Schema:
    return {"type": "array", "items": items, "minItems": least} | ({} if most is None else {"maxItems": most})


def _whole(low: int, high: int | None = None, step: int = 1) -> Schema:
    schema = {"type": "integer", "minimum": low} | ({} if high is None else {"maximum": high})
    return schema | ({"multipleOf": step} if step > 1 else {})


def _one_of(options: Iterable[object]) -> Schema:
    return {"enum": list(options)}


def _told(description: str, schema: Schema) -> Schema:
    return {"description": description, **schema}


def _words(longest: int, required: str = "en") -> Schema:
    text = {"type": "string", "maxLength": longest}
    return _told("By language.", _open(required, **dict.fromkeys(languages(), text)) | {"additionalProperties": text})


def _when(key: str, value: str, then: Schema) -> Schema:
    return {"if": {"properties": {key: {"const": value}}, "required": [key]}, "then": then}


def _pack() -> Schema:
    return _open(
        "id name",
        id=_told("Saves know the pack by it: never change it.", {"type": "string", "pattern": f"^{PACK_ID.pattern}$"}),
        name=_words(LONGEST_NAME),
        cover=_told("The id of the card on its pack in the shop.", ID),
        stages=_told("Stages 1, 2 and so on, as the Workshop exports them.", _list(_stage())),
    )


def _texts() -> Schema:
    text = {"type": "string", "maxLength": LONGEST_TEXT}
    named = {
        "about": _told("Under the pack's name in the list of roads.", text),
        "page.1": _told("The title of that page of its road.", text),
        "stage.1": _told("Said as that stage begins.", text),
    }
    keys = {"patternProperties": {f"^({TEXT_KEY.pattern})$": text}, "additionalProperties": {"type": "string"}}
    return {"type": "object", "properties": named, **keys}


def _stage() -> Schema:
    side, count = _whole(MIN_SIDE, MAX_SIDE), _whole(1, stage_file.MAX_COUNT)
    cell = _told("[row, column], from 0.", _list(_whole(0, MAX_SIDE - 1), 2, 2))
    paths = _list(_list(cell, stage_fixtures.MAX_CELLS, 2), MAX_LIST)

    def rows(of: Schema) -> Schema:
        return _list(_list(of, MAX_SIDE, MIN_SIDE), MAX_SIDE, MIN_SIDE)

    pieces = rows(_told("0 is dealt, -1 a void and -2 a scooter; see docs/stages.md.", _one_of(sorted(MAP_IDS))))
    weight = {"type": "number", "minimum": 0, "maximum": stage_file.MAX_COUNT}
    objective = _open("type", type=_one_of(stage_file.OBJECTIVE_TYPES), tileId=_one_of(DISHES), target=count)
    bed = _open("id", id={"type": "integer"}, destructible=FLAG, hp=_whole(0, MAX_LEAF_HP))
    health, every = _whole(1, stage_fixtures.MAX_HEALTH), _whole(1, stage_fixtures.MAX_WAIT)
    return _open(
        "grid tiles moves",
        name={"type": "string", "maxLength": stage_file.MAX_NAME},
        names=_words(stage_file.MAX_NAME, ""),
        stageId=_whole(0),
        rules=_told("Most obstacles need the festival rules.", _one_of(RULE_SETS)),
        grid=_open("rows columns", rows=side, columns=side),
        tiles=_told(
            "The dishes that are dealt.",
            _list(_open("id", id=_one_of((*DISHES, *SPECIALS)), weight=weight), MAX_LIST, stage_file.MIN_DISHES),
        ),
        tileMap={"anyOf": [pieces, _open(cells=pieces)]},
        bedMap=_told("Ids from bedTypes; -1 is a void.", rows({"type": "integer"})),
        bedTypes=_told("A destructible bed is a banana leaf.", _list(bed, MAX_LIST)),
        moves=count,
        objectives=_list(objective | _when("type", "collect", {"required": ["tileId", "target"]}), MAX_LIST),
        stars=_told("The scores for two and three stars.", _list(_whole(0), 2, 2)),
        spawnRules=_open(allowInitialMatches=FLAG),
        teach=_open("topic", topic=_one_of(TOPICS), move=_list(cell, 2, 2)),
        nets=_list(cell, stage_fixtures.MAX_CELLS),
        currents=paths,
        trails=paths,
        doors=_told("Pairs of columns.", _list(_list(_whole(0, MAX_SIDE - 1), 2, 2), MAX_LIST)),
        boss=_open("kind health", kind=_one_of(BOSS_KINDS), health=health, every=every),
    )


def _cards() -> Schema:
    effects = {"$ref": "#/definitions/effects"}
    element, amount = _one_of(ELEMENTS), _whole(10, 100, 10)
    cost = _list(_one_of(COSTS), card_file.MAX_COST)
    attack = _object("name cost", name=_words(40), cost=cost, damage=_whole(0, 300, 10), effects=effects)
    keys = {
        "id": _told("Saves know the card by it: never change it.", ID),
        "name": _words(40),
        "kind": _one_of(KINDS),
        "rarity": _one_of(RARITIES),
        "art": _told("The picture's name, if it is not the id.", ID),
        "flavour": _words(120),
        "element": element,
        "stage": _whole(0, 2),
        "evolvesFrom": CARD,
        "hp": _whole(10, 300, 10),
        "attacks": _list(attack, card_file.MAX_ROWS, 1),
        "retreat": _whole(0, card_file.MAX_COST),
        "prizes": _whole(1, card_file.MAX_PRIZES),
        "weakness": element,
        "weaknessAmount": amount,
        "resistance": element,
        "resistanceAmount": amount,
        "effects": effects,
    }
    needs = {"creature": "element hp attacks retreat", "energy": "element", "item": "effects", "supporter": "effects"}

    def of_kind(kind: Kind) -> Schema:
        when = _one_of(card_file.TRIGGERS_OF.get(kind, ()))
        ability = _object("when effects" + " name" * (kind == "creature"), name=_words(40), when=when, effects=effects)
        every = keys | {"abilities": _list(ability, 1)}
        own: Schema = {key: every[key] for key in card_file.KEYS[kind]} | {key: {} for key in card_file.COMMON_KEYS}
        return _when("kind", kind, _object(needs.get(kind, "abilities"), closed=True, **own))

    common = {key: keys[key] for key in card_file.COMMON_KEYS}
    card = _open("id name kind rarity", **common) | {"allOf": [of_kind(kind) for kind in KINDS]}
    effect = _open("effect", effect=_one_of(sorted(EFFECTS))) | {"allOf": [_effect(name) for name in sorted(EFFECTS)]}
    return _open("set cards", set=ID, cards=_list(card)) | {
        "definitions": {"effects": _list(effect, card_file.MAX_STEPS)}
    }


def _effect(name: str) -> Schema:
    params = EFFECTS[name].params
    required = [each.key for each in params if each.key == "then" or (each.allowed and each.default is None)]
    keys = {param.key: _param(param) for param in params}
    return _when("effect", name, _object(" ".join(required), closed=True, effect={}, **keys))


def _param(param: Param) -> Schema:
    if isinstance(param.allowed, range):
        return _whole(param.allowed[0], param.allowed[-1], param.allowed.step)
    return _one_of(param.allowed) if param.allowed else {"$ref": "#/definitions/effects"}


def _puzzles() -> Schema:
    energy = _list(_one_of(ELEMENTS), position.MAX_ENERGY)
    creature = {"card": CARD, "damage": _whole(0), "energy": energy, "tool": CARD, "new": FLAG}
    pile = _list(CARD, position.MAX_PILE)
    side = _object(
        "active",
        active=_object("card", closed=True, conditions=_list(_one_of(CONDITIONS)), **creature),
        bench=_list(_object("card", closed=True, **creature), max(rules.bench for rules in formats().values())),
        hand=pile,
        deck=_told("Its top first.", pile),
        discard=pile,
        prizes=_told("How many it has left.", _whole(1)),
        faceUp=pile,
    )
    puzzle = _object(
        "id name difficulty hints you rival",
        id=ID,
        name=_words(40),
        difficulty=_one_of(LEVELS),
        goal=_one_of(GOALS),
        prizes=_told("How many to take, if that is the goal.", _whole(1)),
        cover=CARD,
        hints=_list(_words(160)),
        format=_one_of(formats()),
        flips=_list(_one_of(("heads", "tails")), position.MAX_PILE),
        stadium=CARD,
        you=side,
        rival=side,
    )
    return _open("puzzles", puzzles=_list(puzzle))


if __name__ == "__main__":
    write_files(ROOT / "schemas", schema_files())
