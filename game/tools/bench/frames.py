"""What frames cost in WebAssembly at 1080×1920, on each painter, beside a loop that only blits and flips."""

import statistics
from collections.abc import Callable, Iterator
from typing import Any

from playwright.sync_api import Browser, BrowserContext

from game.match3.pieces import COLUMN_POPPER, DRAGON_FLY, FIRECRACKER, RICE_BOMB, ROW_POPPER
from game.render.painter import PainterName
from game.tools.browser.chromium import new_player
from game.tools.browser.driver import Driver
from game.tools.browser.duels import play_duel
from game.tools.browser.plays import PAIR_CELLS, follow, pair_link, play_hint, play_to_the_end, tap
from game.tools.site.assemble import Runtime, assemble
from game.tools.site.pack import ARCHIVE
from game.tools.site.server import serving
from game.tools.support.errors import ToolError
from game.tools.support.files import Files, unzipped, zipped

Frame = dict[str, float]
Script = Callable[[Driver], Iterator[str]]  # yields the name of each part as it ends

VIEWPORT, RATIO = (360, 640), 3
LATE_MS = 25  # half way to the display's next beat
LONG_MS = 50
SLOWDOWN = 4
DUEL_TURNS = 4
SETTLING_MS = 3000  # a first visit is still fetching art and sounds
GLANCE_MS = 700  # a player looks at a new screen before touching it
BIGGEST_PAIRS = (
    (RICE_BOMB, RICE_BOMB, "classic"),
    (RICE_BOMB, FIRECRACKER, "festival"),
    (RICE_BOMB, ROW_POPPER, "festival"),
    (RICE_BOMB, DRAGON_FLY, "festival"),
    (FIRECRACKER, FIRECRACKER, "festival"),
    (FIRECRACKER, COLUMN_POPPER, "festival"),
)
BARE_APP = b"""
import pygame

async def run(host):
    background = pygame.display.get_surface().copy()
    host.publish({"screen": "bare", "title": "Bare", "busy": False, "widgets": []})
    while True:
        pygame.display.get_surface().blit(background, (0, 0))
        host.painter.repaint()
        host.present([])
        await host.next_frame()
"""

# With no GPU, Chromium takes a tenth of a second to fill a frame. That is outside the game's work, but it would starve
# the game of frames and of a core. So every WebGL call is made as usual, and only one pixel is filled.
FILL_ONE_PIXEL = """
    const gl = WebGLRenderingContext.prototype;
    const { clear } = gl;
    const prepared = (context) => (context.enable(context.SCISSOR_TEST), context.scissor(0, 0, 1, 1), context);
    gl.clear = function (mask) { clear.call(prepared(this), mask); };
"""


def match3_script(game: Driver) -> Iterator[str]:
    follow(game, "road", "map")
    tap(game, "next_page", "previous_page", "side_road", "stage_1")
    yield "menu and map"
    game.page.wait_for_timeout(GLANCE_MS)
    play_to_the_end(game)
    game.page.wait_for_timeout(1500)
    yield "stage 1"
    for first, second, rules in BIGGEST_PAIRS:
        follow(game, pair_link(first, second, rules), "stage")
        game.page.wait_for_timeout(GLANCE_MS)
        game.swipe(*PAIR_CELLS)
        game.wait_for()
        yield f"pair {first} and {second}"
    follow(game, "stage=45&seed=1", "stage")
    for _ in range(6):
        play_hint(game)
    yield "stage 45"
    follow(game, "stage=150&seed=1", "stage")
    for _ in range(6):
        play_hint(game)
    yield "the last boss"
    tap(game, "pause", "settings", "close", "help", "pairs", "back", "map", "back", "show_all", "daily")
    yield "dialogs, help and the daily puzzle"


def mantimon_script(game: Driver) -> Iterator[str]:
    for step in ("show_all", "mantimon", "take", "close", "shop", "buy", *["reveal"] * 6, "done", "back"):
        tap(game, step)
        game.page.wait_for_timeout(GLANCE_MS / 2)
    yield "stall and pack"
    tap(game, "collection")
    game.drag((180, 560), (180, 200))
    game.wait_for()
    tap(game, "back", "decks", "deck_starter", "remove_lan_cub", "add_lan_cub")
    yield "collection and builder"
    follow(game, "duel=hard&seed=7", "duel")
    play_duel(game, lambda now: now["duel"]["turn"] > DUEL_TURNS, hurry=False)
    yield "duel against Hard"


