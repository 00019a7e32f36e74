"""Plays in WebKit and in Firefox, through WebDriver. Playwright drives only builds of its own, which CI cannot fetch.

`python -m game.tools.browser.engines` says what this machine lacks for them.
"""

import contextlib
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from selenium import webdriver
from selenium.common.exceptions import TimeoutException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.support.wait import WebDriverWait

from game.tools.browser.driver import (
    PATIENCE_SECONDS,
    SETTLED,
    Cell,
    GameError,
    Point,
    Snapshot,
    cell_centre,
    settled_snapshot,
    widget_centre,
)
from game.tools.support.errors import ToolError
from game.tools.support.ports import reserve_port

WINDOW = (500, 800)


def _mini_browser() -> str | None:
    places = ("lib/*/webkit2gtk-*/MiniBrowser", "libexec/webkit2gtk-*/MiniBrowser")
    return next((str(path) for place in places for path in Path("/usr").glob(place)), None)


def _firefox() -> str | None:
    return shutil.which("firefox-esr") or shutil.which("firefox")


@contextlib.contextmanager
def _virtual_display() -> Iterator[str]:
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24"], stdout=subprocess.PIPE) as xvfb:
        try:
            assert xvfb.stdout
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()


@contextlib.contextmanager
def _start_webkit() -> Iterator[WebDriver]:
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(_mini_browser())
    options.add_argument("--automation")
    with _virtual_display() as display:
        environment = os.environ | {"DISPLAY": display, "GDK_BACKEND": "x11"}
        service = webdriver.WebKitGTKService(port=reserve_port(), env=environment)
        with webdriver.WebKitGTK(options, service) as browser:
            yield browser


def _start_firefox() -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location = str(_firefox())
    options.add_argument("-headless")
    # Given no path, Selenium would go and download a driver.
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver"), port=reserve_port()))


class Engine(NamedTuple):
    start: Callable[[], contextlib.AbstractContextManager[WebDriver]]
    programs: dict[str, str | None]
    advice: str


ENGINES = {
    "WebKit": Engine(
        _start_webkit,
        {
            "WebKitWebDriver": shutil.which("WebKitWebDriver"),
            "MiniBrowser": _mini_browser(),
            "Xvfb": shutil.which("Xvfb"),
        },
        "It runs on Linux only. On Debian: webkit2gtk-driver, xvfb, gstreamer1.0-plugins-good.",
    ),
    "Firefox": Engine(
        _start_firefox,
        {"firefox": _firefox(), "geckodriver": shutil.which("geckodriver")},
        "On Debian: firefox-esr, and geckodriver from Mozilla or conda-forge.",
    ),
}


def missing_for(name: str) -> str:
    """A sentence, or "" when that engine can be played."""
    missing = [program for program, path in ENGINES[name].programs.items() if not path]
    return f"{name} cannot be played ({', '.join(missing)} not found). {ENGINES[name].advice}" if missing else ""


class EngineDriver:
    """The part of `Driver` that a short play needs, by mouse."""

    def __init__(self, browser: WebDriver) -> None:
        self.browser = browser

    def wait_for(self, screen: str | None = None) -> Snapshot:
        """The first snapshot of that screen, or of any, that is not busy."""
        wait = WebDriverWait(self.browser, PATIENCE_SECONDS, poll_frequency=0.1)
        try:
            result = wait.until(lambda _: self.browser.execute_script(f"return ({SETTLED})(arguments)", screen, False))
        except TimeoutException:
            shown = self.browser.execute_script("return window.phoLogic?.snapshot?.()")
            raise GameError(f"Waited for {screen=}. The game shows {shown}") from None
        return settled_snapshot(result)

    def tap(self, widget_id: str) -> None:
        self._press(widget_centre(self.wait_for(), widget_id))

    def swipe(self, *cells: Cell) -> None:
        now = self.wait_for()
        self._press(*(cell_centre(now, cell) for cell in cells))

    def _press(self, start: Point, *way: Point) -> None:
        actions = ActionBuilder(self.browser, duration=0)
        mouse = actions.pointer_action
        mouse.move_to_location(*map(round, start)).pointer_down()
        for point in way:
            mouse.move_to_location(*map(round, point))
        mouse.pointer_up()
        actions.perform()


@contextlib.contextmanager
def playing_in(name: str) -> Iterator[EngineDriver]:
    if missing := missing_for(name):
        raise ToolError(missing)
    with ENGINES[name].start() as browser:
        browser.set_window_size(*WINDOW)
        browser.set_script_timeout(PATIENCE_SECONDS)
        yield EngineDriver(browser)


if __name__ == "__main__":
    sys.exit("\n".join(filter(None, map(missing_for, ENGINES))) or None)
