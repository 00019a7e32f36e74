"""How a dialog comes and goes, over the screen that it dims."""

from __future__ import annotations

from game.ui.context import Ui
from game.ui.motion import ease_in, ease_out, mix, overshoot
from game.ui.screen import Screen

OPEN_SECONDS = 0.3
CLOSE_SECONDS = 0.14
DIM_SECONDS = 0.16


def draw_opening(ui: Ui, dialog: Screen, age: float) -> None:
    """It pops up where that costs nothing, and elsewhere rises from below."""
    share, canvas = min(1, age / OPEN_SECONDS), ui.space.canvas
    if share == 1:
        _draw(ui, dialog, 0, 1, 1)
    elif ui.painter.is_rich:
        _draw(
            ui,
            dialog,
            (1 - ease_out(share)) * canvas.height * 0.04,
            mix(0.7, 1, overshoot(share, 2.2)),
            min(1, share * 5),
        )
    else:
        _draw(ui, dialog, (1 - overshoot(share, 1.1)) * canvas.height * 0.9, 1, 1)


def draw_closing(ui: Ui, dialog: Screen, age: float) -> None:
    share = ease_in(age / CLOSE_SECONDS)
    if ui.painter.is_rich:
        _draw(ui, dialog, 0, mix(1, 0.8, share), 1 - share)
    else:
        _draw(ui, dialog, share * ui.space.canvas.height * 0.9, 1, 1)


def _draw(ui: Ui, dialog: Screen, lowered: float, zoom: float, alpha: float) -> None:
    with ui.painter.group(0, round(lowered), zoom=zoom, about=ui.space.safe.center, alpha=alpha):
        dialog.draw()
        dialog.draw_focus()
