"""Plays a duel by taps, knowing nothing but the snapshot. It suits any session, online ones too."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.tools.browser.driver import Driver, Snapshot

MOST_TAPS = 1500
BARE_CORNER = 2, 2


def next_tap(now: Snapshot) -> str:
    """The widget that a keen beginner would tap: whatever glows, the attack last."""
    widgets: dict[str, Snapshot] = {widget["id"]: widget for widget in now["widgets"]}
    glowing = [name for name, widget in widgets.items() if widget.get("legal") and name != "retreat"]
    if "ready" in widgets:
        return "ready"
    duel = now["duel"]
    if duel["hint"]:
        return str(duel["hint"])
    if duel["choice"]:
        return glowing[0] if glowing and duel["picked"] < duel["choice"]["maximum"] else "confirm"
    if "use" in widgets:
        return "use"
    if chosen := [name for name, widget in widgets.items() if widget.get("pressed")]:
        return [*(name for name in glowing if name.startswith("creature:")), *chosen][0]
    cards = [name for name in glowing if name.startswith("hand:") or name in ("ability", "more_cards")]
    attacks = [name for name in glowing if name.startswith("attack_")]
    return [*cards, *reversed(attacks), "end_turn"][0]


def take_step(game: Driver, now: Snapshot, hurry: bool = True) -> None:
    """To hurry, it then taps the bare table, as an impatient player does."""
    # It taps where the widget was, since an online rival's move may have hidden it meanwhile.
    game.tap_at(game.widget_centre(widget := next_tap(now), now))
    if hurry and widget.startswith(("attack_", "end_turn")):
        game.page.wait_for_timeout(50)
        game.tap_at(BARE_CORNER)


def play_duel(game: Driver, until: Callable[[Snapshot], object] = lambda _: False, hurry: bool = True) -> Snapshot:
    """To the result dialog, or to the first settled snapshot that `until` accepts."""
    for _ in range(MOST_TAPS):
        now = game.wait_for()
        if now["screen"] != "duel" or until(now):
            return now
        take_step(game, now, hurry)
    raise AssertionError(f"The duel is not over after {MOST_TAPS} taps: {now}")
