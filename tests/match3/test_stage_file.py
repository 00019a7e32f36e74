"""The stage format, and what the validator refuses."""

import codecs
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.checked import ContentError, Field, parse_json
from game.core.paths import ROOT
from game.match3.game import Game
from game.match3.stage_file import load_stage, parse_stage
from tests.match3.boards import collect, dishes, document

OPEN = ". . . . \n" * 4
FULL_FORM = {
    "schemaVersion": 2,
    "stageKey": "morning",
    "difficulty": "easy",
    "metadata": {"author": None},
    "blockerTypes": [{"id": -2, "file": "scooter.png"}],
    "stageId": 3,
    "name": "Chợ sớm",
    "grid": {"rows": 3, "columns": 4, "shape": "custom", "placement": {"x": 0}},
    "spawnRules": {"allowInitialMatches": False},
    "tiles": [*dishes(18, 17, 16.5), {"id": 101, "weight": 0, "file": "popper.png"}],
    "bedTypes": [{"id": 0, "destructible": False, "hp": 0}, {"id": 7, "destructible": True, "hp": 5}],
    "bedMap": [[0, 7, 0, -1], [0, 0, 0, 0], [0, 0, 0, 0]],
    "tileMap": {"file": "map.csv", "cells": [[0, 0, 101, 2], [0, -2, 0, 0], [0, 0, 0, -1]]},
    "moves": 16,
    "stars": [4000, 7000],
    "objectives": [collect(3, 14)],
}


def parse(content, key="test"):
    return parse_stage(Field(content, "test.json"), key)


def problems(content):
    with pytest.raises(ContentError) as refusal:
        parse(content)
    return refusal.value.problems


def test_a_file_with_keys_of_no_meaning_loads_and_a_void_bed_overrides_the_tile_map():
    stage = parse(FULL_FORM)
    assert stage.cells == ((0, 0, 101, -1), (0, -2, 0, 0), (0, 0, 0, -1))
    assert (stage.number, stage.title("vi"), stage.rules, stage.stars) == (3, "Chợ sớm", "classic", (4000, 7000))
    assert Game(stage, 0).leaves() == {}
    assert stage.warnings == ()


def test_the_smallest_file_gets_an_open_board_and_default_stars():
    stage = parse({key: FULL_FORM[key] for key in ("grid", "tiles", "moves", "objectives")})
    assert stage.cells == ((0,) * 4,) * 3
    assert 0 < stage.stars[0] < stage.stars[1]


def test_the_files_name_gives_the_number():
    assert parse(FULL_FORM, "stage_051").number == 51


def test_a_file_saved_on_windows_loads_the_same(tmp_path):
    path = tmp_path / "test.json"
    path.write_bytes(
        codecs.BOM_UTF8 + json.dumps(FULL_FORM, indent=1, ensure_ascii=False).replace("\n", "\r\n").encode()
    )
    assert load_stage(path) == parse(FULL_FORM)


def test_a_file_over_the_limit_is_refused(tmp_path):
    path = tmp_path / "test.json"
    path.write_text(json.dumps({**FULL_FORM, "metadata": " " * 256 * 1024}))
    with pytest.raises(ContentError, match="256 KB"):
        load_stage(path)


