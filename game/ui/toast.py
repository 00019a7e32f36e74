"""A message that shows for a few seconds over any screen, where it hides least, and takes no input."""

import pygame

from game.ui.context import Ui
from game.ui.motion import ease_out
from game.ui.screen import Screen
from game.ui.sheet import Sheet

SLIDE_SECONDS = 0.2
SLIDE_UNITS = 40
PLACES = 40  # heights that are tried
LEAST_SECONDS = 2.2
SECONDS_A_CHARACTER = 0.045


class Toast:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._sheet = Sheet(ui, "toast")
        self._age = self._length = 0.0
        self._placed: tuple[object, int] = None, 0
        self._is_local = self._is_passed = False
        self.text = ""

    def say(self, text: str, *, is_local: bool = True) -> None:
        """A local message is about the screen that it shows on."""
        self._is_local, self._is_passed = is_local, False
        self._age = SLIDE_SECONDS if self.text else 0
        self._length = LEAST_SECONDS + SECONDS_A_CHARACTER * len(text)
        self.text = self._sheet["message"].text = text
        self._placed = None, 0
        self._ui.host.announce(text)
        self._ui.changed()

    def note_press(self) -> None:
        """The player has acted with the message in view."""
        self._is_passed = True

    def leave_screen(self) -> None:
        """A message that came with the last press stays, since it tells why the screen changes."""
        if self._is_local and self._is_passed:
            self.text = ""

    def update(self, seconds: float) -> None:
        if not self.text:
            return
        self._age += seconds
        if self._age >= self._length:
            self.text = ""
            self._ui.changed()

    def _hidden_share(self) -> float:
        nearest_end = min(self._age, self._length - self._age)
        return 0 if self._ui.calm else 1 - ease_out(min(1, nearest_end / SLIDE_SECONDS))

    def draw(self, over: Screen) -> None:
        if self.text:
            self._sheet.place()
            hidden, lowered = self._hidden_share(), self.rect(over).top - self._sheet["plate"].rect.top
            with self._ui.painter.group(0, lowered + round(hidden * self._ui.space.px(SLIDE_UNITS)), alpha=1 - hidden):
                self._sheet.draw()

    def rect(self, over: Screen) -> pygame.Rect:
        plate, space = self._sheet["plate"].rect, self._ui.space
        if self._placed[0] != (over, space):
            wanted = over.keep_clear()

            def harm(top: int) -> float:
                covered = ((rect.clip(plate.move_to(top=top)), rect, weight) for rect, weight in wanted)
                return sum(weight * part.w * part.h / max(1, rect.w * rect.h) for part, rect, weight in covered)

            room = space.safe.height - plate.height - space.px(SLIDE_UNITS)
            tops = (space.safe.top + room * step // PLACES for step in range(PLACES, 0, -1))
            self._placed = (over, space), min(tops, key=harm)
        return plate.move_to(top=self._placed[1])
