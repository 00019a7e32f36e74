"""How one screen gives way to the next. The next is made ready, over several frames, while the first is leaving."""

from __future__ import annotations

import math
from collections.abc import Callable

from game.render.scene import Scene
from game.ui.context import Ui
from game.ui.motion import ease_both, ease_in, ease_out

SLAT_UNITS = 240
EDGE_UNITS = 90
LANTERN_UNITS = 170
LONG_WAIT = 1.0  # seconds behind the blind, as when art is still being fetched; then a lantern swings


class Transition:
    """By itself a plain cut."""

    LEAVE_SECONDS = 0.0
    ARRIVE_SECONDS = 0.0

    def __init__(self, ui: Ui) -> None:
        self.ui = ui
        self.arriving = False
        self._seconds = 0.0

    @property
    def share(self) -> float:
        length = self.ARRIVE_SECONDS if self.arriving else self.LEAVE_SECONDS
        return min(1, self._seconds / length) if length else 1

    @property
    def covers(self) -> bool:
        """No screen can be seen."""
        return False

    def advance(self, seconds: float) -> None:
        self._seconds += seconds

    def arrive(self, leaving: Scene) -> None:
        """`leaving` is the last frame of the screen that has gone, if that can still be seen."""
        self.arriving = True
        self._seconds = 0

    def draw(self, draw_screen: Callable[[], None]) -> None:
        draw_screen()


class Blind(Transition):
    """A market stall's bamboo blind comes down and rolls up again."""

    LEAVE_SECONDS = 0.2
    ARRIVE_SECONDS = 0.26

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        ui.sounds.play("blind")

    @property
    def covers(self) -> bool:
        return not self.arriving and self.share == 1

    def draw(self, draw_screen: Callable[[], None]) -> None:
        painter, space = self.ui.painter, self.ui.space
        slat, edge = space.px(SLAT_UNITS), space.px(EDGE_UNITS)
        lowered = 1 - ease_in(self.share) if self.arriving else ease_both(self.share)
        bottom = round((space.canvas.height + edge) * lowered) - edge  # of the slats
        if not self.covers:
            with painter.group(clip=space.canvas.move(0, max(0, bottom))):
                draw_screen()
        for top in range(bottom - slat, -slat, -slat):
            painter.strip("kit/blind", top, slat)
        painter.strip("kit/blind_edge", bottom - 1, edge)
        if self.covers and self._seconds > LONG_WAIT:
            swing = 8 * math.sin((self._seconds - LONG_WAIT) * 4)
            painter.sprite("brand/lantern", *space.canvas.center, space.px(LANTERN_UNITS), 0, swing)


class Slide(Transition):
    """The next screen pushes the last one aside; from the right when `direction` is 1."""

    ARRIVE_SECONDS = 0.32

    def __init__(self, ui: Ui, direction: int) -> None:
        super().__init__(ui)
        self._direction = direction
        self._last: Scene = []

    def arrive(self, leaving: Scene) -> None:
        super().arrive(leaving)
        self._last = leaving
        self.ui.sounds.play("page")

    def draw(self, draw_screen: Callable[[], None]) -> None:
        painter, canvas = self.ui.painter, self.ui.space.canvas
        shift = round(canvas.width * (1 - ease_out(self.share))) * self._direction * self.arriving
        with painter.group(shift - canvas.width * self._direction):
            painter.again(self._last)
        with painter.group(shift, clip=canvas.move(shift, 0)):
            draw_screen()
