"""A message that shows for a few seconds over any screen and takes no input."""

from game.ui.context import Ui
from game.ui.motion import ease_out
from game.ui.sheet import Sheet

SLIDE_SECONDS = 0.2
LEAST_SECONDS = 2.2
SECONDS_A_CHARACTER = 0.045


class Toast:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._sheet = Sheet(ui, "toast")
        self._age = self._length = 0.0
        self.text = ""

    def say(self, text: str) -> None:
        self._age = SLIDE_SECONDS if self.text else 0
        self._length = LEAST_SECONDS + SECONDS_A_CHARACTER * len(text)
        self.text = self._sheet["message"].text = text
        self._ui.host.announce(text)
        self._ui.changed()

    def update(self, seconds: float) -> None:
        if not self.text:
            return
        was_moving = self._hidden_share() > 0
        self._age += seconds
        if self._age >= self._length:
            self.text = ""
            self._ui.changed()
        elif was_moving or self._hidden_share():
            self._ui.needs_drawing = True

    def _hidden_share(self) -> float:
        nearest_end = min(self._age, self._length - self._age)
        return 0 if self._ui.calm else 1 - ease_out(min(1, nearest_end / SLIDE_SECONDS))

    def draw(self) -> None:
        if self.text:
            self._sheet.place()
            self._ui.painter.drop = -round(self._hidden_share() * self._sheet["plate"].rect.bottom)
            self._sheet.draw()
            self._ui.painter.drop = 0
