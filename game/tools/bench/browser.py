"""Loading, frames, memory and the bots' thinking, on the bundled site in Chromium."""

from typing import Any

from game.core.paths import ROOT
from game.tools.bake.runner import bake_changed
from game.tools.bench import boss_fight, frames, loading, memory, thinking
from game.tools.browser.chromium import chromium
from game.tools.site.assemble import Runtime, assemble
from game.tools.site.pack import pack
from game.tools.site.server import serving
from game.tools.support.console import say

SCRIPTS: dict[str, frames.Script] = {
    "match3": frames.match3_script,
    "mantimon": frames.mantimon_script,
    "night_run": boss_fight.script,
}


def measure() -> dict[str, Any]:
    bake_changed(ROOT, say)
    say("Loading.")
    figures: dict[str, Any] = {"loading": loading.measure()}
    packed = pack()
    with serving(assemble(packed, Runtime.BUNDLED)) as server, chromium() as browser:
        say("Frames.")
        figures["frames"] = frames.measure(browser, packed, server.url, SCRIPTS)
        say("Memory.")
        figures["memory"] = {
            "surface": memory.measure(browser, server.url, "surface"),
            "gpu": memory.measure(browser, server.url, "gpu"),
        }
        say("Thinking.")
        figures["thinking"] = thinking.measure(browser, packed, server.url)
    return figures
