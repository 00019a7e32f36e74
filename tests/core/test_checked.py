import pickle

import pytest

from game.core.checked import MAX_BYTES, ContentError, ContentWarning, Field, parse_json, read_json
from game.core.phrases import Phrase


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_reads_the_same_however_notepad_saved_it(encoding):
    assert parse_json('{\r\n"name": "Phở"\r\n}\r\n'.encode(encoding), "a.json").value == {"name": "Phở"}


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ('{"name": "Cà phê"}'.encode("cp1252"), "a.json: is not UTF-8 text"),
        (b'{\n"moves": 3,\n}', "a.json: line "),
        (b"", "is not JSON"),
        (b"[" * 100_000, "nested too deeply"),
        (b"9" * 5000, "too long"),
        (b" " * (MAX_BYTES + 1), "over the limit of 256 KB"),
    ],
    ids=["ansi", "trailing comma", "empty", "deep", "long number", "large"],
)
def test_what_cannot_be_read_names_its_cause(data, message):
    with pytest.raises(ContentError, match=message):
        parse_json(data, "a.json")


@pytest.mark.parametrize(
    ("text", "slip", "line", "column"),
    [
        (" \n", "empty", 2, 1),
        ('{\n "a": 1, // easy\n "b": 2}', "comment", 2, 10),
        ('/* mine */ {"a": 1}', "comment", 1, 1),
        ('{"a": 1 # one\n}', "comment", 1, 9),
        ('{\r\n "a": 1,\r\n}', "trailing_comma", 2, 8),
        ('{"a": ",]", "b": [1, 2, ]}', "trailing_comma", 1, 23),
        ('{"a": 1\n "b": 2}', "no_comma", 1, 8),
        ('{"a": [[0, 0]\n [0, 0]]}', "no_comma", 1, 14),
        ('{"a": "“Phở”"\n "b": 2}', "no_comma", 1, 14),
        ('{"a": [1,, 2]}', "extra_comma", 1, 10),
        ("{'a': 1}", "single_quotes", 1, 2),
        ("{“a”: 1}", "curly_quotes", 1, 2),
        ('{"a": "Phở”,\n"b": 1}', "curly_quotes", 1, 11),
        ("{a: 1}", "unquoted", 1, 2),
        ('{"a": festival}', "unquoted", 1, 7),
        ('{"a": True}', "capitals", 1, 7),
        ('{"a" = 1}', "no_colon", 1, 6),
        ('{"a": }', "no_value", 1, 7),
        ('{"a": "Phở,\n"b": 1}', "open_text", 1, 12),
        ('{"a": "The "best" one"}', "inner_quote", 1, 13),
        ('{"a": "C:\\stages"}', "backslash", 1, 10),
        ('{"a":\N{NO-BREAK SPACE}1}', "invisible", 1, 6),
        ('{"a": 1,5}', "decimal_comma", 1, 8),
        ('{"a": 05}', "number", 1, 8),
        ('{"a": .5}', "number", 1, 7),
        ('{"a": [1, 2}', "bracket", 1, 12),
        ('{"a": [1, 2]\n', "unclosed", 2, 1),
        ('{"a": 1}}', "after_the_end", 1, 9),
        ('"a": 1}', "no_brace", 1, 1),
        ('```json\n{"a": 1}\n```', "fence", 1, 1),
        ("{\\rtf1\\ansi", "rich_text", 1, 2),
    ],
)
def test_a_slip_of_hand_editing_is_named_at_its_place(text, slip, line, column):
    with pytest.raises(ContentError) as refusal:
        parse_json(text.encode(), "a.json", kind="stage")
    advice = Phrase(f"slip.{slip}")
    assert str(refusal.value) == f"a.json: line {line}, column {column}: is not JSON: {advice}"


def test_a_key_written_twice_is_a_warning_and_the_last_counts():
    document = parse_json(b'{"grid": {"rows": 3, "rows": 4}}', "a.json")
    assert document["grid"]["rows"].integer() == 4
    assert [(each.field, each.message.key) for each in document.warnings()] == [("grid.rows", "repeated_key")]


def test_any_file_read_from_disk_warns_of_a_near_miss(tmp_path):
    (tmp_path / "a.json").write_text('{"volume": 1, "pich": 2, "author": "Na"}')
    document = read_json(tmp_path / "a.json")
    assert [document[key].number(default=0) for key in ("volume", "pitch")] == [1, 0]
    with pytest.warns(ContentWarning, match=r'^a\.json: pich: is ignored; did you mean "pitch"\?$'):
        document.raise_problems()


def test_reading_stops_once_there_are_too_many_problems_to_be_of_use():
    with pytest.raises(ContentError, match=r"and at least 970 more$"):
        [item.text() for item in Field([0] * 5000, "a.json").items()]


def test_a_problem_survives_the_trip_to_another_process():
    with pytest.raises(ContentError) as refusal:
        parse_json(b"{,}", "a.json")
    (problem,) = pickle.loads(pickle.dumps(refusal.value)).problems
    assert (problem, problem.message.key) == (refusal.value.problems[0], "not_json")


def test_a_long_or_unprintable_key_or_value_is_shown_on_one_short_line():
    document = Field({"a\n" * 999: "phở\ud800" * 999, "b": "phở"}, "a.json")
    for field in document.entries().values():
        field.flag()
    odd, plain = map(str, document.problems)
    assert odd.isprintable() and len(odd) < 300
    assert plain == 'a.json: b: must be true or false, not "phở"'


def test_a_missing_file_is_a_problem_like_any_other(tmp_path):
    with pytest.raises(ContentError, match=r"gone\.json: cannot be read"):
        read_json(tmp_path / "gone.json")


def test_every_problem_is_gathered_and_a_bad_parent_explains_its_children():
    document = Field({"moves": True, "grid": 7, "tiles": [{"weight": float("nan")}], "name": "\ud800"}, "a.json")
    document["moves"].integer(1)
    document["grid"]["rows"].integer()
    document["grid"]["columns"].integer()
    document["tiles"].items()[0]["weight"].number(0)
    document["name"].text()
    assert [problem.field for problem in document.problems] == ["moves", "grid", "tiles[0].weight", "name"]
