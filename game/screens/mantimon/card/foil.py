"""The light that sweeps across a rare card, and that which surrounds it when it is shown large."""

import math

import pygame

from game.render.painter import Painter
from game.screens.mantimon.card.geometry import CORNER, WIDTH

BANDS = {  # colours from the band's one side to its other
    "rare": ("#FFD65C00", "#FFD65C28", "#FFF8D070", "#FFD65C18", "#FFFFFF48", "#FFFFFF00"),
    "legendary": ("#FF6FD800", "#FF6FD848", "#FFE85C58", "#FFFFFF88", "#5CFFC858", "#5CA8FF58", "#B05CFF00"),
}
GLITTER = {  # the same, as strips of light that overlap
    "rare": ("#F0902B", "#FFF1B8", "#FFC83C"),
    "legendary": ("#FF2FB8", "#FFB020", "#40FF70", "#20B0FF", "#9040FF"),
}
HALOS = {"rare": "#5CA8FF", "legendary": "#FFB030"}
BAND_SHARE = 0.42  # of the card's width
SLANT = 0.5
ROWS = 6  # pixels; where it cannot be turned, the band is drawn as a stack of strips, each a little further along
# Where a glint opens as the band passes, in shares of the card, and how large.
GLINTS = ((0.12, 0.16, 1), (0.84, 0.2, 0.7), (0.2, 0.5, 0.6), (0.9, 0.56, 1), (0.55, 0.13, 0.5), (0.88, 0.94, 0.8))
CARD_IN_LIGHT = 120 / 192  # the card's share of the width of light/duel_card
MOTES = 14


def sweep(painter: Painter, rarity: str, card: pygame.Rect, phase: float) -> None:
    width = round(card.width * BAND_SHARE)
    start = card.left - width + phase * (card.width + width + card.height * SLANT)
    inset = round(card.width * CORNER / WIDTH * 0.7)  # the most that a square corner can lie inside a round one
    with painter.group(clip=card.inflate(-inset, -inset)):
        if painter.is_rich:
            middle, colours = start + (width - card.height * SLANT) / 2, GLITTER[rarity]
            angle, alpha = -math.degrees(math.atan(SLANT)), min(1, phase * 6, (1 - phase) * 6)
            for index, colour in enumerate(colours):
                x = middle + (index - (len(colours) - 1) / 2) * width * 0.4
                painter.light(
                    "duel_foil",
                    x,
                    card.centery,
                    width,
                    card.height * 1.3,
                    angle + index * 180,
                    colour=colour,
                    alpha=alpha,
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


def halo(painter: Painter, rarity: str, card: pygame.Rect, now: float) -> None:
    """Behind the card, with motes that drift up its sides."""
    colour, colours = HALOS[rarity], GLITTER[rarity]
    strength = 0.55 + 0.15 * math.sin(now * 1.8)
    painter.light("duel_card", *card.center, card.width / CARD_IN_LIGHT, colour=colour, alpha=strength)
    for index in range(MOTES):
        share = (now * 0.22 + index * 0.618) % 1
        x = card.centerx + (-1) ** index * card.width * (
            0.54 + 0.12 * (index * 0.37 % 1) + 0.02 * math.sin(now + index)
        )
        y, size = card.bottom - share * card.height * 1.1, card.width * (0.07 + 0.03 * (index % 3))
        painter.light(
            "sparkle", x, y, size, colour=colours[index % len(colours)], alpha=math.sin(share * math.pi) * 1.5
        )
