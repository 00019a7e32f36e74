"""Paints with the processor alone, and only where the picture has changed.

What there is no time to make in a frame is drawn roughly, and made in a later one.
"""

from __future__ import annotations

import math
from dataclasses import replace
from typing import Any

import pygame

from game.render import scaling
from game.render.damage import Area, damage
from game.render.encoded import EncodedPictures, variant_of
from game.render.light_shapes import LIGHT_SHAPES
from game.render.painter import PLAIN, Painter, Supplier, stamps_in
from game.render.pixels import Size, opaque
from game.render.scene import DIM_ALPHA, DIM_COLOUR, Dimmed, Group, Light, Scene, Stamp

DIM_STEPS = 4
SHAPE = -1  # in place of a blit's flags

# A surface or a light, the part of the canvas that it touches, its corner, and the flags of its blit.
Blit = tuple[Any, Area, int, int, int]


class SurfacePainter(Painter):
    name = "surface"
    is_rich = False

    def __init__(self, supplier: Supplier, size: Size, *, resizable: bool = False) -> None:
        super().__init__(supplier, size)
        self._flags = pygame.RESIZABLE if resizable else 0
        self._use(pygame.display.set_mode(size, self._flags))

    def resize(self, size: Size) -> None:
        super().resize(size)
        # A window that the player has resized has its new surface already.
        canvas = pygame.display.get_surface()
        self._use(canvas if canvas and canvas.size == size else pygame.display.set_mode(size, self._flags))

    def _use(self, canvas: pygame.Surface) -> None:
        self._canvas = canvas
        self._pictures = EncodedPictures(canvas)
        self._painted: list[Blit] | None = None
        self._dim = opaque(self.size)
        self._dim_holds: tuple[Scene | None, int] = None, 0

    def begin_screen(self) -> None:
        super().begin_screen()
        self._pictures.age()
        self._dim_holds = None, 0

    def screenshot(self) -> pygame.Surface:
        return self._canvas.copy()

    def _make_ready(self, stamp: Stamp) -> bool:
        source, _, _, look = stamp
        variant = variant_of(source, look or PLAIN)
        return not self._pictures.kept(source, variant) and bool(self._pictures.make(source, variant))

    def _paint(self, scene: Scene) -> None:
        self._pictures.begin_frame()
        blits: list[Blit] = []
        whole = self._canvas.get_rect()
        self._lay_out(scene, blits, 0, 0, 1, whole)
        self._blit(blits, [whole] if self._painted is None else damage(self._painted, blits, whole))
        self._painted = blits
        pygame.display.flip()

    def _blit(self, blits: list[Blit], patches: list[pygame.Rect]) -> None:
        canvas, areas = self._canvas, [blit[1] for blit in blits]
        for patch in patches:
            canvas.set_clip(patch)
            for index in patch.collidelistall(areas):
                picture, (left, top, width, height), x, y, flags = blits[index]
                if flags == SHAPE:
                    canvas.set_clip(patch.clip(left, top, width, height))
                    LIGHT_SHAPES[picture.name](canvas, picture)
                    canvas.set_clip(patch)
                else:
                    canvas.blit(picture, (left, top), (left - x, top - y, width, height), flags)
        canvas.set_clip(None)

    def _lay_out(
        self, scene: Scene, blits: list[Blit], left: float, top: float, zoom: float, clip: pygame.Rect
    ) -> None:
        def add(picture: object, x: float, y: float, width: int, height: int, flags: int) -> None:
            x, y = int(x * zoom + left) - width // 2, int(y * zoom + top) - height // 2
            if area := clip.clip(x, y, width, height):
                blits.append((picture, (area.x, area.y, area.w, area.h), x, y, flags))

        young = self._pictures.young
        for part in scene:
            if isinstance(part, tuple):
                source, x, y, look = part
                picture, flags = young.get(source) if look is None and zoom == 1 else None, 0
                if picture is None:
                    picture, flags = self._picture_of(part, zoom)
                if picture:
                    add(picture, x, y, *picture.size, flags)
            elif isinstance(part, Group):
                if part.alpha >= 0.5:
                    inner = (
                        clip.clip(pygame.Rect([value * zoom for value in part.clip]).move(left, top))
                        if part.clip
                        else clip
                    )
                    self._lay_out(
                        part.parts, blits, left + part.left * zoom, top + part.top * zoom, zoom * part.zoom, inner
                    )
            elif isinstance(part, Dimmed):
                add(self._darkened(part), self.size[0] // 2, self.size[1] // 2, *self.size, 0)
            elif part.name in LIGHT_SHAPES:
                side = math.ceil(math.hypot(part.width, part.height) * zoom) + 4
                add(_placed(part, left, top, zoom), part.x, part.y, side, side, SHAPE)

    def _picture_of(self, stamp: Stamp, zoom: float) -> tuple[pygame.Surface | None, int]:
        source, _, _, look = stamp
        pictures, variant = self._pictures, variant_of(source, look or PLAIN, zoom)
        if (look and look.alpha < 0.5) or min(variant[:2]) <= 0:
            return None, 0
        if picture := pictures.kept(source, variant):
            return picture, 0
        if pictures.is_due(source, variant):
            return pictures.make(source, variant), 0
        self.repaint()
        return scaling.roughly(source, *variant), pygame.BLEND_ALPHA_SDL2

    def _darkened(self, dimmed: Dimmed) -> pygame.Surface:
        """It darkens in a few steps, as one step costs much of a frame."""
        steps, (parts, done) = round(dimmed.share * DIM_STEPS), self._dim_holds
        if parts is not dimmed.parts or steps < done:
            for stamp in stamps_in(dimmed.parts):
                self._make_ready(stamp)
            blits: list[Blit] = []
            self._lay_out(dimmed.parts, blits, 0, 0, 1, self._canvas.get_rect())
            # An encoded picture is encoded anew for each surface that it is drawn on, so all go through the canvas.
            self._blit(blits, [self._canvas.get_rect()])
            self._dim.blit(self._canvas, (0, 0))
            self._painted, done = None, 0
        if steps > done:
            band = opaque((self.size[0], 64))
            band.fill(DIM_COLOUR)
            band.set_alpha(round(255 * (1 - (1 - DIM_ALPHA) ** ((steps - done) / DIM_STEPS))))
            self._dim.fblits([(band, (0, y)) for y in range(0, self.size[1], band.height)])
            self._painted = None
        self._dim_holds = dimmed.parts, steps
        return self._dim


def _placed(light: Light, left: float, top: float, zoom: float) -> Light:
    return replace(
        light, x=light.x * zoom + left, y=light.y * zoom + top, width=light.width * zoom, height=light.height * zoom
    )
