"""The published schemas say what the game's own readers say."""

import copy
import json
from contextlib import suppress

import pytest
from jsonschema import Draft7Validator

from game.cards.card_file import parse_set
from game.cards.catalogue import SETS, own_cards
from game.cards.formats import CARDS
from game.cards.puzzles import parse_puzzles
from game.core.checked import ContentError, Field
from game.core.paths import ROOT, STAGES
from game.match3.stage_file import parse_stage
from game.tools.content.schemas import schema_files
from game.tools.support.files import read_files

SCHEMAS = {name.partition(".")[0]: json.loads(data) for name, data in schema_files().items()}
SHIPPED = {
    "stage": sorted(STAGES.glob("*.json")),
    "cards": sorted(SETS.glob("*.json")),
    "puzzles": [CARDS / "puzzles.json"],
}
READERS = {
    "stage": lambda document: parse_stage(document, "trial"),
    "cards": lambda document: parse_set(document, own_cards()),
    "puzzles": parse_puzzles,
}
GONE = object()


def load(path):
    return json.loads(path.read_bytes())


def test_those_in_the_repository_are_todays():
    assert read_files(ROOT / "schemas") == schema_files(), "Run: python -m game.tools.content.schemas"
    for schema in SCHEMAS.values():
        Draft7Validator.check_schema(schema)


@pytest.mark.parametrize("kind", SHIPPED)
def test_all_that_ships_fits(kind):
    for path in SHIPPED[kind]:
        Draft7Validator(SCHEMAS[kind]).validate(load(path))


def test_each_file_of_a_new_pack_names_a_schema_that_it_fits(hue):
    paths = [path for path in hue.rglob("*.json") if path.parent.name != "schemas"]
    assert len(paths) == 8
    for path in paths:
        Draft7Validator(load(path.parent / load(path)["$schema"])).validate(load(path))


@pytest.mark.parametrize("kind", SHIPPED)
def test_every_key_that_a_reader_asks_for_is_described(kind):
    asked = set()
    for path in SHIPPED[kind]:
        READERS[kind](document := Field(load(path), path.name))
        asked.update(key for _, keys in document.reading.asked.values() for key in keys)
    assert {key for key in asked if f'"{key}": {{' not in json.dumps(SCHEMAS[kind])} == set()


def places(value, path=()):
    """Of each value, but for those after the first in a list."""
    parts = value.items() if isinstance(value, dict) else enumerate(value[:1]) if isinstance(value, list) else ()
    for key, part in parts:
        yield (*path, key)
        yield from places(part, (*path, key))


def changed(document, path, value):
    parent = document = copy.deepcopy(document)
    for key in path[:-1]:
        parent = parent[key]
    if value is GONE:
        del parent[path[-1]]
    else:
        parent[path[-1]] = value
    return document


def is_read(kind, document):
    with suppress(ContentError):
        READERS[kind](Field(document, "trial.json"))
        return True
    return False


@pytest.mark.parametrize("kind", SHIPPED)
def test_a_change_of_one_value_is_judged_alike_unless_other_fields_bear_on_it(kind, hue):
    document = {
        "stage": load(hue / "stages/stage_003.json"),
        "cards": {"set": "kites", "cards": load(hue / "cards/kites.json")["cards"][:1]},
        "puzzles": {"puzzles": load(CARDS / "puzzles.json")["puzzles"][:1]},
    }[kind]
    validator = Draft7Validator(SCHEMAS[kind])
    for path in (each for each in places(document) if each != ("$schema",)):
        for value in (GONE, -1, 0, 15, 20, "fire", "", True, 0.5, [[]]):
            trial = changed(document, path, value)
            fits, is_good = validator.is_valid(trial), is_read(kind, trial)
            assert fits or not is_good, ("the schema refuses a good file", path, value)
            if value == [[]]:
                assert fits == is_good, ("the schema takes a value of the wrong type", path)
