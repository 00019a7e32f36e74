"""Draws cards and portraits."""

from __future__ import annotations

from collections.abc import Iterable

from game.cards.card import Card
from game.render.composer import Composition
from game.render.scene import Look
from game.screens.mantimon.card import foil
from game.screens.mantimon.card.compositions import Back, Face
from game.screens.mantimon.card.geometry import Detail, card_rect, detail_for
from game.screens.mantimon.card.looks import FOILED
from game.screens.portrait import Portrait
from game.ui.context import Ui

ART = ("mantimon", "frames")  # the groups that a screen with cards needs
GLOW_SHARE = 264 / 200  # the glow's drawing is this much wider than the card in it


class Faces:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui

    def draw(
        self,
        card: Card | None,
        x: float,
        y: float,
        width: int,
        angle: float = 0,
        zoom: float = 1,
        turn: float = 1,
        *,
        dim: bool = False,
        detail: Detail | None = None,
        hp: bool = True,
        alpha: float = 1,
        tint: str = "",
        glow: float = 0,
    ) -> None:
        """Centred on x and y; None is the back. Each `width` is composed once, so animate with `zoom`.

        `turn` goes from 1, face up, through 0, edge on, to -1, face down.
        """
        composition = self._composition(card if turn > 0 else None, width, dim, detail, hp)
        self._ui.painter.composed(composition, x, y, Look(zoom * abs(turn), zoom, angle, alpha, tint, glow))

    def expect(
        self, cards: Iterable[Card | None], width: int, *, detail: Detail | None = None, hp: bool = True
    ) -> None:
        """They will be drawn soon."""
        for card in cards:
            self._ui.painter.expect(self._composition(card, width, False, detail, hp))

    def portrait(self, rival: str, x: float, y: float, diameter: int) -> None:
        self._ui.painter.composed(Portrait(rival, diameter), x, y)

    def glow(self, x: float, y: float, width: int, colour: str = "gold", angle: float = 0) -> None:
        """Before the card: gold, green, red, blue or shadow."""
        self._ui.painter.sprite(f"mantimon/glow_{colour}", x, y, round(width * GLOW_SHARE), angle=angle)

    def sheen(self, card: Card, x: float, y: float, width: int, phase: float) -> None:
        """After an upright card. The light crosses it as `phase` goes from 0 to 1."""
        if card.rarity in FOILED and 0 < phase < 1 and not self._ui.calm:
            foil.sweep(self._ui.painter, card.rarity, card_rect(x, y, width), phase)

    def halo(self, card: Card, x: float, y: float, width: int, now: float) -> None:
        """Before an upright card that is shown large."""
        if card.rarity in FOILED and self._ui.has_rich_motion:
            foil.halo(self._ui.painter, card.rarity, card_rect(x, y, width), now)

    def _composition(self, card: Card | None, width: int, dim: bool, detail: Detail | None, hp: bool) -> Composition:
        if card is None:
            return Back(width)
        detail = detail or detail_for(width / self._ui.space.ratio)
        return Face(card, width, detail, self._ui.words.language, dim, hp or detail in ("thumb", "full"))
