"""Plays or tests Pho Logic from a bare clone, setting up all that it needs in .venv.

python3 run.py play [--port N] [--no-open]   build the site, serve it and open the browser
python3 run.py play --online                 the same, with a server for online duels
python3 run.py test                          every check, and the tests that are quick, in Chromium too
python3 run.py test --full                   the slow ones as well: WebKit, Firefox, a cluster of servers, installs
python3 run.py test PYTEST_ARGUMENTS...      only those tests
python3 run.py install                       only the set-up, after which .venv has `pho-logic`
"""

from __future__ import annotations

import hashlib
import os
import subprocess
import sys
import sysconfig
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
# Without the preference, pip would compile a library whose newest release has dropped this platform's wheel.
PIP_INSTALL = ("pip", "install", "--prefer-binary", "--disable-pip-version-check")
OLDEST_PYTHON = (3, 11)
PLATFORMS_WITHOUT_WHEELS = {"win-arm64": "for Windows on ARM", "win32": "32-bit"}

# The wheel in Pyodide's own distribution is a pre-release of 2.5.6, so the game must not need anything newer than this.
OLDEST_PYGAME = "2.5.5"
NEWEST_PYTHON_FOR_OLDEST_PYGAME = (3, 13)
TOUR_OF_THE_SCREENS = ("tests/screens/test_pictures.py", "-k", "phone or desktop")
MOST_TEST_PROCESSES = 4
# Each with the module that says which of their programs is missing.
TESTS_THAT_NEED_PROGRAMS = {
    "the server's cluster tests": "game.tools.support.cluster",
    "a play in another browser engine": "game.tools.browser.engines",
}


def say(text: str) -> None:
    print(f"\n== {text}", file=sys.stderr, flush=True)


def succeeds(*command: str | Path, **variables: str) -> bool:
    return subprocess.run(command, cwd=ROOT, env={**os.environ, **variables}).returncode == 0


def module(*arguments: str | Path, **variables: str) -> bool:
    return succeeds(PYTHON, "-m", *arguments, **variables)


def install(extras: str) -> None:
    """Does nothing when this pyproject.toml has been installed from this folder before."""
    digest = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()[:16]
    stamp = VENV / f"installed-{digest}{extras}"
    if stamp.exists() and PYTHON.exists():
        return
    if kind := PLATFORMS_WITHOUT_WHEELS.get(sysconfig.get_platform()):
        sys.exit(
            f"This Python is {kind}, and some of the libraries are not. Get python.org's "
            '"Windows installer (64-bit)", which also runs on ARM under Windows 11, and start run.py with that Python.'
        )
    say("Installing into .venv")
    if not (PYTHON.exists() or succeeds(sys.executable, "-m", "venv", "--clear", "--without-pip", VENV)):
        sys.exit("The virtual environment could not be made.")
    if not (any(PROGRAMS.glob("pip*")) or module("ensurepip")):
        sys.exit("This Python has no ensurepip. On Debian and Ubuntu, install the package python3-venv.")
    # pip is silent while it compiles and while the build hook bakes, so both are left until they are needed.
    lazily = [] if sys.dont_write_bytecode else ["--no-compile"]
    if not module(*PIP_INSTALL, *lazily, "--editable", f".{extras}", HATCH_BUILD_NO_HOOKS="true"):
        sys.exit("The install failed, for the reason above.")
    stamp.touch()


def play(arguments: list[str]) -> bool:
    install("[server]" if "--online" in arguments else "")
    say("Building the site")
    return module("game", "serve", *arguments)


def set_up(_: list[str]) -> bool:
    install("[server,test]")
    if not module("game", "bake"):
        sys.exit("The bake failed, for the reason above.")
    return True


def test(arguments: list[str]) -> bool:
    set_up(arguments)
    full, chosen = "--full" in arguments, [argument for argument in arguments if argument != "--full"]
    failed = ([] if module("pytest", *chosen) else ["the chosen tests"]) if chosen else check_everything(full)
    if not arguments:
        say("Left out: the slow tests. `run.py test --full` has them too.")
    elif not chosen:
        for tests, check in TESTS_THAT_NEED_PROGRAMS.items():
            if not module(check):
                say(f"Left out: {tests}, for the reason above.")
    say(f"Failed: {', '.join(failed)}" if failed else "Everything that ran passed.")
    return not failed


def check_everything(full: bool) -> list[str]:
    """Returns the names of what failed."""
    say("Linting, and building the site")
    with tempfile.TemporaryDirectory() as site, ThreadPoolExecutor() as pool:
        # Chromium and the runtime are fetched out here, where their progress shows.
        built = pool.submit(lambda: module("game.tools.browser") and module("game", "build", "--out", site))
        passed = {
            "ruff check": module("ruff", "check"),
            "ruff format": module("ruff", "format", "--check"),
            "mypy": module("mypy"),
            "import-linter": succeeds(PROGRAMS / "lint-imports", "--no-logo"),
        }
        variables = oldest_pygame()
        passed["the build"] = built.result()
        if full and variables:
            say("A tour of the screens on the newest pygame-ce")
            passed["the newest pygame-ce"] = pytest(*TOUR_OF_THE_SCREENS)
        if built.result():
            say("Every test" if full else "The quick tests")
            if not (os.environ.get("PHO_LOGIC_SITE") or os.environ.get("PYGBAG_CDN")):
                variables["PHO_LOGIC_SITE"] = site
            passed["the tests"] = pytest("--durations=10", "-m", "" if full else "not slow", **variables)
    return [name for name in passed if not passed[name]]


def pytest(*arguments: str, **variables: str) -> bool:
    processes = min(os.cpu_count() or 1, MOST_TEST_PROCESSES)
    return module("pytest", "--quiet", f"--numprocesses={processes}", "--dist=worksteal", *arguments, **variables)


def oldest_pygame() -> dict[str, str]:
    """The variables that put it in the newest one's place."""
    if sys.version_info[:2] > NEWEST_PYTHON_FOR_OLDEST_PYGAME:
        say(f"Left out: pygame-ce {OLDEST_PYGAME}, which is older than this Python.")
        return {}
    folder = VENV / f"pygame-ce-{OLDEST_PYGAME}"
    if not (folder.is_dir() or module(*PIP_INSTALL, "--target", folder, f"pygame-ce=={OLDEST_PYGAME}")):
        sys.exit("The install failed, for the reason above.")
    return {"PYTHONPATH": str(folder)}


def main() -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Pho Logic needs Python 3.11 or newer, and this is " + sys.version.split()[0])
    name, *arguments = sys.argv[1:] or [""]
    command = {"play": play, "test": test, "install": set_up}.get(name)
    if command is None:
        print(__doc__)
        return 0 if name in ("-h", "--help") else 2
    try:
        return 0 if command(arguments) else 1
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
