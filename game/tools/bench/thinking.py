"""How long a player waits for a bot in WebAssembly: Hard's decisions, the editor's rating, and a second chance."""

import statistics
import time

from playwright.sync_api import Browser

from game.match3.record import to_record
from game.profile.save import Save
from game.tools.bench.frames import GLANCE_MS, LATE_MS, RATIO, SETTLING_MS, VIEWPORT, open_painted, site_running
from game.tools.bench.rescue import losses
from game.tools.browser.chromium import new_player
from game.tools.browser.driver import Driver
from game.tools.browser.plays import follow, store_save, tap
from game.tools.site.server import serving
from game.tools.support.files import Files

IS_RATED = "phoLogic.snapshot().texts.some((text) => text.includes('%'))"
# From the frame in which the lost game shows to the one in which its dialog does.
WATCH_SEARCH = """async (link) => {
    const until = async (screen) => {
        for (let frames = 0; phoLogic.snapshot().screen !== screen; frames++) {
            if (frames > 1200) throw new Error(`No ${screen} screen after ${link}: ${phoLogic.snapshot().screen}`);
            await new Promise(requestAnimationFrame);
        }
    };
    location.hash = link;
    await until("stage");
    phoLogic.frames.start();
    await until("lost");
    return phoLogic.frames.stop();
}"""
HARD_APP = b"""
import time
from game.cards.ai import think
from game.cards.decks import starters
from game.cards.duel import Duel
from game.cards.formats import formats
from game.cards.luck import SeededLuck
from game.core.chance import Chance

async def run(host):
    decks, seconds, chance = [deck.cards for deck in starters("quick")], [], Chance(0)
    host.publish({"screen": "thinking", "title": "Thinking", "busy": True, "widgets": []})
    host.present([])
    await host.next_frame()
    for seed, pair in enumerate(zip(decks, decks[1:])):
        duel, _ = Duel.deal(pair, formats()["quick"], SeededLuck(seed))
        while duel.waiting:
            seat, started, slices = duel.waiting[0], time.perf_counter(), 0
            thought = think(("hard", "medium")[seat], duel.view(seat), chance)
            try:
                while True:
                    next(thought)
                    slices += 1
            except StopIteration as decided:
                if slices:
                    seconds.append(time.perf_counter() - started)
                duel.apply(seat, decided.value)
            await host.next_frame()
    host.publish({"screen": "thought", "title": "Thought", "busy": False, "widgets": [], "seconds": seconds})
    while True:
        host.present([])
        await host.next_frame()
"""


def measure(browser: Browser, packed: Files, url: str) -> dict[str, float]:
    return _hard(browser, packed) | _rating(browser, url) | _second_chance(browser, url)


def _hard(browser: Browser, packed: Files) -> dict[str, float]:
    """Over four duels, counting only the decisions that it searches."""
    with serving(site_running(HARD_APP, packed)) as server, new_player(browser) as player:
        game = Driver(player.new_page())
        game.page.goto(server.url)
        seconds = game.wait_for("thought", seconds=600)["seconds"]
    return {"hard_median_seconds": round(statistics.median(seconds), 2), "hard_longest_seconds": round(max(seconds), 2)}


def _rating(browser: Browser, url: str) -> dict[str, float]:
    with new_player(browser, VIEWPORT, scale=RATIO) as player:
        game = Driver(player.new_page())
        game.open(url)
        tap(game, "show_all", "workshop", "new")
        game.page.wait_for_timeout(1000)
        game.page.evaluate("phoLogic.frames.start()")
        started = time.perf_counter()
        game.tap("rate")
        game.page.wait_for_function(IS_RATED, polling=100)
        seconds = time.perf_counter() - started
        late = sum(frame["interval"] >= LATE_MS for frame in game.page.evaluate("phoLogic.frames.stop()"))
    return {"rating_seconds": round(seconds, 1), "late_frames_while_rating": late}


def _second_chance(browser: Browser, url: str) -> dict[str, float]:
    """Each of greedy's lost games is put in the save, and opened."""
    seconds, frames = [], []
    with new_player(browser, VIEWPORT, scale=RATIO) as player:
        game = open_painted(player, url, "gpu")
        game.page.wait_for_timeout(SETTLING_MS)
        for lost in losses(seeds=2, every=4):
            # Whoever loses a stage has had it on the screen, so its art is ready.
            follow(game, f"stage={lost.stage.number}", "stage")
            game.page.wait_for_timeout(GLANCE_MS)
            follow(game, "album", "album")
            store_save(game, Save(games={lost.stage.key: to_record(lost)}))
            watched = game.page.evaluate(WATCH_SEARCH, f"stage={lost.stage.number}")
            seconds.append(sum(frame["interval"] for frame in watched) / 1000)
            frames += watched
            follow(game, "album", "album")
            store_save(game, Save())
    return {
        "second_chance_games": len(seconds),
        "second_chance_median_seconds": round(statistics.median(seconds), 2),
        "second_chance_longest_seconds": round(max(seconds), 2),
        "second_chance_frames": len(frames),
        "late_frames_while_searching": sum(frame["interval"] >= LATE_MS for frame in frames),
        "longest_work_while_searching_ms": round(max(frame["work"] for frame in frames), 1),
    }
