"""Paints with the processor alone.

In WebAssembly a run-length encoded picture is drawn twenty times faster than an ordinary one, so each is made once for
each size and angle, and kept encoded. Those come in steps, so that few are made. What there is no time to make in a
frame is drawn roughly, and made in a later one.
"""

from __future__ import annotations

import time
from dataclasses import replace
from weakref import WeakKeyDictionary

import pygame

from game.render import scaling
from game.render.light_shapes import LIGHT_SHAPES
from game.render.painter import PLAIN, Painter, Supplier, stamps_in
from game.render.pixels import Bitmap, Size, blend, opaque
from game.render.scene import DIM_ALPHA, DIM_COLOUR, Dimmed, Group, Light, Look, Recipe, Scene, Source, Stamp

# When what has been made covers the canvas this many times it grows old. What is not drawn again by the next time is
# dropped, so the pictures on screen never have to be made anew all in one frame.
KEPT_CANVASES = 4
SCALE_STEPS = 8
FINE_ANGLES, ANGLE_STEP = 15, 30  # up to the first, an angle is kept to the degree, as in a hand of cards
MAKING_SECONDS = 0.002  # of a frame
KEPT_VARIANTS = 12  # of one bitmap; a card back lies at many angles
DIM_STEPS = 4

Variant = tuple[float, float, int, str]  # scales, angle and tint
UNCHANGED: Variant = 1, 1, 0, ""


