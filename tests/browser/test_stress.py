"""Random input in the browser. `--stress N` makes N times as much of it."""

from itertools import takewhile

import pytest

from game.tools.browser.plays import HURRY
from tests.monkey import Monkey, way_out

INPUTS = 100
LEAST_SCREENS = 4
MOST_STEPS_HOME = 20
# The monkey may not leave the page.
NO_EXITS = "window.open = () => null;"


@pytest.mark.slow
def test_random_input_and_reloads_raise_nothing_and_leave_a_way_home(open_game, stress):
    game, monkey, seen = open_game(viewport=(360, 640), touch=False, init_script=NO_EXITS + HURRY), Monkey(3), set()
    page = game.page
    page.on("filechooser", lambda chooser: chooser.set_files({"name": "a", "mimeType": "text/plain", "buffer": b"{"}))
    # Where an input lands in an animation depends on the machine, so it goes on until it has been around.
    for count in takewhile(lambda count: count <= INPUTS * stress or len(seen) < LEAST_SCREENS, range(1, 10**6)):
        snapshot = game.wait_for(busy=False if monkey.chance.random() < 0.7 else None)
        seen.add(snapshot["screen"])
        match monkey.next_input(snapshot, tuple(page.viewport_size.values())):
            case "tap", point:
                game.tap_at(point)
            case "drag", start, end:
                game.drag(start, end)
            case "key", name:
                page.keyboard.type(name) if len(name) == 1 else page.keyboard.press(name)
            case "link", fragment:
                page.evaluate("fragment => { location.hash = fragment; }", fragment)
            case "resize", (width, height):
                page.set_viewport_size({"width": width, "height": height})
            case _:
                page.keyboard.press("Escape")
        if count % 200 == INPUTS // 2:
            game.reload()
    for _ in range(MOST_STEPS_HOME):
        if (snapshot := game.wait_for())["screen"] == "menu":
            break
        if page.locator("dialog[open]").count() or not way_out(snapshot):
            page.keyboard.press("Escape")
        else:
            game.tap(way_out(snapshot))
    assert game.wait_for()["screen"] == "menu"
