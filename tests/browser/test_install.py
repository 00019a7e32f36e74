"""The commands work outside the checkout, installed from a wheel or from a git URL."""

import os
import re
import shutil
import site
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from game.core.paths import ROOT
from game.tools.support.files import read_files, unzipped

pytestmark = pytest.mark.slow
PIP = ("-m", "pip", "--quiet", "--disable-pip-version-check")
OFFLINE = ("--no-deps", "--no-build-isolation", "--no-index")
# The window is asked to close as soon as the game has shown a frame in it.
PLAY_ONE_FRAME = """
import pygame
from game.host.desktop import DesktopHost
from game.tools.cli import main
def present(host, scene):
    print(host.snapshot.get("screen"))
    pygame.event.post(pygame.event.Event(pygame.QUIT))
DesktopHost.present = present
main()
"""


def run(*command, cwd, **variables):
    done = subprocess.run(command, cwd=cwd, env=os.environ | variables, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as one commit, which holds nothing baked."""
    folder = tmp_path_factory.mktemp("source") / "pho-logic"
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".git", ".venv", ".*_cache", "__pycache__"))
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false")
    for command in (["init"], ["add", "--all"], ["commit", "--no-verify", "--message=Test"], ["clean", "-fdx"]):
        run(*git, *command, cwd=folder)
    return folder


def install(source, folder):
    """Installs into a new environment, which borrows the libraries of this one. Returns its folder of programs."""
    venv.create(folder, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", vars={"base": str(folder)})
    Path(paths["purelib"], "libraries.pth").write_text("\n".join(site.getsitepackages()), encoding="locale")
    programs = Path(paths["scripts"])
    run(programs / "python", *PIP, "install", *OFFLINE, "--ignore-installed", source, cwd=folder)
    assert run(programs / "python", "-c", "import game; print(game.__file__)", cwd=folder).startswith(str(folder))
    return programs


def test_installed_from_a_wheel_it_serves_a_game_that_plays(repository, tmp_path, new_game):
    run(sys.executable, *PIP, "wheel", *OFFLINE, repository, cwd=tmp_path)
    programs = install(next(tmp_path.glob("*.whl")), tmp_path / "environment")

    command = [programs / "pho-logic", "serve", "--port", "0", "--no-open"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:(\d+)/", server.stdout.readline())
            game = new_game(reduced_motion=True)
            game.open(url[0] + "#stage=1")
            assert game.wait_for("stage")["board"]["cells"]
            game.page.close()

            second = subprocess.run([*command, "--port", url[1]], cwd=tmp_path, capture_output=True, text=True)
            assert second.returncode == 1
            assert f"Port {url[1]} cannot be used" in second.stderr
        finally:
            server.terminate()


def test_installed_from_a_git_url_it_builds_and_plays_on_the_desktop(repository, tmp_path):
    programs = install(f"git+{repository.as_uri()}", tmp_path / "environment")

    run(programs / "pho-logic", "build", "--runtime", "pygbag", "--zip", cwd=tmp_path)
    built = read_files(tmp_path / "site")
    assert unzipped((tmp_path / "site.zip").read_bytes()) == built
    (archive,) = (data for name, data in built.items() if name.endswith(".apk"))
    assert {"assets/main.py", "assets/game/app.py", "assets/stages/stage_001.json"} <= unzipped(archive).keys()

    desktop = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PHO_LOGIC_DATA": str(tmp_path / "save")}
    assert "stage" in run(programs / "python", "-c", PLAY_ONE_FRAME, "play", "1", cwd=tmp_path, **desktop).split()
