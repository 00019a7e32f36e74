"""The recipes' functions, which make a picture at the size that it is shown at, and its variants."""

from __future__ import annotations

import pygame

from game.render.atlas import aspect, drawing, sprite_index
from game.render.pixels import Bitmap, Size, blank, cut_corners, wash, with_margin
from game.render.scene import Recipe, Source

MOST_ENLARGED = 1.5  # past this, the GPU enlarges a drawing as it paints


def scaled(name: str, width: int, height: int = 0) -> pygame.Surface:
    """With no height the drawing keeps its shape."""
    size, source = _size_of(name, width, height), drawing(name)
    picture = pygame.transform.smoothscale(source, size)
    return solid(picture) if size[0] < source.width or size[1] < source.height else picture


def _size_of(name: str, width: int, height: int) -> Size:
    return max(1, width), max(1, height or round(width / aspect(name)))


def stretched(name: str, width: int, height: int, scale: float) -> pygame.Surface:
    """A frame of any size, whose corners keep their shape at no more than `scale`."""
    top, right, bottom, left = sprite_index()[name]["slice"]
    natural_width, natural_height = drawing(name).size
    scale = min(scale, height / natural_height) if top + bottom else height / natural_height
    scale = min(scale, width / (left + right + 2))
    source = scaled(name, round(natural_width * scale), round(natural_height * scale))
    frame = blank((width, height))
    for from_x, from_width, to_x, to_width in _bands(source.width, width, left * scale, right * scale):
        for from_y, from_height, to_y, to_height in _bands(source.height, height, top * scale, bottom * scale):
            part = source.subsurface(from_x, from_y, from_width, from_height)
            pygame.transform.scale(part, (to_width, to_height), frame.subsurface(to_x, to_y, to_width, to_height))
    return frame


def tiled(name: str, width: int, height: int) -> pygame.Surface:
    """The drawing repeated sideways, with a seam at the centre."""
    tile = scaled(name, round(height * aspect(name)), height)
    strip = blank((width, height))
    for x in range(width // 2 % tile.width - tile.width, width, tile.width):
        strip.blit(tile, (x, 0), special_flags=pygame.BLEND_RGBA_MAX)
    return strip


def block(colour: str, width: int, height: int, radius: int) -> pygame.Surface:
    picture = blank((width, height))
    picture.fill(colour)
    if radius := min(radius, width // 2, height // 2):
        cut_corners(picture, radius)
    return picture


def gradient(colours: tuple[str, ...], width: int, height: int) -> pygame.Surface:
    picture = blank((width, height))
    for x in range(width):
        stop, share = divmod(x / width * (len(colours) - 1), 1)
        picture.fill(pygame.Color(colours[int(stop)]).lerp(colours[int(stop) + 1], share), (x, 0, 1, height))
    return picture


def for_texture(recipe: Recipe) -> tuple[pygame.Surface, Size]:
    """The picture, and the size that it is drawn at."""
    if recipe[0] is scaled and recipe[2] > MOST_ENLARGED * drawing(recipe[1]).width:
        return drawing(recipe[1]), _size_of(*recipe[1:])
    picture: pygame.Surface = recipe[0](*recipe[1:])
    return picture, picture.size


def smoothly(source: Source, across: float, down: float, angle: int, tint: str) -> pygame.Surface:
    """A new surface. The angle is in degrees, anticlockwise."""
    picture, size = _origin(source, across, down)
    if picture.size != size:
        picture = solid(pygame.transform.smoothscale(picture, size))
    elif isinstance(source, Bitmap) or picture.get_parent():
        picture = picture.copy()
    if tint:
        wash(picture, tint, pygame.BLEND_RGB_MULT)
    if angle % 90:
        return solid(pygame.transform.rotozoom(with_margin(picture), angle, 1))
    return pygame.transform.rotate(picture, angle) if angle else picture


def roughly(source: Source, across: float, down: float, angle: int, tint: str) -> pygame.Surface:
    """Quick enough to do anew in each frame."""
    picture, size = _origin(source, across, down)
    if picture.size != size or tint:
        picture = pygame.transform.scale(picture, size)
    if tint:
        wash(picture, tint, pygame.BLEND_RGB_MULT)
    return pygame.transform.rotate(picture, angle) if angle else picture


def _origin(source: Source, across: float, down: float) -> tuple[pygame.Surface, Size]:
    """What a variant is made from, and its size. A drawing is scaled only once, from the atlas."""
    if isinstance(source, Bitmap):
        picture, (width, height) = source.surface, source.size
    elif source[0] is scaled:
        picture, (width, height) = drawing(source[1]), _size_of(*source[1:])
    else:
        picture = source[0](*source[1:])
        width, height = picture.size
    return picture, (max(1, round(width * across)), max(1, round(height * down)))


def _bands(have: int, want: int, first: float, last: float) -> list[tuple[int, int, int, int]]:
    """Start and length in the source, then in the frame, of the two ends and the middle."""
    room = min(have, want) - 1
    head = min(round(first), room)
    tail = min(round(last), room - head)
    bands = (
        (0, head, 0, head),
        (head, have - head - tail, head, want - head - tail),
        (have - tail, tail, want - tail, tail),
    )
    return [band for band in bands if band[1]]


def solid(picture: pygame.Surface) -> pygame.Surface:
    """Shrinking leaves opaque pixels at 253 or so, and only fully opaque runs are copied rather than blended."""
    excess = picture.copy()
    wash(excess, (255, 255, 255, 248), pygame.BLEND_RGBA_SUB)
    picture.blit(excess, (0, 0), special_flags=pygame.BLEND_RGBA_ADD)
    return picture