def measure(browser: Browser, packed: Files, url: str, scripts: dict[str, Script]) -> dict[str, Any]:
    bare = _bare_work(browser, packed)
    figures: dict[str, Any] = {"bare_blit_and_flip_ms": round(bare, 2)}
    for name, script in scripts.items():
        surface, gpu = (summarise(record(browser, url, script, painter), bare) for painter in ("surface", "gpu"))
        slowed_gpu = summarise(record(browser, url, script, "gpu", SLOWDOWN), bare)
        figures[name] = {
            "surface": surface | {"slowed": _slowed(browser, url, script)},
            "gpu": {
                "frames": gpu["frames"],
                "work_median_ms": gpu["work_median_ms"],
                "work_p95_ms": gpu["work_p95_ms"],
                "over_surface": round(gpu["work_p95_ms"] / surface["work_p95_ms"], 2),
                "slowed_work_p95_ms": slowed_gpu["work_p95_ms"],
            },
        }
    return figures | {"idle_flips": _idle_flips(browser, url)}


def open_painted(player: BrowserContext, url: str, painter: PainterName, init_script: str = "") -> Driver:
    game = Driver(player.new_page())
    game.page.add_init_script(f"{{{FILL_ONE_PIXEL}}};{init_script}")
    game.open(f"{url}?painter={painter}")
    return game


def record(
    browser: Browser, url: str, script: Script, painter: PainterName = "surface", slowdown: int = 1
) -> dict[str, list[Frame]]:
    """The resolution is pinned, but for the surface painter when slowed down: the page then chooses it."""
    with new_player(browser, VIEWPORT, scale=RATIO) as player:
        game = open_painted(player, url, painter)
        if slowdown == 1 or painter == "gpu":
            game.page.evaluate("phoLogic.pinResolution", RATIO)
        player.new_cdp_session(game.page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        game.page.wait_for_timeout(SETTLING_MS)
        game.page.evaluate("phoLogic.frames.start()")
        take = "() => { const frames = phoLogic.frames.stop(); phoLogic.frames.start(); return frames; }"
        parts = {part: game.page.evaluate(take) for part in script(game)}
        if game.snapshot().get("painter", painter) != painter:
            raise ToolError(f"The {painter} painter gave way during the benchmark.")
        return parts


def summarise(parts: dict[str, list[Frame]], bare: float) -> dict[str, Any]:
    frames = [frame for part in parts.values() for frame in part]
    painted = [frame["work"] for frame in frames if frame["flipped"]]
    work = statistics.quantiles(painted, n=20)[-1]
    return {
        "frames": len(frames),
        "work_median_ms": round(statistics.median(painted), 2),
        "work_p95_ms": round(work, 2),
        "times_bare": round(work / bare, 2),
        "on_time": round(sum(frame["interval"] < LATE_MS for frame in frames) / len(frames), 4),
        "longest_work_ms": round(max(frame["work"] for frame in frames), 1),
        "longest_frame_ms": round(max(frame["interval"] for frame in frames), 1),
        # Intervals are whole beats of the display, so a frame of three beats measures 50.1 as often as 49.9.
        "over_50_ms": [part for part, each in parts.items() for frame in each if round(frame["interval"]) > LONG_MS],
    }


def _slowed(browser: Browser, url: str, script: Script) -> dict[str, float]:
    parts = record(browser, url, script, "surface", SLOWDOWN)
    frames = [frame for part in parts.values() for frame in part if frame["flipped"]]
    return {
        "fps": round(1000 * len(frames) / sum(frame["interval"] for frame in frames), 1),
        "megapixels": round(frames[-1]["pixels"] / 1e6, 2),
    }


def _bare_work(browser: Browser, packed: Files) -> float:
    def stand_by(game: Driver) -> Iterator[str]:
        game.page.wait_for_timeout(4000)
        yield "bare"

    with serving(site_running(BARE_APP, packed)) as server:
        return statistics.median(frame["work"] for frame in record(browser, server.url, stand_by)["bare"])


def site_running(app: bytes, packed: Files) -> Files:
    """The bundled site, with other code in place of the game's frame loop."""
    archive = zipped(unzipped(packed[ARCHIVE]) | {"assets/game/app.py": app})
    return assemble(packed | {ARCHIVE: archive}, Runtime.BUNDLED)


def _idle_flips(browser: Browser, url: str) -> int:
    """In two seconds each of the menu, a stage and the road, with reduced motion."""
    with new_player(browser, VIEWPORT, reduced_motion=True) as player:
        game, flips = Driver(player.new_page()), 0
        game.open(url)
        for way_there in ([], ["play"], ["pause", "map"]):
            tap(game, *way_there)
            game.page.wait_for_timeout(1000)
            game.page.evaluate("phoLogic.frames.start()")
            game.page.wait_for_timeout(2000)
            flips += sum(frame["flipped"] for frame in game.page.evaluate("phoLogic.frames.stop()"))
        return flips
