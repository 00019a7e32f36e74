"""Makes a drawing the size that it is shown at."""

import pygame

from game.ui.atlas import aspect, drawing, sprite_index

WASH_ROWS = 16


def blank(size: tuple[int, int]) -> pygame.Surface:
    """Transparent, with its channels in the display's order. In a browser that is not the order of a new Surface."""
    masks = pygame.Surface((1, 1), pygame.SRCALPHA).convert_alpha().get_masks()
    return pygame.Surface(size, pygame.SRCALPHA, 32, masks)


def wash(picture: pygame.Surface, colour: tuple[int, int, int, int], blend: int) -> None:
    """`fill` with a blend mode, which in WebAssembly takes four times as long as these blits."""
    band = pygame.Surface((picture.width, WASH_ROWS), pygame.SRCALPHA, picture)
    band.fill(colour)
    picture.fblits([(band, (0, y)) for y in range(0, picture.height, WASH_ROWS)], blend)


def scaled(name: str, width: int, height: int = 0, angle: int = 0) -> pygame.Surface:
    """With no height the drawing keeps its shape. The angle is in degrees, anticlockwise."""
    size = max(1, width), max(1, height or round(width / aspect(name)))
    source = drawing(name)
    picture = pygame.transform.smoothscale(source, size)
    if angle % 90:
        return _solid(pygame.transform.rotozoom(picture, angle, 1))
    if angle:
        picture = pygame.transform.rotate(picture, angle)
    return _solid(picture) if size[0] < source.width or size[1] < source.height else picture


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


def fitted(name: str, size: tuple[int, int], scale: float) -> pygame.Surface:
    """For drawing once. A frame fills the size; any other drawing keeps its shape inside it."""
    if "slice" in sprite_index()[name]:
        return stretched(name, *size, scale)
    return pygame.transform.smoothscale(drawing(name), drawing(name).get_rect().fit((0, 0), size).size)


def tiled(name: str, width: int, height: int) -> pygame.Surface:
    """The drawing repeated sideways, with a seam at the centre."""
    tile = scaled(name, round(height * aspect(name)), height)
    strip = blank((width, height))
    for x in range(width // 2 % tile.width - tile.width, width, tile.width):
        strip.blit(tile, (x, 0), special_flags=pygame.BLEND_RGBA_MAX)
    return strip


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


def _solid(picture: pygame.Surface) -> pygame.Surface:
    """Shrinking leaves opaque pixels at 253 or so, and only fully opaque runs are copied rather than blended."""
    excess = picture.copy()
    wash(excess, (255, 255, 255, 248), pygame.BLEND_RGBA_SUB)
    picture.blit(excess, (0, 0), special_flags=pygame.BLEND_RGBA_ADD)
    return picture
