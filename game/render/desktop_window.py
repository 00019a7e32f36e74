"""The desktop's window and its painter: the GPU's if there can be one, unless PHO_LOGIC_PAINTER says "surface"."""

from __future__ import annotations

import contextlib
import os

import pygame

from game.core.paths import ROOT
from game.render.gpu_painter import GpuPainter
from game.render.painter import Painter, Supplier
from game.render.pixels import Size
from game.render.surface_painter import SurfacePainter

TITLE = "Pho Logic"
KEY_REPEAT_MS = (400, 70)


def open_window(supplier: Supplier, size: Size | None) -> Painter:
    pygame.display.init()
    pygame.font.init()
    pygame.key.set_repeat(*KEY_REPEAT_MS)
    if size is None:
        width, height = pygame.display.get_desktop_sizes()[0]
        size = (min(1280, width * 9 // 10), min(800, height * 8 // 10))
    if os.environ.get("PHO_LOGIC_PAINTER") != "surface":
        window = pygame.Window(TITLE, size, resizable=True)
        with contextlib.suppress(OSError, pygame.error):
            window.set_icon(pygame.image.load(ROOT / "favicon.png"))
        try:
            return GpuPainter(supplier, window)
        except RuntimeError:
            window.destroy()
    return surface_window(supplier, size)


def surface_window(supplier: Supplier, size: Size) -> Painter:
    pygame.display.set_caption(TITLE)
    with contextlib.suppress(OSError, pygame.error):
        pygame.display.set_icon(pygame.image.load(ROOT / "favicon.png"))
    return SurfacePainter(supplier, size, resizable=True)


def window_size(painter: Painter) -> Size:
    width, height = painter.window.size if isinstance(painter, GpuPainter) else pygame.display.get_window_size()
    return width, height
