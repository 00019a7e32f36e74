"""Puts layers, a photo, symbols and words together into one picture, such as a card's face."""

from __future__ import annotations

import math
from collections.abc import Hashable, Iterator
from typing import Protocol

import pygame

from game.render import typesetter
from game.render.atlas import drawing
from game.render.cache import PictureCache
from game.render.pixels import Bitmap, Size, blank, blend, cut_corners, opaque, wash, with_alpha
from game.render.scaling import solid
from game.render.typesetter import LINE_HEIGHT, OPTICAL_MIDDLE

LARGEST_KEPT_LAYER = 250_000  # pixels
TIGHTEST = 0.55  # a line with less than this share of the width that it wants counts as cut
GROUND = "#2B1233"
DIM = (24, 16, 64, 130)


class Composition(Hashable, Protocol):
    """What a `Composer` makes. It is also that picture's key in a cache."""

    @property
    def units(self) -> Size:
        """The size of its design, in which all its places are given."""

    @property
    def size(self) -> Size:
        """In pixels, once any crop is made. The width sets the scale."""

    @property
    def likeness(self) -> object:
        """The same for all that may stand in for one another."""

    @property
    def photo(self) -> tuple[str, pygame.Rect] | None:
        """A picture of the site, and the window that it fills."""

    def sketch(self, composer: Composer) -> None:
        """A stand-in, quick enough to make in the frame that wants it."""

    def compose(self, composer: Composer) -> Iterator[None]: ...


def photo_order(composition: Composition) -> tuple[str, Size] | None:
    if composition.photo is None:
        return None
    name, window = composition.photo
    return name, _in_pixels(window, composition.size[0] / composition.units[0]).size


def _in_pixels(place: pygame.Rect, scale: float) -> pygame.Rect:
    left, top, right, bottom = (round(edge * scale) for edge in (*place.topleft, *place.bottomright))
    return pygame.Rect(left, top, max(1, right - left), max(1, bottom - top))


