"""The light that sweeps across a rare card."""

import math

import pygame

from game.screens.mantimon.card.geometry import CORNER, WIDTH
from game.screens.mantimon.card.store import Store
from game.ui.painter import Painter
from game.ui.scaling import blank

BANDS = {  # colours from the band's one side to its other
    "rare": ("#FFD65C00", "#FFD65C28", "#FFF8D070", "#FFD65C18", "#FFFFFF48", "#FFFFFF00"),
    "legendary": ("#FF6FD800", "#FF6FD848", "#FFE85C58", "#FFFFFF88", "#5CFFC858", "#5CA8FF58", "#B05CFF00"),
}
BAND_SHARE = 0.42  # of the card's width
SLANT = 0.5
ROWS = 4  # pixels; the band is drawn as a stack of strips, each a little further along
# Where a glint opens as the band passes, in shares of the card, and how large.
GLINTS = ((0.12, 0.16, 1), (0.84, 0.2, 0.7), (0.2, 0.5, 0.6), (0.9, 0.56, 1), (0.55, 0.13, 0.5), (0.88, 0.94, 0.8))


def sweep(painter: Painter, store: Store, rarity: str, card: pygame.Rect, phase: float) -> None:
    width = round(card.width * BAND_SHARE)
    strip = store.get(("foil", rarity, width)) or store.put(("foil", rarity, width), _strip(rarity, width))
    start = card.left - width + phase * (card.width + width + card.height * SLANT)
    canvas, clip = painter.canvas, painter.canvas.get_clip()
    inset = round(card.width * CORNER / WIDTH * 0.7)  # the most that a square corner can lie inside a round one
    canvas.set_clip(card.inflate(-inset, -inset).move(0, painter.drop).clip(clip))
    top = card.top + painter.drop
    canvas.fblits([(strip, (start - y * SLANT, top + y)) for y in range(0, card.height, ROWS)])
    canvas.set_clip(clip)
    for across, down, size in GLINTS:
        x, y = card.width * across, card.height * down
        passed = (start + width - y * SLANT - card.left - x) / width
        if 0 < passed < 1 and (step := round(math.sin(passed * math.pi) * size * 5)):
            painter.sprite("mantimon/glint", card.left + x, card.top + y, step * card.width // 30)


def _strip(rarity: str, width: int) -> pygame.Surface:
    colours = [pygame.Color(colour) for colour in BANDS[rarity]]
    strip = blank((width, ROWS))
    for x in range(width):
        stop, share = divmod(x / width * (len(colours) - 1), 1)
        strip.fill(colours[int(stop)].lerp(colours[int(stop) + 1], share), (x, 0, 1, ROWS))
    strip.set_alpha(255, pygame.RLEACCEL)
    return strip
