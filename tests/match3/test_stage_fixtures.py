"""Mistakes in the parts of a stage file that describe the journey's mechanics."""

import pytest

from game.core.checked import ContentError, Field
from game.match3.stage_file import parse_stage
from tests.match3.boards import dishes, document

REST = "\n . . . . . \n . . . . . \n . . . . ."
OPEN, BOSS = ". . . . . \n . . . . .", "X X . . . \n X X . . ."
RAT = {"kind": "rat", "health": 9}


def parse(top, **keys):
    made = document(top + REST, **{"rules": "festival", "tiles": dishes(1, 1, 1, 1), **keys})
    return parse_stage(Field(made, "test.json"), "test")


def problems(top, **keys):
    with pytest.raises(ContentError) as error:
        parse(top, **keys)
    return error.value.problems


@pytest.mark.parametrize(
    ("top", "keys", "field", "words"),
    [
        (OPEN, {"nets": [[0, 9]]}, "nets[0]", "not a cell of the board"),
        (OPEN, {"nets": [[0, 0], [0, 0]]}, "nets[1]", "twice"),
        (OPEN, {"nets": [3]}, "nets[0]", "a row and a column"),
        (OPEN, {"nets": [[0, "a"]]}, "nets[0][1]", "number"),
        ("x . . . .", {"nets": [[0, 0]]}, "nets[0]", "a dish or a special"),
        (OPEN, {"currents": [[[0, 0]]]}, "currents[0]", "two cells"),
        (OPEN, {"currents": [[[0, 0], [1, 1]]]}, "currents[0][1]", "not beside"),
        (OPEN, {"currents": [[[0, 0], [0, 1]], [[1, 1], [0, 1]]]}, "currents[1][1]", "twice"),
        ("C . . . .", {"currents": [[[0, 0], [0, 1]]]}, "currents[0][0]", "cart"),
        (OPEN, {"doors": [[0, 7]]}, "doors[0]", "no column 7"),
        (OPEN, {"doors": [[0, 1], [0, 2]]}, "doors[1]", "already has"),
        (OPEN, {"doors": [[0, 1], [1, 0]]}, "doors[1]", "circle"),
        (OPEN, {"doors": [[2, 2]]}, "doors[0]", "circle"),
        ("U . . . .", {"trails": []}, "trails", "no trail begins"),
        ("U . . . .", {"trails": [[[0, 0], [0, 1]], [[1, 0], [1, 1]]]}, "trails", "no buffalo"),
        (BOSS, {"boss": RAT | {"kind": "dog"}}, "boss.kind", "moth"),
        (BOSS, {"boss": RAT | {"health": 0}}, "boss.health", "1"),
        (BOSS, {"boss": RAT | {"every": 99}}, "boss.every", "20"),
        ("X X . X X \n X X . X X", {"boss": RAT}, "tileMap[0][3]", "one boss"),
        ("O O . . . \n O . . . .", {}, "tileMap[0][0]", "2×2"),
        ("f . . . .", {}, "tileMap[0][0]", "never dealt"),
        ("a # . . . \n # . . . .", {}, "tileMap[0][0]", "no tile could ever"),
        ("C . . . .", {"leaves": "1 . . . ." + REST}, "tileMap[0][0]", "could never be cleared"),
        ("E . . . . \n C . . . .", {}, "tileMap[0][0]", "delivered at once"),
        (OPEN, {"objectives": [{"type": "net"}]}, "objectives[0].type", "net"),
        (OPEN, {"objectives": [{"type": "door"}], "doors": [[0, 1]]}, "objectives[0].type", "collect"),
    ],
)
def test_one_mistake_gets_one_message_with_its_field(top, keys, field, words):
    (problem,) = problems(top, **keys)
    assert problem.field == field
    assert words in problem.message


def test_every_mistake_is_told_at_once():
    found = problems(BOSS, nets=[[9, 9]], currents=[[]], doors=[[1]], boss={"kind": "rat"}, moves=0)
    assert [problem.field for problem in found] == ["nets[0]", "currents[0]", "doors[0]", "boss.health", "moves"]


@pytest.mark.parametrize(("keys", "field"), [({"rules": "classic", "nets": "fish"}, "nets"), ({"boss": RAT}, "boss")])
def test_a_key_that_cannot_matter_is_only_a_warning_as_it_was_before_it_meant_anything(keys, field):
    stage = parse(OPEN, **keys)
    assert [warning.field for warning in stage.warnings] == [field]
    assert stage == parse(OPEN, rules=stage.rules)


def test_an_authors_own_notes_are_not_taken_for_nets():
    assert not parse(OPEN, notes="for the wharf").warnings
