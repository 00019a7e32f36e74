"""Nobody needs a compiler: every requirement has a wheel for every supported Python and platform."""

import itertools
import subprocess
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor

import pytest

from game.core.paths import ROOT

PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
HOOK = PYPROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["hooks"]["custom"]["dependencies"]
GAME = [*PYPROJECT["build-system"]["requires"], *HOOK, *PYPROJECT["project"]["dependencies"]]
EXTRAS = [name for extra in PYPROJECT["project"]["optional-dependencies"].values() for name in extra]
PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
PLATFORMS = (
    "x86_64-pc-windows-msvc",
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
)
AT_ONCE = 4  # a resolution mostly waits for the registry


def targets():
    for python, platform in itertools.product(PYTHONS, PLATFORMS):
        if python == "3.15" and "linux" in platform:  # where orjson's wheels need a newer glibc
            yield GAME, python, platform
            yield GAME + EXTRAS, python, platform.replace("2_28", "2_39")
        else:
            yield GAME + EXTRAS, python, platform


def problem(requirements, python, platform):
    options = ["--only-binary=:all:", "--system-certs", f"--python-version={python}", f"--python-platform={platform}"]
    command = [sys.executable, "-m", "uv", "pip", "compile", "--quiet", *options, "-"]
    done = subprocess.run(command, input="\n".join(requirements), capture_output=True, encoding="utf-8")
    return f"Python {python} on {platform}: {done.stderr}" if done.returncode else ""


@pytest.mark.slow
def test_everything_installs_from_wheels():
    with ThreadPoolExecutor(AT_ONCE) as pool:
        problems = list(filter(None, pool.map(lambda target: problem(*target), targets())))
    assert not problems, "\n".join(problems)


def test_the_build_hook_bakes_with_the_versions_that_are_installed():
    """Otherwise what pip baked would be baked again at the first start."""
    assert set(HOOK) <= set(PYPROJECT["project"]["dependencies"])
