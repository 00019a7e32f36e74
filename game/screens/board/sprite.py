"""A piece as it is seen."""

import math

from game.match3.pieces import Cell, Tile
from game.screens.board.geometry import middle
from game.ui.motion import mix


class Sprite:
    def __init__(self, picture: str, cell: Cell, tile: Tile | None = None) -> None:
        self.picture = picture
        self.tile = tile
        self.x, self.y = middle(cell)
        self.scale = 1.0
        self.angle = 0.0
        self.glow = 0.0
        self.squash = 0.0  # 1 as it lands, and below 0 as it springs back
        self.is_raised = False  # drawn over the effects
        self.ceiling = -math.inf  # it is cut off above this line, while it drops in

    def slide(self, start: Cell, end: Cell, share: float) -> None:
        self.x, self.y = mix(start[1], end[1], share) + 0.5, mix(start[0], end[0], share) + 0.5

    def shrink(self, share: float) -> None:
        """A breath in, then away."""
        self.squash = 0
        self.scale = 1 + 0.5 * share if share < 0.3 else 1.15 * (1 - share) / 0.7
