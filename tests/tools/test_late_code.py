"""What a built site leaves out of its first download."""

import subprocess
import sys
from zipimport import zipimporter

import pytest

from game.core.paths import ROOT
from game.host import late_code
from game.tools.runtime.late import HOME, late_files
from game.tools.support.files import read_files, zipped

GAME = {
    "main.py": b"from game.app import run",
    "game/__init__.py": b"",
    "game/app.py": b"""
if TYPE_CHECKING:
    import game.run.content
def run():
    from game import shared
    from game.screens.run.entrance import RunEntrance
""",
    "game/shared.py": b"",
    "game/run/content.py": b"",
    "game/screens/run/entrance.py": b"import game.shared, game.run.content",
    "assets/run/charms.json": b"",
    "assets/cards/formats.json": b"",
}


def test_only_what_is_reached_through_an_entrance_alone_is_late():
    late = late_files({HOME + name: data for name, data in GAME.items()})
    assert late == {
        HOME + name for name in ("game/run/content.py", "game/screens/run/entrance.py", "assets/run/charms.json")
    }


def test_the_card_game_and_the_night_run_are_late_and_the_start_imports_none_of_it():
    files = read_files(ROOT, "main.py", "game/**/*.py", "assets/run/*", "assets/cards/*")
    late = {name.removeprefix(HOME) for name in late_files({HOME + name: data for name, data in files.items()})}
    assert {"game/cards/duel.py", "game/run/run.py", "assets/run/charms.json", "assets/cards/formats.json"} <= late
    listing = "import sys, game.app, game.host.browser; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", listing], cwd=ROOT, capture_output=True, text=True, check=True)
    assert late & {f"{name.replace('.', '/')}.py" for name in modules.stdout.split()} == set()


def test_a_damaged_download_leaves_the_code_missing_and_a_good_one_brings_it(tmp_path, monkeypatch):
    home, archive = tmp_path / HOME, tmp_path / "download"
    home.mkdir()
    (home / late_code.MARKER).touch()
    monkeypatch.setattr(late_code, "ROOT", home)
    archive.write_bytes(b"<!doctype html>")
    with pytest.raises(OSError, match="damaged"):
        list(late_code.unpack(archive))
    assert late_code.is_missing()
    archive.write_bytes(zipped({late_code.SOLID: zipped({f"{HOME}game/late.py": b"1"})}))
    list(late_code.unpack(archive))
    assert (late_code.is_missing(), (home / "game/late.py").read_bytes()) == (False, b"1")


def test_unpacking_forgets_the_folders_listings_without_asking_importlib(tmp_path, monkeypatch):
    (tmp_path / "library.zip").write_bytes(zipped({"old.py": b""}))
    library = zipimporter(str(tmp_path / "library.zip"))
    monkeypatch.setattr("importlib.invalidate_caches", lambda: pytest.fail("It downloads the spare library."))
    monkeypatch.setattr(sys, "path_importer_cache", {library.archive: library, str(tmp_path): None})
    monkeypatch.setattr(late_code, "ROOT", tmp_path)
    (tmp_path / late_code.MARKER).touch()
    (archive := tmp_path / "download").write_bytes(zipped({late_code.SOLID: zipped({})}))
    list(late_code.unpack(archive))
    assert sys.path_importer_cache == {library.archive: library}
