"""Stretches of play that benchmarks, screenshots and tests share."""

from collections.abc import Mapping

from game.match3.pieces import DISHES, Cell
from game.profile.save import Save, write_save
from game.routing import links
from game.tools.browser.driver import Driver, Snapshot

# An init script. The game takes its time from the display's clock, and steps by at most a twentieth of a second.
HURRY = 'Object.defineProperty(document.timeline, "currentTime", { get: () => performance.now() * 4 })'
PAIR_CELLS = (4, 2), (4, 3)


def tap(game: Driver, *widget_ids: str) -> Snapshot:
    """Waits for each tap to have had its effect."""
    for widget_id in widget_ids:
        game.tap(widget_id)
        game.wait_for()
    return game.snapshot()


def follow(game: Driver, fragment: str, screen: str) -> Snapshot:
    """Changes the address of a running game."""
    game.page.evaluate(
        """fragment => new Promise((resolve) => {
            addEventListener("hashchange", () => requestAnimationFrame(resolve), { once: true });
            location.hash = fragment;
        })""",
        fragment,
    )
    return game.wait_for(screen)


def store_save(game: Driver, save: Save) -> None:
    """Behind the game's back, so it shows only once the game reads its storage again."""
    game.page.evaluate("(save) => phoLogic.host.storage.write('save', save)", write_save(save))


def play_hint(game: Driver) -> Snapshot:
    return make_move(game, *map(tuple, tap(game, "hint")["board"]["hint"]))


def make_move(game: Driver, first: Cell, second: Cell) -> Snapshot:
    if first == second:
        game.tap_cell(first)
    else:
        game.swipe(first, second)
    return game.wait_for()


def play_to_the_end(game: Driver) -> Snapshot:
    while (now := game.wait_for())["screen"] == "stage":
        play_hint(game)
    return now


def play_fight(game: Driver) -> Snapshot:
    """Of the Night Run: attacks whenever it can, and else takes the hint."""
    while (now := game.wait_for())["screen"] == "fight":
        play_fight_turn(game)
    return now


def play_fight_turn(game: Driver) -> Snapshot:
    ready = game.snapshot()["fight"]["ready"]
    return tap(game, f"creature_{ready[0]}") if ready else play_hint(game)


def stage_with(fixed: Mapping[Cell, int], rules: str = "classic") -> dict[str, object]:
    """A stage file of the campaign's size that takes long to win."""
    return {
        "grid": {"rows": 8, "columns": 7},
        "tiles": [{"id": dish, "weight": 1} for dish in DISHES],
        "tileMap": [[fixed.get((row, column), 0) for column in range(7)] for row in range(8)],
        "rules": rules,
        "moves": 30,
        "objectives": [{"type": "collect", "tileId": dish, "target": 200} for dish in DISHES[3:]],
    }


def pair_link(first: int, second: int, rules: str = "classic") -> str:
    """A stage with the two specials on PAIR_CELLS."""
    return "custom=" + links.pack(stage_with(dict(zip(PAIR_CELLS, (first, second), strict=True)), rules))
