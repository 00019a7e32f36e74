"""The light that sweeps across a rare card."""

import math

import pygame

from game.render.painter import Painter
from game.render.scene import Look
from game.screens.mantimon.card.geometry import CORNER, WIDTH

BANDS = {  # colours from the band's one side to its other
    "rare": ("#FFD65C00", "#FFD65C28", "#FFF8D070", "#FFD65C18", "#FFFFFF48", "#FFFFFF00"),
    "legendary": ("#FF6FD800", "#FF6FD848", "#FFE85C58", "#FFFFFF88", "#5CFFC858", "#5CA8FF58", "#B05CFF00"),
}
BAND_SHARE = 0.42  # of the card's width
SLANT = 0.5
ROWS = 6  # pixels; where it cannot be turned, the band is drawn as a stack of strips, each a little further along
# Where a glint opens as the band passes, in shares of the card, and how large.
GLINTS = ((0.12, 0.16, 1), (0.84, 0.2, 0.7), (0.2, 0.5, 0.6), (0.9, 0.56, 1), (0.55, 0.13, 0.5), (0.88, 0.94, 0.8))


def sweep(painter: Painter, rarity: str, card: pygame.Rect, phase: float) -> None:
    width = round(card.width * BAND_SHARE)
    start = card.left - width + phase * (card.width + width + card.height * SLANT)
    inset = round(card.width * CORNER / WIDTH * 0.7)  # the most that a square corner can lie inside a round one
    with painter.group(clip=card.inflate(-inset, -inset)):
        if painter.is_rich:
            look = Look(1, card.height * 2 / ROWS, -math.degrees(math.atan(SLANT)), glow=0.5)
            painter.gradient(
                BANDS[rarity], start + (width - card.height * SLANT) / 2, card.centery, (width, ROWS), look
            )
        else:
            for row in range(ROWS // 2, card.height, ROWS):
                painter.gradient(BANDS[rarity], start + width / 2 - row * SLANT, card.top + row, (width, ROWS))
    for across, down, size in GLINTS:
        x, y = card.width * across, card.height * down
        passed = (start + width - y * SLANT - card.left - x) / width
        if 0 < passed < 1:
            scale = math.sin(passed * math.pi) * size
            painter.sprite("mantimon/glint", card.left + x, card.top + y, card.width // 6, scale=scale)
