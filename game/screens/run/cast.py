"""Draws whoever and whatever a run meets: creatures that breathe and hop, rivals, and charms in their frames."""

from __future__ import annotations

import math
from dataclasses import replace
from functools import cache

import pygame

from game.cards.card import Card
from game.cards.catalogue import catalogue
from game.match3.pieces import BOSS_KINDS
from game.render.atlas import sprite_index
from game.run.model import Charm, Rival
from game.screens import figures
from game.screens.board.art import boss_picture
from game.screens.figures import Facing, Figures
from game.ui.context import Ui
from game.ui.motion import hump

ART = ("run", "charms", *figures.ART)
BREATH_SECONDS, HOP_SECONDS, HOP_EVERY = 2.6, 0.36, 5.3
DIM = "#6F6796"

Subject = Card | Charm | Rival | str  # the last is a sprite


def boss_art(*rivals: Rival) -> tuple[str, ...]:
    return tuple(f"boss_{rival.boss}" for rival in rivals if rival.boss)


def card_of(rival: Rival) -> Card:
    """For drawing one that is not a boss."""
    card = catalogue()[rival.card]
    return _redrawn(card, rival.art) if rival.art else card


@cache
def _redrawn(card: Card, art: str) -> Card:
    """Made once, because the painter knows a card's figure by the card's identity."""
    return replace(card, art=art)


def charm_picture(charm_id: str) -> str:
    return f"charms/{charm_id}" if f"charms/{charm_id}" in sprite_index() else "charms/unknown"


class Cast:
    def __init__(self, ui: Ui) -> None:
        self.ui = ui
        self.figures = Figures(ui)
        self.now = 0.0

    def update(self, seconds: float) -> None:
        self.now += seconds

    def _breath(self, name: str) -> float:
        """From -1 to 1. Each name has its own phase, so that a crowd does not move as one."""
        return math.sin((self.now / BREATH_SECONDS + sum(name.encode()) * 0.37) * math.tau) * self.ui.has_rich_motion

    def creature(
        self,
        card: Card,
        x: float,
        y: float,
        size: int,
        facing: Facing = "right",
        *,
        scale: float = 1,
        tint: str = "",
        hops: bool = True,
    ) -> None:
        """It stands on the ground at x and y."""
        breath, age = self._breath(card.id), (self.now + sum(card.id.encode()) * 0.71) % HOP_EVERY
        if hops and age < HOP_SECONDS and not self.ui.calm:
            y -= round(hump(age / HOP_SECONDS) * size * 0.07)
        self.figures.draw(
            card, x, y, size, facing, scale=scale * (1 - 0.012 * breath), squash=1 + 0.035 * breath, tint=tint
        )

    def rival(self, rival: Rival, x: float, y: float, size: int, tint: str = "") -> None:
        kind = next((each for each in BOSS_KINDS if each == rival.boss), None)
        if kind is None:
            self.creature(card_of(rival), x, y, size, "left", tint=tint, hops=not tint)
            return
        squash = 1 + 0.025 * self._breath(kind)
        # The board's own stand-in is in a group that the screens between fights do not fetch.
        picture = boss_picture(kind, stand_in="run/stop_boss")
        self.ui.painter.sprite(picture, x, y - size * squash / 2, size, squash=squash, tint=tint)

    def charm(self, charm: Charm, x: float, y: float, side: int, scale: float = 1, tint: str = "") -> None:
        painter = self.ui.painter
        painter.sprite(f"run/frame_{charm.rarity}", x, y, side, scale=scale, tint=tint)
        painter.sprite(charm_picture(charm.id), x, y, round(side * 0.74), scale=scale, tint=tint)

    def picture(self, subject: Subject, rect: pygame.Rect, tint: str = "") -> None:
        """In the largest square that the rectangle holds."""
        side = min(rect.size)
        ground = rect.centery + side / 2
        if isinstance(subject, str):
            self.ui.painter.sprite(subject, *rect.center, round(side * 0.82), tint=tint)
        elif isinstance(subject, Charm):
            self.charm(subject, *rect.center, round(side * 0.92), tint=tint)
        elif isinstance(subject, Rival):
            self.rival(subject, rect.centerx, ground, side, tint)
        else:
            tall = figures.figure_rect(subject, 0, 0, side).height
            self.creature(subject, rect.centerx, rect.centery + tall / 2, side, tint=tint, hops=False)

    def charm_row(self, charms: tuple[Charm, ...], rect: pygame.Rect) -> None:
        """Centred. They overlap when there are many."""
        side = rect.height
        step = min(side * 1.04, (rect.width - side) / max(1, len(charms) - 1))
        for place, charm in enumerate(charms):
            self.charm(charm, round(rect.centerx + (place - (len(charms) - 1) / 2) * step), rect.centery, side)