class Composer:
    """Places and sizes are in the composition's units. The picture is opaque until it is cut to shape, last."""

    def __init__(self, units: Size, width: int, photo: Bitmap | None, parts: PictureCache, cut_texts: set[str]) -> None:
        self._scale = width / units[0]
        self._photo = photo
        self._parts = parts
        self._cut_texts = cut_texts
        self._picture = opaque((width, round(units[1] * self._scale)))
        self._picture.fill(GROUND)

    def finish(self) -> Bitmap:
        return Bitmap(self._picture)

    def _part(self, name: str, size: Size) -> pygame.Surface:
        if kept := self._parts.get((name, size)):
            return kept.surface
        picture = pygame.transform.smoothscale(drawing(name), size)
        if size[0] * size[1] <= LARGEST_KEPT_LAYER:
            self._parts.put((name, size), Bitmap(picture))
        return picture

    def layer(self, name: str) -> Iterator[None]:
        """A drawing as large as the whole."""
        if not self._parts.get((name, self._picture.size)):
            drawing(name)  # reading its page is a step of its own
            yield
        picture = self._part(name, self._picture.size)
        yield
        blend(self._picture, picture, (0, 0))

    def photo(self, window: pygame.Rect) -> bool:
        """False if it has not come."""
        if self._photo:
            self._picture.blit(self._photo.surface, _in_pixels(window, self._scale))
        return self._photo is not None

    def sprite(self, name: str, x: float, y: float, width: float, height: float = 0) -> None:
        """Centred on x and y."""
        picture = self._part(name, (max(1, round(width * self._scale)), max(1, round((height or width) * self._scale))))
        blend(self._picture, picture, picture.get_rect(center=(round(x * self._scale), round(y * self._scale))))

    def fill(self, colour: str, rect: pygame.Rect) -> None:
        self._picture.fill(colour, _in_pixels(rect, self._scale))

    def measure(self, line: str, style: str, size: float) -> float:
        return typesetter.width_of(line, style, self._pixels(size)) / self._scale

    def height_of(self, text: str, style: str, size: float, width: int) -> float:
        """What `text` needs to be printed without shrinking."""
        if not text:
            return 0
        pixels = self._pixels(size)
        fit = typesetter.fit(text, style, pixels, int(width * self._scale), self._picture.height)
        return (len(fit.lines) * pixels * LINE_HEIGHT + 2) / self._scale

    def line(self, text: str, style: str, size: float, box: pygame.Rect, align: float = 0.5) -> None:
        """One line, made smaller and narrower if need be. `align` is 0 for the box's left and 1 for its right."""
        if not text:
            return
        share = min(1, box.width / max(1, self.measure(text, style, size)))
        if share < TIGHTEST:
            self._cut_texts.add(text)
        self._stamp(text, style, self._pixels(size * math.sqrt(share)), _in_pixels(box, self._scale), align)

    def text(self, text: str, style: str, size: float, box: pygame.Rect, align: float = 0.5) -> None:
        """Wrapped and shrunk to the box."""
        if not text:
            return
        rect = _in_pixels(box, self._scale)
        pixels, lines, whole = typesetter.fit(text, style, self._pixels(size), rect.width, rect.height)
        if not whole:
            self._cut_texts.add(text)
        elif len(lines) > 1 and " " not in lines[-1] and lines[-2].count(" ") > 2:  # no word is left alone
            lines[-2], _, moved = lines[-2].rpartition(" ")
            lines[-1] = f"{moved} {lines[-1]}"
        for row, line in enumerate(lines):
            lowered = round((row - (len(lines) - 1) / 2) * LINE_HEIGHT * pixels)
            self._stamp(line, style, pixels, rect.move(0, lowered), align)

    def _stamp(self, line: str, style: str, pixels: int, rect: pygame.Rect, align: float) -> None:
        picture = typesetter.render(line, style, pixels)
        room = rect.inflate(2 * typesetter.width_of(" ", style, pixels), 0)
        if picture.width > room.width:
            picture = pygame.transform.smoothscale(picture, (room.width, picture.height))
        left = room.left + (room.width - picture.width) * align
        blend(self._picture, picture, (round(left), round(rect.centery - OPTICAL_MIDDLE * pixels)))

    def dim(self) -> None:
        self._picture = pygame.transform.grayscale(self._picture)
        veil = blank(self._picture.size)
        veil.fill(DIM)
        blend(self._picture, veil, (0, 0))

    # Cutting to shape

    def round_corners(self, radius: float) -> None:
        self._picture = with_alpha(self._picture)
        cut_corners(self._picture, max(1, min(round(radius * self._scale), min(self._picture.size) // 2)))

    def cut_to(self, name: str, window: pygame.Rect | None = None) -> Iterator[None]:
        """To the outline of a drawing as large as the whole, which may have a window in it."""
        mask = self._part(name, self._picture.size).copy()
        yield
        wash(mask, (255, 255, 255, 0), pygame.BLEND_RGBA_MAX)
        if window:
            mask.fill("white", _in_pixels(window, self._scale))
        yield
        mask = solid(mask)
        yield
        self._picture = with_alpha(self._picture)
        self._picture.blit(mask, (0, 0), special_flags=pygame.BLEND_RGBA_MIN)

    def cut_out(self, *, mirrored: bool) -> bool:
        """The photo alone, with its own outline. False if it has not come."""
        if self._photo:
            self._picture = solid(pygame.transform.flip(self._photo.surface, mirrored, False))
        return self._photo is not None

    def clear(self) -> None:
        self._picture = blank(self._picture.size)

    def emblem(self, name: str, width: float) -> None:
        """A square drawing alone, in the middle."""
        picture = self._part(name, (max(1, round(width * self._scale)),) * 2)
        self.clear()
        place = picture.get_rect(center=self._picture.get_rect().center)
        self._picture.blit(picture, place, special_flags=pygame.BLEND_RGBA_MAX)

    def crop(self, top: int, height: int) -> None:
        """In pixels."""
        self._picture = self._picture.subsurface(0, top, self._picture.width, height).copy()

    def _pixels(self, size: float) -> int:
        return max(4, round(size * self._scale))
