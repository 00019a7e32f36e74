"""Bars and chips."""

import math
from collections.abc import Sequence
from itertools import pairwise

import pygame

from game.render.painter import Painter
from game.render.typesetter import width_of
from game.screens.run.fight.outlook import Sign
from game.ui.context import Ui

GREEN, AMBER, RED, PALE = "#6FE04E", "#FFC22E", "#FF4D42", "#FFF4DC"
TRAIL_PAUSE, TRAIL_SPEED = 0.35, 0.8  # seconds; lengths of the bar a second
BADGE_TINT = "#6A4A86"
GROOVE = 1 / 8  # of a bar's height, at each end


def health_colour(share: float) -> str:
    return GREEN if share > 0.5 else AMBER if share > 0.25 else RED


def draw_bar(painter: Painter, track: pygame.Rect, layers: Sequence[tuple[float, str]]) -> None:
    """Each layer is a share of its length and a colour, the longest first."""
    painter.picture("fight/track", track)
    margin = track.height * GROOVE
    for (share, colour), (covered, _) in pairwise([*layers, (0, "")]):
        if share > max(0, covered):
            filled = max(margin * 2, margin + share * (track.width - 2 * margin))
            with painter.group(clip=pygame.Rect(track.left, track.top, math.ceil(filled), track.height)):
                painter.sprite("fight/bar", *track.center, *track.size, tint=colour)


def out_of(count: int, most: int) -> list[str]:
    """For `Painter.number`. What never changes is one piece."""
    return [*str(count), f"/{most}"]


class Trail:
    """The pale part of a bar, which shows for a moment what has just been lost."""

    def __init__(self, ui: Ui, share: float) -> None:
        self._ui = ui
        self.share = self._goal = share
        self._pause = 0.0

    def follow(self, share: float, seconds: float) -> None:
        self._pause = TRAIL_PAUSE if share < self._goal else self._pause - seconds
        self._goal = share
        if self._ui.calm or share > self.share:
            self.share = share
        elif self._pause <= 0:
            self.share = max(share, self.share - TRAIL_SPEED * seconds)


def sign_width(sign: Sign, side: int, size: int) -> int:
    return side + (round(width_of(sign.figure, "title", size) + size * 0.25) if sign.figure else 0)


def draw_sign(painter: Painter, sign: Sign, left: float, y: float, side: int, size: int, style: str = "title") -> None:
    """Its picture is `side` wide, and its figure, of `size`, follows."""
    painter.sprite(sign.picture, left + side / 2, y, side)
    if sign.figure:
        painter.number([sign.figure], style, size, left + (side + sign_width(sign, side, size)) / 2, y)


def draw_badge(painter: Painter, sign: Sign, x: float, y: float, side: int) -> None:
    """Its figure lies over its picture's foot."""
    painter.sprite("duel/plaque", x, y, side, tint=BADGE_TINT)
    painter.sprite(sign.picture, x, y - side * 0.04 * bool(sign.figure), round(side * 0.8))
    if sign.figure:
        painter.number([sign.figure], "title", round(side * 0.46), x + side * 0.1, y + side * 0.38)