@pytest.mark.parametrize(
    ("changes", "field", "words"),
    [
        ({"grid": {"rows": 13, "columns": 4}}, "grid.rows", "3 to 12"),
        ({"grid": {"rows": 5, "columns": 4}}, "tileMap", "grid.rows is 5"),
        ({"bedMap": [[0] * 4] * 3 + [[0]]}, "bedMap[3]", "grid.columns is 4"),
        ({"bedMap": [[0] * 4] * 3 + [[0, 0, 0, 9]]}, "bedMap[3][3]", "not a bed id"),
        ({"tileMap": {"cells": [[0] * 4] * 3 + [[0, 0, 0, 7]]}}, "tileMap.cells[3][3]", "not a known tile id"),
        ({"tileMap": [[0] * 4] * 3 + [[0, 0, 0, -20]]}, "tileMap[3][3]", "festival"),
        ({"tiles": dishes(1, 1, 1, 1, 1, 1, 1)}, "tiles[6].id", "not a known tile id"),
        ({"tiles": dishes(1, 1, 0)}, "tiles[2].weight", "more than 0"),
        ({"tiles": dishes(1, -2, 1)}, "tiles[1].weight", "more than 0"),
        ({"tiles": dishes(1, float("nan"), 1)}, "tiles[1].weight", "must be a number"),
        ({"tiles": [*dishes(1, 1, 1), {"id": 103, "weight": 2}]}, "tiles[3].weight", "must be 0"),
        ({"tiles": dishes(1, 1, 1) + dishes(1)}, "tiles[3].id", "twice"),
        ({"tiles": dishes(1, 1)}, "tiles", "at least 3"),
        ({"tiles": dishes(1) * 5000}, "tiles", "limit"),
        ({"moves": 0}, "moves", "from 1"),
        ({"moves": None}, "moves", "missing"),
        ({"moves": True}, "moves", "whole number"),
        ({"rules": "wild"}, "rules", "classic, festival"),
        ({"stars": [5, 4]}, "stars", "lower first"),
        ({"objectives": []}, "objectives", "an objective or a scooter"),
        ({"objectives": [collect(1, 5), collect(1, 6)]}, "objectives[1]", "repeats"),
        ({"objectives": [collect(1, 0)]}, "objectives[0].target", "from 1"),
        ({"objectives": [collect(101, 1)]}, "objectives[0].tileId", "not a dish"),
        ({"objectives": [collect(5, 1)], "tiles": dishes(1, 1, 1)}, "objectives[0].tileId", "never dealt"),
        ({"objectives": [{"type": "leaf"}], "rules": "festival"}, "objectives[0].type", "no leaf"),
        ({"teach": {"topic": "swap", "move": [[0, 0], [0, 1]]}}, "teach.move", "every deal"),
        ({"teach": {"topic": "swap", "move": [0, 1]}}, "teach.move", "two cells"),
    ],
)
def test_one_mistake_gets_one_message_with_its_field(changes, field, words):
    (problem,) = problems(document(OPEN, **changes))
    assert (problem.file, problem.field) == ("test.json", field)
    assert words in problem.message


@pytest.mark.parametrize(
    ("board", "field", "words"),
    [
        ("1 1 1 \n . . . \n . . .", "tileMap", "already match"),
        ("1 1 . \n 1 1 . \n . . .", "tileMap", "already match"),
        ("1 2 3 \n 4 5 6 \n 1 2 3", "tileMap", "no deal"),
        ("# # 1 # # \n # # 1 # # \n 2 2 . 3 3 \n . . . . .", "tileMap", "no deal"),
        (". . . \n # # # \n . . .", "tileMap", "no swap could ever"),
        ("S # . . \n # . . . \n . . . .", "tileMap[0][0]", "no match could ever touch"),
        ("S . # . \n # # . . \n . . . .", "tileMap[0][0]", "no match could ever touch"),
        (". . . \n . . . \n . E .", "tileMap[2][1]", "delivered at once"),
    ],
)
def test_a_map_that_cannot_be_played_is_refused(board, field, words):
    (problem,) = problems(document(board, tiles=dishes(1, 1, 1), rules="festival"))
    assert problem.field == field
    assert words in problem.message


def test_a_lessons_partner_may_be_dealt_only_if_the_deal_cannot_match():
    board, teach = "1 1 . \n . . 1 \n . . .", {"topic": "swap", "move": [[1, 2], [0, 2]]}
    assert parse(document(board, teach=teach)).lesson.move == ((1, 2), (0, 2))
    assert [problem.field for problem in problems(document(board, teach=teach, matches=True))] == ["teach.move"]


