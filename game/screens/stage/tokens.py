"""What is collected flies from its cell to its counter."""

import math

from game.render.painter import Painter
from game.ui.motion import ease_in, hump, mix
from game.ui.particles import Frame, Point, along_curve, between, heading

DIP = 0.8  # cells; it first swings away from the counter
TAIL_SHARE = 0.13


class Token:
    def __init__(self, picture: str, colour: str, start: Point, end: Point, cells: float = 1) -> None:
        self._picture, self._colour, self._start, self._end, self._cells = picture, colour, start, end, cells
        way, dip = math.radians(heading(end, start) - 25), min(DIP, math.dist(start, end))
        self._dip = start[0] + math.cos(way) * dip, start[1] - math.sin(way) * dip

    def _spot(self, share: float) -> Point:
        return along_curve(self._start, self._dip, self._end, mix(share, ease_in(share), 0.6))

    def draw(self, painter: Painter, frame: Frame, share: float) -> None:
        head, size = frame.at(*self._spot(share)), round(frame.unit * self._cells)
        if not painter.is_rich:
            painter.sprite(self._picture, *head, size, scale=mix(1, 0.7, share))
            return
        if share > 0.3:
            tail = frame.at(*self._spot(share - TAIL_SHARE))
            (x, y), length = between(tail, head, 0.4), math.dist(tail, head) * 1.6
            painter.light("dart", x, y, length, size * 1.1, heading(tail, head), colour=self._colour, adds=False)
        # It grows out of the burst, so that the tile is seen to go first.
        scale = 0.65 * min(1, share * 3) + 0.3 * hump(share)
        painter.sprite(self._picture, *head, size, 0, 16 * math.sin(share * math.tau), scale=scale)
