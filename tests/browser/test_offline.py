"""The bundled site as an installed app: its size, its names, playing offline, and taking a new release."""

import json
import re

import pytest

from game.tools.bench.loading import gzipped_bytes_before_menu
from game.tools.browser.plays import follow, tap
from game.tools.site.assemble import FAR_ART, Runtime, assemble, page_config
from game.tools.site.pack import ARCHIVE, pack
from game.tools.site.server import serving
from game.tools.support.files import unzipped, zipped
from tests.waiting import eventually

pytestmark = pytest.mark.slow
OFFLINE_PAGE = re.compile(r"ERR_CONNECTION_REFUSED \(http://[\d.:]+/([?#].*)?\)$")
RELEASES_KEPT = """async () => {
    const whole = await Promise.all((await caches.keys()).map(async (cacheName) =>
        (await caches.match("index.html", {cacheName})) ? [cacheName.split(" ").pop()] : ["unfinished"]));
    return navigator.serviceWorker.controller ? whole.flat().sort() : [];
}"""
SIZE_OF_EACH = "names => Promise.all(names.map(async (name) => (await (await fetch(name)).blob()).size))"
HAS_LABEL = "(label) => phoLogic.snapshot().widgets.some((widget) => widget.label === label)"
# Nothing that the build can read names these two modules, so both are pruned.
IMPORT_THE_UNEXPECTED = b"""
import js
js.eval(f"window.unexpected = '{__import__('fractions').Fraction(2, 4)} {'a'.encode('utf-32-be').hex()}'")
"""


@pytest.fixture(scope="module")
def packed(site):
    return pack()


@pytest.fixture(scope="module")
def first(packed):
    return assemble(packed, Runtime.BUNDLED)


@pytest.fixture(scope="module")
def second(packed):
    """A release with other code and other scenery."""
    game = unzipped(packed[ARCHIVE])
    game["assets/main.py"] += IMPORT_THE_UNEXPECTED
    return assemble(packed | {ARCHIVE: zipped(game), "scenery/menu.jpg": packed["scenery/map_1.jpg"]}, Runtime.BUNDLED)


@pytest.fixture
def new_game(new_game):
    """Chromium logs the service worker's try for the page while the server is away."""
    games = []
    yield lambda **device: games.append(new_game(**device)) or games[-1]
    for game in games:
        game.errors[:] = [error for error in game.errors if not OFFLINE_PAGE.search(error)]


def release_of(site):
    return page_config(site["index.html"].decode())["release"]


def wait_until_kept(game, *sites):
    wanted = sorted(map(release_of, sites))
    eventually(lambda: game.page.evaluate(RELEASES_KEPT) == wanted, pause=0.1)


def saved(game):
    return game.page.evaluate("({...localStorage})")


def test_only_the_entry_points_keep_their_names_and_a_rebuild_changes_nothing(first):
    unhashed = {name for name in first if not re.search(r"\.[0-9a-f]{10}\.\w+$", name)}
    assert unhashed == {"index.html", "manifest.json", "service_worker.js", "licences.txt"}
    assert assemble(pack(), Runtime.BUNDLED) == first


@pytest.mark.parametrize(
    "notice", ["SIL OPEN FONT LICENSE", "Mozilla Public License", "LESSER GENERAL", "PSF", "Lantinga"]
)
def test_the_site_carries_the_licence(first, notice):
    assert notice in first["licences.txt"].decode()


def test_a_first_visit_is_small_and_a_second_needs_no_network(new_game, first):
    game = new_game(service_worker=True, reduced_motion=True)
    with serving(first) as server:
        game.open(server.url)
        game.wait_for("menu")
        assert gzipped_bytes_before_menu(game, first, server.url) <= 8_000_000
        assert [url for url in game.requests if "python_spare" in url] == []
        wait_until_kept(game, first)

        manifest = game.page.context.new_cdp_session(game.page).send("Page.getAppManifest")
        assert manifest["errors"] == []
        assert {icon["src"] for icon in json.loads(manifest["data"])["icons"]} <= first.keys()

    game.page.goto("about:blank")
    game.open(server.url + "?from=home#stage=1")
    game.wait_for("stage")
    later = [name for name in first if name.startswith(("music/", "scenery/", "sounds/", "sprites/", "cards/"))]
    near = [name for name in later if not name.startswith(FAR_ART)]
    assert game.page.evaluate(SIZE_OF_EACH, near) == [len(first[name]) for name in near]
    assert follow(game, "stage=129", "stage")["board"]["moves_left"]
    follow(game, "run=7", "run_start")
    assert tap(game, "take")["screen"] == "street"
    game.errors[:] = [error for error in game.errors if not re.search("district_|boss_|scenery/run_", error)]


def test_the_far_districts_are_kept_for_offline_play_when_the_player_asks(new_game, first):
    game, far = new_game(service_worker=True, reduced_motion=True), [name for name in first if name.startswith(FAR_ART)]
    with serving(first) as server:
        game.open(server.url)
        wait_until_kept(game, first)
        assert not game.page.evaluate("async (name) => !!(await caches.match(name))", far[0])
        tap(game, "settings")
        game.page.wait_for_function(HAS_LABEL, arg="Keep all offline")
        tap(game, "keep_offline")
        game.page.wait_for_function(HAS_LABEL, arg="All kept offline")
    game.page.goto("about:blank")
    game.open(server.url)
    assert game.page.evaluate(SIZE_OF_EACH, far) == [len(first[name]) for name in far]


def test_a_new_release_replaces_the_old_without_mixing_them_or_touching_the_save(new_game, first, second):
    old_tab = new_game(service_worker=True, reduced_motion=True)
    with serving(first) as server:
        old_tab.open(server.url + "#stage=1&seed=5")
        board = old_tab.wait_for("stage")["board"]["cells"]
        wait_until_kept(old_tab, first)
        save = saved(old_tab)
        assert save

        server.files = second
        new_tab = new_game(context=old_tab.page.context)
        new_tab.open(server.url)
        wait_until_kept(new_tab, first, second)
        fetched = {url.removeprefix(server.url) for url in new_tab.requests[1:] if url.startswith(server.url)}
        assert fetched <= second.keys()
        assert fetched - first.keys()
        assert saved(new_tab) == save

        # The server has forgotten the old release, but the tab that still plays it has not lost its files.
        (old_scenery,) = (name for name in first.keys() - second.keys() if name.startswith("scenery/"))
        assert old_tab.page.evaluate("async (name) => (await fetch(name)).ok", old_scenery)
        old_tab.page.close()

    new_tab.page.goto("about:blank")
    new_tab.open(server.url + "#stage=1")
    assert new_tab.wait_for("stage")["board"]["cells"] == board
    assert new_tab.page.evaluate("window.unexpected") == "1/2 00000061"
    wait_until_kept(new_tab, second)


def test_a_release_that_is_half_uploaded_leaves_the_old_one_playing_offline(new_game, first, second):
    game = new_game(service_worker=True, reduced_motion=True)
    with serving(first) as server:
        game.open(server.url)
        wait_until_kept(game, first)
        server.files = {name: data for name, data in second.items() if not name.endswith(".apk")}
        outcome = game.page.evaluate("""async () => {
            const {installing} = await (await navigator.serviceWorker.ready).update();
            return new Promise((resolve) => (installing.onstatechange = () => resolve(installing.state)));
        }""")
        assert outcome == "redundant"

    assert game.reload()["screen"] == "menu"
    assert game.page.evaluate("phoLogic.boot.config.release") == release_of(first)
