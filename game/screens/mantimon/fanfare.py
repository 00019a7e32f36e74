"""The light, confetti and sound with which a card comes out of a pack. There is more of each for a rarer card."""

import math
from typing import NamedTuple

import pygame
from pygame import Vector2

from game.cards.card import Rarity
from game.screens.mantimon.card.foil import CARD_IN_LIGHT, GLITTER
from game.screens.mantimon.lighting import GOLD, Lighting, embers, fade
from game.ui.context import Ui
from game.ui.motion import ease_in, ease_out
from game.ui.particles import Spray

CONFETTI = Spray(
    [f"effects/confetti_{number}" for number in range(1, 6)], 0.3, speed=5, lift=3.5, gravity=7, life=1.3, flutters=True
)
SPARKS = Spray(["effects/spark"], 0.42, speed=3.6, lift=0.3, gravity=1, life=0.6, spins=False)
WHITE = "#FFF4DC"
TURN_SECONDS = 0.34


class Welcome(NamedTuple):
    rank: int
    colour: str
    sounds: tuple[str, ...]
    suspense: float = 0  # seconds for which the card trembles before it turns
    darkness: float = 0


WELCOMES = {
    "common": Welcome(0, "#B8B0E8", ("card_place",)),
    "uncommon": Welcome(1, "#5CE87A", ("star",)),
    "rare": Welcome(2, "#6CB0FF", ("praise",), 0.55, 0.45),
    "legendary": Welcome(3, "#F8A828", ("gong", "cheer"), 1.2, 0.75),
}


class Fanfare(Lighting):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self._age = 0.0  # since the last card was turned

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._age += seconds

    def tear(self, seam: Vector2, width: float, colour: str) -> None:
        """Light pours from the pack."""
        across = width / self.unit
        self.shine(0.5, lambda share: self.light("duel_slash", seam, across * (1.4 + share), WHITE, 1 - share, 0, 0.7))
        self.flare(seam, colour, across * 0.8)
        self.pillar(seam, colour, across * 1.3, 3, 0.6)
        if self.is_rich:
            self.rays(seam, colour, 7, 1)
        self.shake(0.07)
        for side in (-0.35, 0, 0.35):
            at = seam + Vector2(side * width, 0)
            self.burst(SPARKS if side else CONFETTI, at)
            self.burst(embers(GOLD, 4, -3), at, 10)

    def build_up(self, rarity: Rarity, card: pygame.Rect) -> None:
        """The back of the card cracks, and light is drawn into it."""
        rank, colour, _, seconds, darkness = WELCOMES[rarity]
        at, width = Vector2(card.center), card.width / self.unit

        def halo(share: float) -> None:
            """It lasts while the card turns."""
            grown = min(1, share * (seconds + TURN_SECONDS) / seconds)
            alpha, narrowed = grown * fade(share, 1e-6, 0.12), ease_out(grown) * 0.7
            self.light("duel_card", at, width / CARD_IN_LIGHT, colour, alpha * 0.8)
            self.light("duel_seal", at, width * (2.6 - narrowed), colour, alpha * 0.8, share * 20)

        def cracks(share: float) -> None:
            self.light("duel_cracks", at, width * (0.25 + 0.75 * share), colour, share * 3)
            self.light("glow", at, width * (0.5 + share), colour, ease_in(share))
            self.light("duel_burst", at, width * ease_in(share), WHITE, share)

        self.shade(darkness)
        self.shine(seconds + TURN_SECONDS, halo, behind=True)
        self.shine(seconds, cracks)
        self.gather(at, colour, width * 1.2, seconds, 5 * rank)

    def reveal(self, rarity: Rarity, card: pygame.Rect) -> None:
        rank, colour, sounds, _, darkness = WELCOMES[rarity]
        at, width = Vector2(card.center), card.width / self.unit

        def halo(share: float) -> None:
            self.light(
                "duel_card", at, width / CARD_IN_LIGHT * (0.8 + 0.3 * ease_out(share)), colour, fade(share, 0.2, 0.8)
            )

        self._age = 0
        self.shade(darkness * 0.85)
        for sound in sounds:
            self.ui.sounds.play(sound)
        if rank < 2:
            self.shine(0.6, halo, behind=True)
        if rank == 1 and self.is_rich:
            self.ring(at, colour, width * 1.3)
        if rank > 1:
            self.flare(at, colour, width * 2.6, 0.9, behind=True)
        for point in (card.topleft, card.topright, card.bottomleft, card.bottomright, card.midleft, card.midright):
            self.burst(SPARKS, Vector2(point), 1 + rank)
            self.burst(embers(colour), Vector2(point), 2 + rank)
            for _ in range(rank - 1):
                self.burst(CONFETTI, Vector2(point), 6)
        if rarity == "legendary":
            for index, hue in enumerate(GLITTER[rarity]):
                place = Vector2((-1) ** index * 0.46 * card.width, (index * 0.62 % 1 - 0.55) * card.height * 1.15)
                self.firework(at + place, hue, 0.6 + index * 0.3)

    def draw_rays(self, rarity: Rarity, card: pygame.Rect) -> None:
        """For as long as the card shows."""
        rank, colour, *_ = WELCOMES[rarity]
        age, at = 1 if self.ui.calm else self._age, Vector2(card.center)
        opened = ease_out(min(1, age / 0.5))
        width = math.hypot(*self.ui.space.safe.size) * opened
        if rank > 1:
            self.ui.painter.light(
                "rays", at.x, at.y, width * (1.2 if self.is_rich else 0.9), angle=-age * 9, colour=colour
            )
        if rarity == "legendary" and self.is_rich:
            self.light("rays", at, width / self.unit * 1.1, "#C040C0", 0.4, age * 6)
            self.light("duel_seal", at, card.width / self.unit * 2 * opened, colour, 0.5, age * 10)
