"""Prints layers, symbols and words on one card. Places and sizes are in the card's units."""

import math
from collections.abc import Generator

import pygame

from game.screens.mantimon.card.geometry import CORNER, WIDTH, card_height, in_pixels
from game.screens.mantimon.card.store import Store
from game.ui.atlas import drawing, drawing_once
from game.ui.context import Ui
from game.ui.scaling import blank
from game.ui.typesetter import LINE_HEIGHT, OPTICAL_MIDDLE, STYLES

Making = Generator[None, None, pygame.Surface]  # a picture made in steps

LARGEST_KEPT_LAYER = 250_000  # pixels
TIGHTEST = 0.55  # a line with less than this share of the width that it wants counts as cut
DIM = (24, 16, 64, 130)


def blend(onto: pygame.Surface, picture: pygame.Surface, place: tuple[float, float] | pygame.Rect) -> None:
    """The browser's quick way, which is right only onto opaque pixels."""
    onto.blit(picture, place, special_flags=pygame.BLEND_ALPHA_SDL2)


def disc(diameter: int) -> pygame.Surface:
    """White, with a smooth edge in its alpha."""
    fineness = 4 if diameter < 100 else 2
    large = blank((fineness * diameter, fineness * diameter))
    large.fill((255, 255, 255, 0))
    pygame.draw.circle(large, "white", large.get_rect().center, large.width // 2)
    return pygame.transform.smoothscale(large, (diameter, diameter))


def rounded(card: pygame.Surface) -> pygame.Surface:
    """A copy whose corners are cut."""
    picture = card.convert_alpha()
    radius = max(1, round(CORNER * card.width / WIDTH))
    mask = disc(2 * radius)
    for across in (0, 1):
        for down in (0, 1):
            place = across * (card.width - radius), down * (card.height - radius)
            picture.blit(mask, place, (across * radius, down * radius, radius, radius), pygame.BLEND_RGBA_MIN)
    return picture


class Press:
    def __init__(self, ui: Ui, store: Store, width: int) -> None:
        self._painter = ui.painter
        self._store = store
        self._scale = width / WIDTH
        self.card = pygame.Surface((width, card_height(width)), 0, ui.host.surface)

    def layer(self, name: str) -> Generator[None, None, None]:
        """A drawing as large as the card."""
        key = name, self.card.size
        if not (picture := self._store.get(key)):
            source = drawing_once(name)
            yield
            picture = pygame.transform.smoothscale(source, self.card.size)
            if picture.width * picture.height <= LARGEST_KEPT_LAYER:
                self._store.put(key, picture)
            yield
        blend(self.card, picture, (0, 0))
        yield

    def picture(self, picture: pygame.Surface, window: pygame.Rect) -> None:
        self.card.blit(picture, in_pixels(window, self.card.width))

    def sprite(self, name: str, x: float, y: float, width: float, height: float = 0) -> None:
        """Centred on x and y."""
        size = max(1, round(width * self._scale)), max(1, round((height or width) * self._scale))
        picture = self._store.get((name, size)) or self._store.put(
            (name, size), pygame.transform.smoothscale(drawing(name), size)
        )
        blend(self.card, picture, picture.get_rect(center=(round(x * self._scale), round(y * self._scale))))

    def rule(self, left: int, right: int, y: float, colour: str) -> None:
        self.card.fill(colour, in_pixels(pygame.Rect(left, y, right - left, 2), self.card.width))

    def measure(self, line: str, style: str, size: float) -> float:
        return self._painter.typesetter.font(STYLES[style].font, self._pixels(size)).size(line)[0] / self._scale

    def height_of(self, text: str, style: str, size: float, width: int) -> float:
        """What `text` needs to be printed without shrinking."""
        if not text:
            return 0
        pixels = self._pixels(size)
        fit = self._painter.typesetter.fit(text, style, pixels, int(width * self._scale), self.card.height)
        return (len(fit.lines) * pixels * LINE_HEIGHT + 2) / self._scale

    def line(self, text: str, style: str, size: float, box: pygame.Rect, align: float = 0.5) -> None:
        """One line, made smaller and narrower if need be. `align` is 0 for the box's left and 1 for its right."""
        if not text:
            return
        share = min(1, box.width / self.measure(text, style, size))
        if share < TIGHTEST:
            self._painter.cut_texts.add(text)
        rect = in_pixels(box, self.card.width)
        self._stamp(text, style, self._pixels(size * math.sqrt(share)), rect, align)

    def text(self, text: str, style: str, size: float, box: pygame.Rect, align: float = 0.5) -> None:
        """Wrapped and shrunk to the box."""
        if not text:
            return
        typesetter, rect = self._painter.typesetter, in_pixels(box, self.card.width)
        pixels, lines, whole = typesetter.fit(text, style, self._pixels(size), rect.width, rect.height)
        if not whole:
            self._painter.cut_texts.add(text)
        elif len(lines) > 1 and " " not in lines[-1] and lines[-2].count(" ") > 2:  # no word is left alone
            lines[-2], _, moved = lines[-2].rpartition(" ")
            lines[-1] = f"{moved} {lines[-1]}"
        for row, line in enumerate(lines):
            lowered = round((row - (len(lines) - 1) / 2) * LINE_HEIGHT * pixels)
            self._stamp(line, style, pixels, rect.move(0, lowered), align)

    def _stamp(self, line: str, style: str, pixels: int, rect: pygame.Rect, align: float) -> None:
        typesetter = self._painter.typesetter
        picture = typesetter.render(line, style, pixels)
        room = rect.inflate(2 * typesetter.font(STYLES[style].font, pixels).size(" ")[0], 0)
        if picture.width > room.width:
            picture = pygame.transform.smoothscale(picture, (room.width, picture.height))
        left = room.left + (room.width - picture.width) * align
        blend(self.card, picture, (round(left), round(rect.centery - OPTICAL_MIDDLE * pixels)))

    def dim(self) -> None:
        self.card = pygame.transform.grayscale(self.card)
        veil = blank(self.card.size)
        veil.fill(DIM)
        blend(self.card, veil, (0, 0))

    def _pixels(self, size: float) -> int:
        return max(4, round(size * self._scale))
