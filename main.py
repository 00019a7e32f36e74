# /// script
# dependencies = ["pygame-ce"]
# ///
"""Starts Pho Logic: in a browser through either runtime, and anywhere else in a window."""

import asyncio
import gc
import json
import sys
import traceback


async def play_in_browser() -> None:
    import js

    # An exception that got out would freeze the canvas and say nothing, so the imports are inside too.
    try:
        gc.disable()  # what the imports make is kept for good, so there is nothing to collect
        from game.app import run
        from game.host.browser import BrowserHost

        gc.freeze()
        gc.enable()
        await run(BrowserHost(js.phoLogic.bridge))
    except Exception:
        js.phoLogic.bridge.fail(json.dumps(traceback.format_exc()))


async def play_in_window() -> None:
    from game.app import run
    from game.host.desktop import DesktopHost

    await run(DesktopHost())


async def main() -> None:
    await (play_in_browser() if sys.platform == "emscripten" else play_in_window())


asyncio.run(main())
