import pytest

from game.core.checked import MAX_BYTES, ContentError, Field, parse_json, read_json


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