def test_scooters_that_can_be_reached_through_others_need_no_objective():
    stage = parse(document("S S S \n S S S \n . . . \n . . .", objectives=None))
    assert stage.to_win == (("scooter", 0, 6),)


def test_every_problem_is_reported_at_once():
    found = problems(document("1 1 1 \n . . . \n . . .", moves=0, tiles=dishes(1, 0, 1), objectives=[collect(6, 1)]))
    assert {problem.field for problem in found} == {"moves", "tiles[1].weight", "objectives[0].tileId", "tileMap"}


@pytest.mark.parametrize("key", ["tilemap", "tile_map", "TileMap", "tileMpa", "tilesMap"])
def test_a_file_with_a_misspelt_optional_key_loads_without_it_and_is_told(key):
    content = {name: value for name, value in FULL_FORM.items() if name != "tileMap"}
    stage = parse(content | {key: FULL_FORM["tileMap"]})
    assert stage == parse(content)
    assert list(map(str, stage.warnings)) == [f'test.json: {key}: is ignored; did you mean "tileMap"?']


def test_a_near_miss_of_any_key_is_named():
    teach = {"topic": "pair", "move": [[0, 2], [0, 1]]}
    content = parse(FULL_FORM | {"teach": teach, "names": {"en": "Dawn", "vi": "Sớm"}}).to_json()
    content |= {"rules": "festival", "bedTypes": [{"id": 1, "destructible": True, "hp": 2}]}
    keys = [(holder, key) for holder, key in places(content) if isinstance(key, str)]
    assert len(keys) > 30
    for holder, key in keys:
        for slip in (key.upper(), key + key[-1]):
            holder[slip] = holder.pop(key)
            try:
                said = parse(content).warnings
            except ContentError as error:
                said = error.problems
            assert f'{slip}: is ignored; did you mean "{key}"?' in str(said[0])
            holder[key] = holder.pop(slip)


def test_a_name_that_cannot_be_drawn_is_kept_and_warned_of():
    stage = parse(FULL_FORM | {"name": "Phở 🍜", "names": {"en": "Noodles", "vi": "Phở", "zh": "河粉"}})
    assert (stage.name, [warning.field for warning in stage.warnings]) == ("Phở 🍜", ["name"])


@pytest.mark.parametrize(
    ("data", "instead"),
    [
        (b"\x89PNG\r\n\x1a\n\0{" * 50_000, ""),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", ""),
        (b"# my deck\n2 Ember", ""),
        (b"[1, 2]", ""),
        (b'{"name": "left-pad", "files": []}', ""),
        ((ROOT / "tests/profile/saves/version_2.json").read_bytes(), ", but a Pho Logic save"),
        ((ROOT / "assets/layouts/stage.json").read_bytes(), ", but a layout"),
    ],
    ids=["png", "jpeg", "deck", "list", "foreign", "save", "layout"],
)
def test_another_kind_of_file_gets_one_message_that_says_so(data, instead):
    with pytest.raises(ContentError) as refusal:
        parse_stage(parse_json(data, "mine", kind="stage"), "custom")
    assert str(refusal.value) == f"mine: this is not a stage file{instead}"


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-25, 205) | st.integers() | st.floats() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["id", "cells", "type"]), inner),
    max_leaves=4,
)


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.data(), ANY_JSON)
def test_any_value_in_any_place_gives_a_playable_stage_or_a_message(data, value):
    content = parse({**FULL_FORM, "teach": {"topic": "pair", "move": [[0, 2], [0, 1]]}}).to_json() | {
        "rules": "festival"
    }
    choices = list(places(content))
    holder, key = choices[data.draw(st.integers(0, len(choices) - 1))]
    holder[key] = value
    try:
        assert Game(parse(content), 0).legal_moves()
    except ContentError as error:
        assert all(problem.field for problem in error.problems)
