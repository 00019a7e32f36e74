"""`pygbag --build .`, with no flags, in a checkout that has been worked in."""

import re
import shutil
import subprocess
import sys

import pytest

from game.core.paths import ROOT
from game.tools.bake.runner import bake_changed
from game.tools.site.assemble import page_config
from game.tools.site.pack import ARCHIVE, pack
from game.tools.support.files import read_files, unzipped, write_files

CLUTTER = [
    ".venv/lib/python3.11/site-packages/numpy/core/tests/data/sample.wav",
    ".ruff_cache/0.17.0/123",
    ".hypothesis/examples/abc/def",
    "env/lib/python3.13/site-packages/pip/__init__.py",
    "env/bin/activate",
    "game/ui/__pycache__/stale.cpython-311.pyc",
    "site/music/menu.0123456789.mp3",
    "site-itch/music/menu.0123456789.mp3",
    "screenshots/menu.png",
    "site.zip",
]
WITHOUT_NETWORK = """
import runpy, sys
def refuse(event, arguments):
    if event in ("socket.getaddrinfo", "urllib.Request"):
        raise SystemExit(f"The build asked for {arguments[0]}")
sys.addaudithook(refuse)
runpy.run_module("pygbag", run_name="__main__", alter_sys=True)
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    bake_changed(ROOT, print)
    checkout = tmp_path_factory.mktemp("plain") / "pho-logic"
    shutil.copytree(ROOT, checkout, ignore=shutil.ignore_patterns(".git", ".venv", ".*_cache", "build", "__pycache__"))
    write_files(checkout, dict.fromkeys(CLUTTER, b""))
    subprocess.run([sys.executable, "-c", WITHOUT_NETWORK, "--build", "."], cwd=checkout, check=True)
    return read_files(checkout / "build/web")


def test_the_archive_holds_the_whole_game_and_nothing_else(site):
    game = read_files(ROOT, "main.py", "run.py", "game/**/*.py", "stages/*", "assets/**/*")
    never = ("game/tools/", "game/server/", "game/__main__.py", "assets/art/", "assets/sound/")
    assert unzipped(site[ARCHIVE]).keys() == {f"assets/{name}" for name in game if not name.startswith(never)}


def test_the_site_has_the_files_that_the_page_fetches_later(site):
    assert read_files(ROOT / "static").items() <= site.items()
    assert {"sounds/index.json", "music/menu.ogg", "scenery/menu.jpg", "licences.txt"} <= site.keys()


def test_the_page_is_ours_with_every_slot_filled(site):
    page = site["index.html"].decode()
    assert not re.findall(r"\{\{[\w.]+\}\}", page)
    assert page_config(page)["archive"] == ARCHIVE
    assert page_config(page)["cdn"].endswith("/0.9.3/")


def test_the_build_command_packs_the_same(site):
    packed = pack()
    assert unzipped(packed[ARCHIVE]).keys() == unzipped(site[ARCHIVE]).keys() - {"assets/run.py"}
    assert packed["index.html"] == site["index.html"]
