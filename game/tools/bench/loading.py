"""How soon the menu can be used and how much is downloaded first, beside stock Pyodide showing an empty frame."""

import gzip
import statistics
from typing import Any

from playwright.sync_api import Browser

from game.tools.browser.chromium import chromium, new_player
from game.tools.browser.driver import Driver
from game.tools.runtime.stock import stock_runtime, wheel_in
from game.tools.site.assemble import build_site
from game.tools.site.server import serving
from game.tools.support.files import Files, read_files

STOCK_PAGE = """<!doctype html>
<meta charset="utf-8">
<canvas id="canvas"></canvas>
<script type="module">
  import { loadPyodide } from "./pyodide.mjs";
  const pyodide = await loadPyodide();
  pyodide.canvas.setCanvas2D(document.getElementById("canvas"));
  await pyodide.loadPackage("./WHEEL");
  pyodide.runPython("import pygame; pygame.display.init(); pygame.display.set_mode((390, 844)); pygame.display.flip()");
  window.shownAt = performance.now();
</script>
"""
MENU_IS_USABLE = """() => {
    const now = performance.getEntriesByName("pho-logic-ready").length && phoLogic.snapshot();
    return now?.screen === "menu" && !now.busy && performance.now();
}"""
ASKED_FOR_BEFORE_THE_MENU = """performance.getEntriesByType("resource")
    .filter((file) => file.startTime < performance.getEntriesByName("pho-logic-ready")[0].startTime)
    .map((file) => file.name)"""


def measure(runs: int = 5) -> dict[str, Any]:
    """Medians of first visits to a server on this machine, taking turns so that both meet the same load."""
    site, runtime = build_site(), stock_runtime()
    stock = read_files(runtime) | {"index.html": STOCK_PAGE.replace("WHEEL", wheel_in(runtime).name).encode()}
    ours, theirs = [], []
    with serving(site) as our_server, serving(stock) as stock_server, chromium() as browser:
        for _ in range(runs):
            theirs.append(_seconds_until(browser, stock_server.url, "window.shownAt"))
            ours.append(_seconds_until(browser, our_server.url, MENU_IS_USABLE))
        game = Driver(new_player(browser).new_page())
        game.open(our_server.url)
        size = gzipped_bytes_before_menu(game, site, our_server.url)
    menu, empty_frame = statistics.median(ours), statistics.median(theirs)
    return {
        "menu_seconds": round(menu, 2),
        "stock_seconds": round(empty_frame, 2),
        "ratio": round(menu / empty_frame, 2),
        "gzipped_bytes_before_menu": size,
    }


def gzipped_bytes_before_menu(game: Driver, site: Files, url: str) -> int:
    """The page, and the whole of every file that it had asked for by its first frame."""
    names = {address.removeprefix(url) for address in game.page.evaluate(ASKED_FOR_BEFORE_THE_MENU)}
    return sum(len(gzip.compress(site[name], 6)) for name in {"index.html", *names} & site.keys())


def _seconds_until(browser: Browser, url: str, moment: str) -> float:
    with new_player(browser) as player:
        page = player.new_page()
        page.goto(url, wait_until="commit")
        return float(page.wait_for_function(moment, timeout=120_000).json_value()) / 1000
