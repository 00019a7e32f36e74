import zipfile

import pytest
from typer.testing import CliRunner

from game.tools.cli import app
from game.tools.site.output import RECEIPT, write_folder, write_zip
from game.tools.support.errors import ToolError
from game.tools.support.files import read_files, write_files

FIRST = {"index.html": b"first", "music/menu.1.ogg": b"old", "shared.js": b"same"}
SECOND = {"index.html": b"second", "scenery/menu.2.jpg": b"new", "shared.js": b"same"}


def test_a_second_build_replaces_the_first_and_keeps_what_the_user_added(tmp_path):
    write_folder(tmp_path, FIRST)
    write_files(tmp_path, {"CNAME": b"example.org"})

    write_folder(tmp_path, SECOND)

    files = read_files(tmp_path)
    assert files.pop(RECEIPT).decode().split() == sorted(SECOND)
    assert files == SECOND | {"CNAME": b"example.org"}
    assert not (tmp_path / "music").exists()


def test_a_folder_that_is_not_our_site_is_left_alone(tmp_path):
    write_files(tmp_path, {"index.html": b"my blog"})
    with pytest.raises(ToolError, match="not a Pho Logic site"):
        write_folder(tmp_path, FIRST)
    assert read_files(tmp_path) == {"index.html": b"my blog"}


def test_an_empty_git_checkout_takes_the_site(tmp_path):
    write_files(tmp_path, {".git/HEAD": b"ref"})
    write_folder(tmp_path, FIRST)
    assert (tmp_path / "index.html").read_bytes() == b"first"
    assert (tmp_path / ".git/HEAD").exists()


def test_an_edited_receipt_deletes_nothing_outside_the_site(tmp_path):
    write_files(
        tmp_path,
        {"notes.txt": b"mine", f"site/{RECEIPT}": b"\xef\xbb\xbfold.js\r\n../notes.txt\r\n", "site/old.js": b""},
    )
    write_folder(tmp_path / "site", FIRST)
    assert (tmp_path / "notes.txt").exists()
    assert not (tmp_path / "site/old.js").exists()


def test_a_zip_replaces_only_an_earlier_one_of_ours(tmp_path):
    write_zip(tmp_path / "site.zip", FIRST)
    write_zip(tmp_path / "site.zip", SECOND)
    assert zipfile.Path(tmp_path / "site.zip", "index.html").read_bytes() == b"second"

    (tmp_path / "photos.zip").write_bytes(b"mine")
    with pytest.raises(ToolError, match="is not a Pho Logic site"):
        write_zip(tmp_path / "photos.zip", FIRST)
    assert (tmp_path / "photos.zip").read_bytes() == b"mine"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("build --out .", "not a Pho Logic site"),
        ("build --out notes.txt", "is a file"),
        ("build --cdn cdn.example", "--cdn must be"),
        ("build --runtime bundled --cdn https://cdn.example/", "--cdn is for --runtime pygbag"),
        ("build --server-url duels.example.org", "--server-url must be"),
        ("build --feedback-url javascript:alert(1)", "--feedback-url must be"),
        ("play 999", "There is no stage 999"),
        ("play missing.json", "missing.json"),
    ],
)
def test_a_mistake_is_named_before_anything_is_built(arguments, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_files(tmp_path, {"notes.txt": b"mine"})
    result = CliRunner().invoke(app, arguments.split(), catch_exceptions=False)
    assert result.exit_code == 1
    assert cause in result.stderr
    assert read_files(tmp_path) == {"notes.txt": b"mine"}