class SurfacePainter(Painter):
    name = "surface"
    is_rich = False

    def __init__(self, supplier: Supplier, size: Size, *, resizable: bool = False) -> None:
        super().__init__(supplier, size)
        self._flags = pygame.RESIZABLE if resizable else 0
        self._variants_of: WeakKeyDictionary[Bitmap, dict[Variant, pygame.Surface]] = WeakKeyDictionary()
        self._rough: set[tuple[Bitmap, Variant]] = set()
        self._rough_before: set[tuple[Bitmap, Variant]] = set()
        self._spent = 0.0
        self._canvas = pygame.display.set_mode(size, self._flags)
        self._start_afresh()

    def resize(self, size: Size) -> None:
        super().resize(size)
        # A window that the player has resized has its new surface already.
        canvas = pygame.display.get_surface()
        self._canvas = canvas if canvas and canvas.size == size else pygame.display.set_mode(size, self._flags)
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._young: dict[object, pygame.Surface] = {}
        self._old: dict[object, pygame.Surface] = {}
        self._young_pixels = 0
        self._dim = opaque(self.size)
        self._dim_holds: tuple[Scene | None, int] = None, 0

    def screenshot(self) -> pygame.Surface:
        return self._canvas.copy()

    def _make_ready(self, stamp: Stamp) -> bool:
        source, _, _, look = stamp
        variant = _variant(source, look or PLAIN)
        return not self._kept(source, variant) and bool(self._make(source, variant))

    def _paint(self, scene: Scene) -> None:
        self._spent = 0
        self._rough_before, self._rough = self._rough, set()
        self._draw(self._canvas, scene, 0, 0, 1)
        pygame.display.flip()

    def _draw(self, canvas: pygame.Surface, scene: Scene, left: float, top: float, zoom: float) -> None:
        young = self._young
        for part in scene:
            if isinstance(part, tuple):
                source, x, y, look = part
                if look is None and zoom == 1 and (picture := young.get(source)):
                    canvas.blit(picture, (int(x + left) - picture.width // 2, int(y + top) - picture.height // 2))
                else:
                    self._stamp(canvas, source, int(x * zoom + left), int(y * zoom + top), look or PLAIN, zoom)
            elif isinstance(part, Group):
                self._draw_group(canvas, part, left, top, zoom)
            elif isinstance(part, Dimmed):
                canvas.blit(self._darkened(part), (left, top))
            elif isinstance(part, Light) and part.name in LIGHT_SHAPES:
                placed = replace(part, x=part.x * zoom + left, y=part.y * zoom + top)
                LIGHT_SHAPES[part.name](canvas, replace(placed, width=part.width * zoom, height=part.height * zoom))

    def _draw_group(self, canvas: pygame.Surface, group: Group, left: float, top: float, zoom: float) -> None:
        if group.alpha >= 0.5:
            clip = canvas.get_clip()
            if group.clip:
                x, y, width, height = (value * zoom for value in group.clip)
                canvas.set_clip(clip.clip(x + left, y + top, width, height))
            self._draw(canvas, group.parts, left + group.left * zoom, top + group.top * zoom, zoom * group.zoom)
            canvas.set_clip(clip)

    def _stamp(self, canvas: pygame.Surface, source: Source, x: int, y: int, look: Look, zoom: float) -> None:
        variant = _variant(source, look, zoom)
        if look.alpha < 0.5 or min(variant[:2]) <= 0:
            return
        picture = self._kept(source, variant) or (self._is_due(source, variant) and self._make(source, variant))
        if picture:
            canvas.blit(picture, (x - picture.width // 2, y - picture.height // 2))
            return
        self.repaint()
        picture = scaling.roughly(source, *variant)
        blend(canvas, picture, (x - picture.width // 2, y - picture.height // 2))

    def _is_due(self, source: Source, variant: Variant) -> bool:
        """A bitmap's sizes and angles have no steps, so it is made only once it has stood still for two frames."""
        if not isinstance(source, Bitmap):
            return variant == UNCHANGED or self._spent < MAKING_SECONDS
        self._rough.add((source, variant))
        return self._spent < MAKING_SECONDS and (variant == UNCHANGED or (source, variant) in self._rough_before)

    def _kept(self, source: Source, variant: Variant) -> pygame.Surface | None:
        if isinstance(source, Bitmap):
            if variant == UNCHANGED and source.is_opaque:
                return source.surface
            return self._variants_of.get(source, {}).get(variant)
        key = _key(source, variant)
        if picture := self._old.pop(key, None):
            self._young[key] = picture
        return self._young.get(key)

    def _make(self, source: Source, variant: Variant) -> pygame.Surface:
        began = time.perf_counter()
        picture = scaling.smoothly(source, *variant)
        picture.set_alpha(255, pygame.RLEACCEL)
        # SDL encodes at the first blit. One pixel is enough to have that done now, as part of the making.
        clip, corner = self._canvas.get_clip(), self._canvas.get_at((0, 0))
        self._canvas.set_clip((0, 0, 1, 1))
        self._canvas.blit(picture, (0, 0))
        self._canvas.set_at((0, 0), corner)
        self._canvas.set_clip(clip)
        if isinstance(source, Bitmap):
            latest = list(self._variants_of.get(source, {}).items())[-KEPT_VARIANTS:]
            self._variants_of[source] = dict(latest) | {variant: picture}
        else:
            self._young_pixels += picture.width * picture.height
            if self._young_pixels > KEPT_CANVASES * max(self.size[0] * self.size[1], 500_000):
                self._old, self._young, self._young_pixels = self._young, {}, 0
            self._young[_key(source, variant)] = picture
        self._spent += time.perf_counter() - began
        return picture

    def _darkened(self, dimmed: Dimmed) -> pygame.Surface:
        """It darkens in a few steps, as one step costs much of a frame."""
        steps, (parts, done) = round(dimmed.share * DIM_STEPS), self._dim_holds
        if parts is not dimmed.parts or steps < done:
            spent, self._spent, done = self._spent, -1, 0
            self._rough_before |= {
                (source, _variant(source, look))
                for source, _, _, look in stamps_in(dimmed.parts)
                if isinstance(source, Bitmap) and look
            }
            # An encoded picture is encoded anew for each surface that it is drawn on, so all go through the canvas.
            clip = self._canvas.get_clip()
            self._canvas.set_clip(None)
            self._draw(self._canvas, dimmed.parts, 0, 0, 1)
            self._dim.blit(self._canvas, (0, 0))
            self._canvas.set_clip(clip)
            self._spent = spent
        if steps > done:
            band = opaque((self.size[0], 64))
            band.fill(DIM_COLOUR)
            band.set_alpha(round(255 * (1 - (1 - DIM_ALPHA) ** ((steps - done) / DIM_STEPS))))
            self._dim.fblits([(band, (0, y)) for y in range(0, self.size[1], band.height)])
        self._dim_holds = dimmed.parts, steps
        return self._dim


def _variant(source: Source, look: Look, zoom: float = 1) -> Variant:
    across, down, angle = look.across * zoom, look.down * zoom, (round(look.angle) + 180) % 360 - 180
    if isinstance(source, Bitmap):
        width, height = source.size
        return round(across * width) / width, round(down * height) / height, angle, look.tint
    if abs(angle) > FINE_ANGLES:
        angle = round(angle / ANGLE_STEP) * ANGLE_STEP
    return round(across * SCALE_STEPS) / SCALE_STEPS, round(down * SCALE_STEPS) / SCALE_STEPS, angle, look.tint


def _key(recipe: Recipe, variant: Variant) -> object:
    return recipe if variant == UNCHANGED else (recipe, variant)
