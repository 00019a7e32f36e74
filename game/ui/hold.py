"""Tells a press that is held from a tap."""

from game.ui.context import Ui

HOLD_SECONDS = 0.45  # by the clock, since the game's time falls behind when frames are slow
HOLD_FRAMES = 3  # so one long frame does not turn a tap into a hold


class Hold:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._since, self._frames = 0.0, 0

    def begin(self) -> None:
        self._since, self._frames = self._ui.host.now(), 0

    def count_frame(self) -> bool:
        """True once the press has lasted long enough."""
        self._frames += 1
        return self._frames >= HOLD_FRAMES and self._ui.host.now() - self._since > HOLD_SECONDS
