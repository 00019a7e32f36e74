"""Paints with pygame's Renderer, for which fading, turning, scaling and adding light all cost nothing."""

from __future__ import annotations

import os
from contextlib import suppress
from functools import lru_cache

import pygame
from pygame._sdl2.video import Renderer

from game.render import atlas
from game.render.painter import PLAIN, Painter, Supplier
from game.render.pixels import Size
from game.render.scene import DIM_ALPHA, DIM_COLOUR, Dimmed, Group, Light, Look, Scene, Stamp
from game.render.textures import Region, Textures

BLEND, ADD = pygame.BLENDMODE_BLEND, pygame.BLENDMODE_ADD
WHITE = 255, 255, 255
LIGHT_FRAMES = 30  # between tries to get the lights, which nothing waits for
RETRY_FRAMES = 1200


class GpuPainter(Painter):
    name = "gpu"
    art = ("light",)
    is_rich = True

    def __init__(self, supplier: Supplier, window: pygame.Window, *, accelerated: bool = True) -> None:
        """Raises RuntimeError, as all of pygame's errors are, if there can be no such renderer."""
        super().__init__(supplier, (window.size[0], window.size[1]))
        os.environ["SDL_RENDER_SCALE_QUALITY"] = "linear"
        self.window = window
        self._renderer = Renderer(window, accelerated=int(accelerated))
        self._renderer.draw_blend_mode = BLEND
        self._textures = Textures(self._renderer)
        self._has_lights = False
        self._lights_in = LIGHT_FRAMES
        self._view = pygame.Rect((0, 0), self.size)

    def resize(self, size: Size) -> None:
        super().resize(size)
        if tuple(self.window.size) != size:
            self.window.size = size
        self._textures.clear()

    def work(self, seconds: float) -> None:
        super().work(seconds)
        self._lights_in -= 1
        if not (self._has_lights or self._lights_in):
            self._lights_in = RETRY_FRAMES
            with suppress(OSError):
                self._has_lights, self._lights_in = atlas.fetch(self.art, self.supplier.fetch), LIGHT_FRAMES

    def screenshot(self) -> pygame.Surface:
        self._draw_all(self._shown or [])
        return self._renderer.to_surface()

    def _make_ready(self, stamp: Stamp) -> bool:
        return not self._textures.holds(stamp[0]) and bool(self._textures.region(stamp[0]))

    def _paint(self, scene: Scene) -> None:
        self._draw_all(scene)
        self._renderer.present()

    def _draw_all(self, scene: Scene) -> None:
        self._look_through(pygame.Rect((0, 0), self.size))
        self._renderer.draw_color = DIM_COLOUR
        self._renderer.clear()
        self._draw(scene, 0, 0, 1, 1)

    def _look_through(self, view: pygame.Rect) -> None:
        """pygame has no clip for a renderer. A viewport clips, and also moves the origin to its corner."""
        self._view = view
        self._renderer.set_viewport(view)

    def _draw(self, scene: Scene, left: float, top: float, zoom: float, alpha: float) -> None:
        regions, region_of, is_plain = self._textures.regions, self._textures.region, zoom == alpha == 1
        for part in scene:
            if isinstance(part, tuple):
                source, x, y, look = part
                region = regions.get(source) or region_of(source)
                if look is None and is_plain:
                    texture, area, width, height = region
                    texture.draw(area, (int(x + left) - width // 2, int(y + top) - height // 2, width, height))
                else:
                    _stamp(region, x * zoom + left, y * zoom + top, look or PLAIN, zoom, alpha)
            elif isinstance(part, Light):
                if self._has_lights:
                    self._add_light(part, left, top, zoom, alpha)
            elif isinstance(part, Group):
                self._draw_group(part, left, top, zoom, alpha)
            elif isinstance(part, Dimmed):
                self._draw(part.parts, left, top, zoom, alpha)
                self._renderer.draw_color = (*_rgb(DIM_COLOUR), round(255 * DIM_ALPHA * part.share))
                self._renderer.fill_rect((0, 0, *self.size))

    def _draw_group(self, group: Group, left: float, top: float, zoom: float, alpha: float) -> None:
        outer = view = self._view
        if group.clip:
            x, y, width, height = (value * zoom for value in group.clip)
            view = outer.clip(x + left + outer.x, y + top + outer.y, width, height)
        if not (view.width and view.height and group.alpha > 0):
            return
        if view != outer:
            self._look_through(view)
        left, top = left + group.left * zoom + outer.x - view.x, top + group.top * zoom + outer.y - view.y
        self._draw(group.parts, left, top, zoom * group.zoom, alpha * group.alpha)
        if view != outer:
            self._look_through(outer)

    def _add_light(self, light: Light, left: float, top: float, zoom: float, alpha: float) -> None:
        texture, area, _, _ = self._textures.region((atlas.drawing, light.name))
        width, height = light.width * zoom, light.height * zoom
        place = light.x * zoom + left - width / 2, light.y * zoom + top - height / 2, width, height
        texture.blend_mode = ADD if light.adds else BLEND
        texture.color, texture.alpha = _rgb(light.colour), _level(light.alpha * alpha)
        texture.draw(area, place, -light.angle)
        texture.blend_mode, texture.color, texture.alpha = BLEND, WHITE, 255


def _stamp(region: Region, x: float, y: float, look: Look, zoom: float, alpha: float) -> None:
    texture, area, width, height = region
    across, down, angle, opacity, tint, glow = look
    across, down, alpha = across * zoom, down * zoom, alpha * opacity
    place = x - width // 2 * across, y - height // 2 * down, width * across, height * down
    texture.alpha = _level(alpha)
    if tint:
        texture.color = _rgb(tint)
    texture.draw(area, place, -angle)
    if glow > 0:
        texture.blend_mode = ADD
        for added in range(int(glow) + 1):
            texture.alpha = _level((glow - added) * alpha)
            texture.draw(area, place, -angle)
        texture.blend_mode = BLEND
    if tint:
        texture.color = WHITE
    texture.alpha = 255


def _level(share: float) -> int:
    return 255 if share >= 1 else int(share * 255) if share > 0 else 0


@lru_cache(256)
def _rgb(colour: str) -> tuple[int, int, int]:
    red, green, blue, _ = pygame.Color(colour)
    return red, green, blue
