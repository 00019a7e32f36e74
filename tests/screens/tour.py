"""A walk through the market's screens, for the tests that look at all of them."""

from game.host.events import Link
from tests.screens.match3.stage_play import link_to, play_well, small_stage

HOPELESS = small_stage(moves=1, objectives=[{"type": "collect", "tileId": 1, "target": 500}])
STOPS = {
    "menu": [],
    "settings": ["settings"],
    "confirm": ["reset"],
    "help": ["cancel", "close", "help"],
    "workshop": ["back", "workshop"],
    "editor": ["new"],
    "editor_setup": ["setup"],
    "editor_dishes": ["close", "dishes"],
    "lesson": ["#stage=1&seed=1"],
    "won": ["finish"],
    "map": ["map"],
    "festival": ["#stage=47&seed=1"],
    "pause": ["pause"],
    "endless": ["#endless"],
    "daily": ["#daily"],
    "lost": ["#" + link_to(HOPELESS), "finish"],
    "notice": ["#custom=broken"],
}


def tour(player):
    """Yields the name of each stop while the player stands there."""
    for name, steps in STOPS.items():
        for step in steps:
            if step == "finish":
                play_well(player)
            elif step.startswith("#"):
                player.send(Link(step[1:]))
                player.settle()
            else:
                player.tap(step)
        player.wait(0.2)
        yield name
