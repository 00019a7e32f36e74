"""Draws creatures standing in a scene, cut out of their cards' pictures."""

from __future__ import annotations

import json
from collections.abc import Iterable
from functools import cache
from typing import Literal, NamedTuple

import pygame

from game.cards.card import Card
from game.core.paths import BAKED
from game.render.composer import Composer
from game.render.painter import Steps
from game.render.pixels import CUT_OUTS, Size
from game.render.scene import Look
from game.screens.mantimon.card.looks import look_of, symbol
from game.ui.context import Ui

Facing = Literal["left", "right"]

ART = ("mantimon",)  # the groups that a screen with figures needs
MEDALLION_SHARE = 0.8  # of the square, since a disc looks larger than a creature
SHADOW = "#0E0620"


class Figure(NamedTuple):
    """A composition. A creature with no baked figure is a medallion of its card's picture."""

    card: Card
    size: Size
    facing: Facing

    @property
    def units(self) -> Size:
        return self.size

    @property
    def likeness(self) -> object:
        return "figure", self.card, self.facing

    @property
    def photo(self) -> tuple[str, pygame.Rect]:
        folder = CUT_OUTS if _baked_size(self.card.art) else "cards/"
        return folder + self.card.art, pygame.Rect((0, 0), self.size)

    def sketch(self, composer: Composer) -> None:
        """Nothing, because most figures come within a few frames, and a stand-in would flicker."""
        composer.clear()

    def compose(self, composer: Composer) -> Steps:
        whole, element = self.photo[1], symbol(look_of(self.card))
        if not _baked_size(self.card.art):
            if not composer.photo(whole):
                composer.sprite(element, *whole.center, whole.width * 0.7)
            yield
            composer.sprite("kit/ring", *whole.center, whole.width)
            composer.round_corners(whole.width / 2)
        elif not composer.cut_out(mirrored=self.facing == "left"):
            composer.emblem(element, min(self.size) * 0.6)


@cache
def _baked_size(art: str) -> Size | None:
    path = BAKED / CUT_OUTS / f"{art}.json"
    if not path.is_file():
        return None
    width, height = json.loads(path.read_bytes())
    return width, height


def _fitted(card: Card, size: int) -> Size:
    baked = _baked_size(card.art)
    width, height = (side / max(baked) for side in baked) if baked else (MEDALLION_SHARE, MEDALLION_SHARE)
    return max(1, round(width * size)), max(1, round(height * size))


def figure_rect(card: Card, x: float, y: float, size: int) -> pygame.Rect:
    """What the creature covers when it stands at x and y. This is known before its picture has come."""
    rect = pygame.Rect((0, 0), _fitted(card, size))
    rect.midbottom = round(x), round(y)
    return rect


class Figures:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui

    def draw(
        self,
        card: Card,
        x: float,
        y: float,
        size: int,
        facing: Facing = "right",
        *,
        scale: float = 1,
        squash: float = 1,
        angle: float = 0,
        alpha: float = 1,
        tint: str = "",
        glow: float = 0,
        shadow: bool = True,
    ) -> None:
        """It fills a square of `size` that stands on the ground at x and y, and grows and leans from there.

        Each `size` is composed once, so animate with `scale`. `squash` scales the height alone.
        """
        painter, figure = self._ui.painter, Figure(card, _fitted(card, size), facing)
        width, height = figure.size
        if shadow and painter.is_rich:
            spread = width * scale * 1.15
            painter.light("pool", x, y - spread / 50, spread, spread / 5, colour=SHADOW, alpha=alpha * 0.6, adds=False)
        rise = pygame.Vector2(0, -height * scale * squash / 2).rotate(-angle)
        painter.composed(figure, x + rise.x, y + rise.y, Look(scale, scale * squash, angle, alpha, tint, glow))

    def expect(self, cards: Iterable[Card], size: int, facing: Facing = "right") -> None:
        """They will be drawn soon."""
        for card in cards:
            self._ui.painter.expect(Figure(card, _fitted(card, size), facing))
