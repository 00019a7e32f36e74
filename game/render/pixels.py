"""Surfaces in the one order of channels that is quick on this machine."""

from __future__ import annotations

import sys
from pathlib import Path

import pygame

Size = tuple[int, int]

# A page's canvas and WebGL both want red in the lowest byte, and a desktop's window wants blue there.
_COLOUR_MASKS = (0xFF, 0xFF00, 0xFF0000) if sys.platform == "emscripten" else (0xFF0000, 0xFF00, 0xFF)
WASH_ROWS = 16
CUT_OUTS = "figures/"  # the site's pictures here are WebP with clear parts; all others are JPEG


class Bitmap:
    """A finished picture, which code outside this package holds and draws but cannot look into."""

    def __init__(self, surface: pygame.Surface) -> None:
        self.surface = surface
        self.size = surface.size
        self.is_opaque = not surface.get_masks()[3]


def blank(size: Size) -> pygame.Surface:
    return pygame.Surface(size, pygame.SRCALPHA, 32, (*_COLOUR_MASKS, 0xFF000000))


def opaque(size: Size) -> pygame.Surface:
    return pygame.Surface(size, 0, 32, (*_COLOUR_MASKS, 0))


def with_alpha(surface: pygame.Surface) -> pygame.Surface:
    """`convert_alpha`, which works only once there is a display surface, and the GPU painter has none."""
    converted = surface.convert(blank((1, 1)))
    converted.set_alpha(255)
    return converted


def with_margin(picture: pygame.Surface) -> pygame.Surface:
    """Two clear pixels all round, without which a turned picture has jagged edges."""
    padded = blank((picture.width + 4, picture.height + 4))
    padded.blit(picture, (2, 2), special_flags=pygame.BLEND_RGBA_MAX)
    return padded


def blend(onto: pygame.Surface, picture: pygame.Surface, place: tuple[float, float] | pygame.Rect) -> None:
    """The browser's quick way, which is right only onto opaque pixels."""
    onto.blit(picture, place, special_flags=pygame.BLEND_ALPHA_SDL2)


def wash(picture: pygame.Surface, colour: pygame.typing.ColorLike, mode: int) -> None:
    """`fill` with a blend mode, which in WebAssembly takes four times as long as these blits."""
    band = pygame.Surface((picture.width, WASH_ROWS), pygame.SRCALPHA, picture)
    band.fill(colour)
    picture.fblits([(band, (0, y)) for y in range(0, picture.height, WASH_ROWS)], mode)


def disc(diameter: int) -> pygame.Surface:
    """White, with a smooth edge in its alpha."""
    fineness = 4 if diameter < 100 else 2
    large = blank((fineness * diameter, fineness * diameter))
    large.fill((255, 255, 255, 0))
    pygame.draw.circle(large, "white", large.get_rect().center, large.width // 2)
    return pygame.transform.smoothscale(large, (diameter, diameter))


def cut_corners(picture: pygame.Surface, radius: int) -> None:
    mask = disc(2 * radius)
    for across in (0, 1):
        for down in (0, 1):
            place = across * (picture.width - radius), down * (picture.height - radius)
            picture.blit(mask, place, (across * radius, down * radius, radius, radius), pygame.BLEND_RGBA_MIN)


def read_raw(path: Path, size: Size, *, is_cut_out: bool) -> Bitmap:
    """From four bytes a pixel, as a page hands a picture over."""
    pixels = bytearray(size[0] * size[1] * 4)
    with path.open("rb", buffering=0) as file:
        file.readinto(pixels)
    if is_cut_out:
        return Bitmap(with_alpha(pygame.image.frombuffer(pixels, size, "RGBA")))
    picture, wanted = pygame.image.frombuffer(pixels, size, "RGBX"), opaque((1, 1))
    return Bitmap(picture if picture.get_masks() == wanted.get_masks() else picture.convert(wanted))


def read_covering(path: Path, size: Size) -> Bitmap | None:
    """The picture in a file, cropped about its centre and scaled to cover the size."""
    try:
        picture = pygame.image.load(path)
    except (OSError, pygame.error):
        return None
    crop = pygame.Rect((0, 0), size).fit(picture.get_rect()).clip(picture.get_rect())
    scaled = pygame.transform.smoothscale(picture.subsurface(crop), size)
    return Bitmap(with_alpha(scaled) if picture.get_masks()[3] else scaled.convert(opaque((1, 1))))
