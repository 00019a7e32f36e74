"""Finds a Chromium, or has Playwright install its own, and starts it."""

import contextlib
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, Error, Playwright, sync_playwright

from game.tools.support.console import say
from game.tools.support.errors import ToolError

# The headless shell is the same browser without its windows, and starts for less.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
# With no GPU, so that every machine paints alike, but with an imitation of WebGL for the GPU painter.
FLAGS = (
    "--disable-gpu",
    "--enable-unsafe-swiftshader",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
)
PHONE = (390, 844)


def find_chromium(playwright: Playwright) -> str:
    if chosen := os.environ.get("PHO_LOGIC_CHROMIUM"):
        if found := shutil.which(chosen):
            return found
        raise ToolError(f"PHO_LOGIC_CHROMIUM names {chosen}, which is not a program.")
    own = playwright.chromium.executable_path
    if found := next(filter(None, map(shutil.which, (*NAMES, own))), None):
        return found
    say("No Chromium was found, so Playwright is installing its own.")
    install = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
    # Node.js downloads it, and unless asked knows only its own root certificates.
    subprocess.run(install, env={"NODE_USE_SYSTEM_CA": "1", **os.environ}, stdout=2, check=False)
    if not Path(own).is_file():
        raise ToolError("Chromium could not be installed. Put it on PATH, or name it in PHO_LOGIC_CHROMIUM.")
    return own


@contextlib.contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        program = find_chromium(playwright)
        try:
            browser = playwright.chromium.launch(executable_path=program, args=FLAGS)
        except Error as error:
            raise ToolError(f"{program} did not start: {error.message}") from error
        with contextlib.closing(browser):
            yield browser


def new_player(
    browser: Browser,
    viewport: tuple[int, int] = PHONE,
    *,
    touch: bool = True,
    locale: str = "en-US",
    reduced_motion: bool = False,
    scale: float = 1,
    service_worker: bool = False,
) -> BrowserContext:
    """A device with storage of its own. A service worker would download the whole site, so it is off unless wanted."""
    return browser.new_context(
        viewport={"width": viewport[0], "height": viewport[1]},
        has_touch=touch,
        locale=locale,
        reduced_motion="reduce" if reduced_motion else "no-preference",
        device_scale_factor=scale,
        service_workers="allow" if service_worker else "block",
    )
