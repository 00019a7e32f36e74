"""The page's memory after a little play and after a lot: WebAssembly's, which never shrinks, and JavaScript's."""

from playwright.sync_api import Browser

from game.render.painter import PainterName
from game.tools.bench.frames import open_painted
from game.tools.browser.chromium import new_player
from game.tools.browser.driver import Driver
from game.tools.browser.plays import HURRY, follow, play_hint, tap

VIEWPORT, RATIO = (360, 640), 3
FIRST_MOVES, ALL_MOVES = 50, 500
# Five changes of screen, made ten times, with another stage each time.
ROUND_TRIP = ("pause", "map", "back", "help", "back")
ROUND_TRIPS = 10
WATCH_MEMORY = """
    window.memories = [];
    WebAssembly.Memory = new Proxy(WebAssembly.Memory, {
        construct(Memory, options) { return (memories[memories.length] = new Memory(...options)); },
    });
"""


def measure(browser: Browser, url: str, painter: PainterName) -> dict[str, float]:
    with new_player(browser, VIEWPORT, scale=RATIO) as player:
        game = open_painted(player, url, painter, WATCH_MEMORY + HURRY)
        game.page.evaluate("phoLogic.pinResolution", RATIO)
        _play(game, FIRST_MOVES)
        early = _megabytes(game)
        for trip in range(ROUND_TRIPS):
            follow(game, f"stage={15 * trip + 15}", "stage")
            tap(game, *ROUND_TRIP)
            _play(game, (ALL_MOVES - FIRST_MOVES) // ROUND_TRIPS)
        late = _megabytes(game)
    return {"after_50_moves_mb": early, "after_500_moves_mb": late, "growth": round(late / early - 1, 3)}


def _play(game: Driver, moves: int) -> None:
    follow(game, "endless", "stage")
    for _ in range(moves):
        if play_hint(game)["screen"] != "stage":
            tap(game, "retry")


def _megabytes(game: Driver) -> float:
    session = game.page.context.new_cdp_session(game.page)
    session.send("HeapProfiler.collectGarbage")
    heap = session.send("Runtime.getHeapUsage")
    webassembly = game.page.evaluate("Math.max(...memories.map((memory) => memory.buffer.byteLength))")
    # Array buffers hold the runtime's files.
    return round(float(webassembly + heap["usedSize"] + heap["backingStorageSize"]) / 1e6, 1)
