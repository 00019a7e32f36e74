"""Every test here plays the real WebAssembly build, in Chromium unless it names another engine.

PHO_LOGIC_SITE names a site that is already built. PYGBAG_CDN names a CDN, and the tests then play what plain
`pygbag --build .` makes, on Pygbag's own runtime. With neither, they build the bundled site.
"""

import os
import subprocess
import sys
from pathlib import Path
from urllib.parse import urljoin

import pytest
from filelock import FileLock
from playwright.sync_api import expect

from game.core.paths import ROOT
from game.tools.bake.runner import bake_changed
from game.tools.browser.chromium import PHONE, chromium, new_player
from game.tools.browser.driver import PATIENCE_SECONDS, Driver
from game.tools.site.assemble import build_site
from game.tools.site.server import serving
from game.tools.support.cache import cache_folder
from game.tools.support.files import read_files
from tests.browser.steady import FIXED_DATE, FIXED_RESOLUTION, counted_seeds

expect.set_options(timeout=PATIENCE_SECONDS * 1000)


@pytest.fixture(scope="session")
def cdn():
    """Pygbag's CDN, or "" when the tests play the bundled runtime."""
    address = os.environ.get("PYGBAG_CDN", "")
    return address and address.rstrip("/") + "/"


@pytest.fixture(scope="session")
def site(cdn):
    """The site's files, by name."""
    if folder := os.environ.get("PHO_LOGIC_SITE"):
        assert Path(folder, "index.html").is_file(), f"PHO_LOGIC_SITE: {folder} holds no site"
        return read_files(Path(folder))
    if not cdn:
        return build_site()
    bake_changed(ROOT, print)
    with FileLock(cache_folder() / "pygbag.lock"):  # test processes share the checkout's build folder
        subprocess.run([sys.executable, "-m", "pygbag", "--build", "--cdn", cdn, "."], cwd=ROOT, check=True)
        return read_files(ROOT / "build/web")


@pytest.fixture(scope="session")
def site_url(site):
    with serving(site) as server:
        yield server.url


@pytest.fixture(scope="session")
def our_addresses(site_url, cdn):
    """How each of the game's requests may begin. Pygbag's wheels are beside the folder of its release."""
    return site_url, f"blob:{site_url}", "data:", *([urljoin(cdn, "..")] if cdn else [])


@pytest.fixture(scope="package")
def browser():
    # Not for the whole session: while Playwright runs, no other test can start an event loop.
    with chromium() as browser:
        yield browser


@pytest.fixture
def new_game(browser):
    """Makes drivers whose pages are still blank. An error on any of them fails the test; clear those that are meant."""
    drivers = []

    def new_game(viewport=PHONE, touch=True, init_script=None, context=None, **device):
        page = (context or new_player(browser, viewport, touch=touch, **device)).new_page()
        for script in (FIXED_DATE, FIXED_RESOLUTION, counted_seeds(1000 * len(drivers)), init_script):
            if script:
                page.add_init_script(script)
        drivers.append(Driver(page, touch=touch))
        return drivers[-1]

    yield new_game
    errors = [error for driver in drivers for error in driver.errors]
    for context in browser.contexts:
        context.close()
    assert not errors, "\n".join(errors)


@pytest.fixture
def open_game(new_game, site_url):
    """Opens the game and waits for its first frame. For a second tab, pass `context=first.page.context`."""

    def open_game(
        fragment="",
        viewport=PHONE,
        touch=True,
        locale="en-US",
        reduced_motion=False,
        init_script=None,
        scale=1,
        context=None,
    ):
        game = new_game(
            viewport, touch, init_script, context, locale=locale, reduced_motion=reduced_motion, scale=scale
        )
        game.open(site_url + (fragment and "#" + fragment.removeprefix("#")))
        return game

    return open_game
