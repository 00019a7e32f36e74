"""The surface painter's pictures, each made once for a size and an angle, and kept run-length encoded.

In WebAssembly such a picture is drawn twenty times faster than an ordinary one. Sizes and angles come in steps, so that
few are made.
"""

from __future__ import annotations

import time
from weakref import WeakKeyDictionary

import pygame

from game.render import scaling
from game.render.pixels import Bitmap
from game.render.scene import Look, Recipe, Source

# When what has been made covers the canvas this many times it grows old. What is not drawn again by the next time is
# dropped, so the pictures on screen never have to be made anew all in one frame.
KEPT_CANVASES = 3
KEPT_VARIANTS = 12  # of one bitmap; a card back lies at many angles
SCALE_STEPS = 8
FINE_ANGLES, ANGLE_STEP = 15, 30  # up to the first, an angle is kept to the degree, as in a hand of cards
MAKING_SECONDS = 0.0008  # of a frame

Variant = tuple[float, float, int, str]  # scales, angle and tint
UNCHANGED: Variant = 1, 1, 0, ""


def variant_of(source: Source, look: Look, zoom: float = 1) -> Variant:
    across, down, angle = look.across * zoom, look.down * zoom, (round(look.angle) + 180) % 360 - 180
    if isinstance(source, Bitmap):
        width, height = source.size
        return round(across * width) / width, round(down * height) / height, angle, look.tint
    if abs(angle) > FINE_ANGLES:
        angle = round(angle / ANGLE_STEP) * ANGLE_STEP
    return round(across * SCALE_STEPS) / SCALE_STEPS, round(down * SCALE_STEPS) / SCALE_STEPS, angle, look.tint


class EncodedPictures:
    def __init__(self, canvas: pygame.Surface) -> None:
        self.young: dict[object, pygame.Surface] = {}
        self._canvas = canvas
        self._old: dict[object, pygame.Surface] = {}
        self._young_pixels = 0
        self._variants_of: WeakKeyDictionary[Bitmap, dict[Variant, pygame.Surface]] = WeakKeyDictionary()
        self._asked: set[tuple[Bitmap, Variant]] = set()
        self._asked_before: set[tuple[Bitmap, Variant]] = set()
        self._spent = 0.0

    def begin_frame(self) -> None:
        self._spent = 0
        self._asked_before, self._asked = self._asked, set()

    def age(self) -> None:
        self._old, self.young, self._young_pixels = self.young, {}, 0

    def kept(self, source: Source, variant: Variant) -> pygame.Surface | None:
        if isinstance(source, Bitmap):
            if variant == UNCHANGED and source.is_opaque:
                return source.surface
            return self._variants_of.get(source, {}).get(variant)
        key = _key(source, variant)
        if picture := self._old.pop(key, None):
            self.young[key] = picture
        return self.young.get(key)

    def is_due(self, source: Source, variant: Variant) -> bool:
        """A bitmap's sizes and angles have no steps, so it is made only once it has stood still for two frames."""
        if not isinstance(source, Bitmap):
            return variant == UNCHANGED or self._spent < MAKING_SECONDS
        self._asked.add((source, variant))
        return self._spent < MAKING_SECONDS and (variant == UNCHANGED or (source, variant) in self._asked_before)

    def make(self, source: Source, variant: Variant) -> pygame.Surface:
        began, canvas = time.perf_counter(), self._canvas
        picture = scaling.smoothly(source, *variant)
        picture.set_alpha(255, pygame.RLEACCEL)
        # SDL encodes at the first blit. One pixel is enough to have that done now, as part of the making.
        corner = canvas.get_at((0, 0))
        canvas.blit(picture, (0, 0), (0, 0, 1, 1))
        canvas.set_at((0, 0), corner)
        if isinstance(source, Bitmap):
            latest = list(self._variants_of.get(source, {}).items())[-KEPT_VARIANTS:]
            self._variants_of[source] = dict(latest) | {variant: picture}
        else:
            self._young_pixels += picture.width * picture.height
            if self._young_pixels > KEPT_CANVASES * max(canvas.width * canvas.height, 500_000):
                self.age()
            self.young[_key(source, variant)] = picture
        self._spent += time.perf_counter() - began
        return picture


def _key(recipe: Recipe, variant: Variant) -> object:
    return recipe if variant == UNCHANGED else (recipe, variant)
