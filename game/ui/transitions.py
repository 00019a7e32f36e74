"""How one screen gives way to the next. The next is made ready, over several frames, while the first is leaving."""

import math

import pygame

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
        """No screen needs drawing."""
        return False

    @property
    def at_rest(self) -> bool:
        """It covers all, and looks as it did in the last frame."""
        return False

    @property
    def uncovered(self) -> pygame.Rect:
        return self.ui.space.canvas

    def advance(self, seconds: float) -> None:
        self._seconds += seconds

    def arrive(self) -> None:
        """The canvas still holds the last frame of the screen that is leaving."""
        self.arriving = True
        self._seconds = 0

    def draw(self) -> None:
        pass


class Blind(Transition):
    """A market stall's bamboo blind comes down and rolls up again."""

    LEAVE_SECONDS = 0.2
    ARRIVE_SECONDS = 0.26

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        ui.sounds.play("blind")
        self._drawn: object = None

    @property
    def covers(self) -> bool:
        return not self.arriving and self.share == 1

    @property
    def at_rest(self) -> bool:
        return self.covers and self._seconds <= LONG_WAIT and self._drawn == (self._bottom, self.ui.space.canvas)

    @property
    def uncovered(self) -> pygame.Rect:
        return self.ui.space.canvas.move(0, max(0, self._bottom)).clip(self.ui.space.canvas)

    @property
    def _bottom(self) -> int:
        """Of the slats."""
        edge = self.ui.space.px(EDGE_UNITS)
        lowered = 1 - ease_in(self.share) if self.arriving else ease_both(self.share)
        return round((self.ui.space.canvas.height + edge) * lowered) - edge

    def draw(self) -> None:
        space = self.ui.space
        slat, edge = space.px(SLAT_UNITS), space.px(EDGE_UNITS)
        bottom = self._bottom
        self._drawn = bottom, space.canvas
        for top in range(bottom - slat, -slat, -slat):
            self.ui.painter.strip("kit/blind", top, slat)
        self.ui.painter.strip("kit/blind_edge", bottom - 1, edge)
        if self.covers and self._seconds > LONG_WAIT:
            swing = 2 * round(4 * math.sin((self._seconds - LONG_WAIT) * 4))
            self.ui.painter.sprite("brand/lantern", *space.canvas.center, space.px(LANTERN_UNITS), 0, swing)


class Slide(Transition):
    """The next screen pushes the last one aside; from the right when `direction` is 1."""

    ARRIVE_SECONDS = 0.32

    def __init__(self, ui: Ui, direction: int) -> None:
        super().__init__(ui)
        self._direction = direction
        self._last: pygame.Surface | None = None

    def arrive(self) -> None:
        super().arrive()
        self._last = self.ui.host.surface.copy()
        self.ui.sounds.play("page")

    def draw(self) -> None:
        canvas = self.ui.host.surface
        if self._last and self._last.size == canvas.size:
            shift = round(canvas.width * (1 - ease_out(self.share))) * self._direction
            canvas.scroll(shift, 0)
            canvas.blit(self._last, (shift - canvas.width * self._direction, 0))
