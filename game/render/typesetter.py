"""Turns text into pictures: wraps it, shrinks it to its box, and outlines it."""

from functools import lru_cache
from typing import Literal, NamedTuple

import pygame

from game.core.letters import drawable
from game.core.paths import BAKED
from game.render.pixels import blank, opaque, with_alpha
from game.render.scene import Recipe

LINE_HEIGHT = 1.16  # in ems, like the next two
OPTICAL_MIDDLE = 0.82  # from the top of a rendered line
DROP = 0.05
DIGIT_SPACING = 0.06
SHRINK_STEPS = (1, 0.92, 0.84, 0.76, 0.68)


Align = Literal["centre", "left", "right"]


class Style(NamedTuple):
    font: str
    colour: str
    edge: str = ""
    lower_colour: str = ""  # the colour fades to this at the foot of a letter


STYLES = {
    "title": Style("heading", "#FFFFFF", "#2B1233"),
    "gold": Style("heading", "#FFF8D0", "#4A1226", "#FFB62E"),
    "alarm": Style("heading", "#FFD9C9", "#4A0A1A", "#FF5A3C"),
    "jade": Style("heading", "#F2FFD0", "#0C3A2C", "#62DC4A"),
    "ink": Style("heading", "#4A1F2E"),
    "body": Style("body", "#4A1F2E"),
    "light": Style("body", "#FFF4DC"),
}


class Placed(NamedTuple):
    recipe: Recipe
    x: int
    y: int


class Fit(NamedTuple):
    size: int
    lines: list[str]
    whole: bool  # false when the text had to be cut short


@lru_cache(48)
def _font(name: str, size: int) -> pygame.font.Font:
    return pygame.font.Font(BAKED / f"{name}.ttf", max(4, size))


@lru_cache(512)
def width_of(line: str, style: str, size: int) -> int:
    return _font(STYLES[style].font, size).size(drawable(line))[0]


@lru_cache(512)
def set_block(text: str, style: str, size: int, width: int, height: int, align: Align) -> tuple[list[Placed], bool]:
    """Its lines, placed from the middle of the box's left side, and whether that is all of the text."""
    size, lines, is_whole = fit(text, style, size, width, height)
    margin, placed = size // 5, []
    for row, line in enumerate(lines):
        across, down = _rendered_size(line, style, size)
        left = {"left": -margin, "centre": (width - across) // 2, "right": width - across + margin}[align]
        top = round(((row - (len(lines) - 1) / 2) * LINE_HEIGHT - OPTICAL_MIDDLE) * size)
        placed.append(Placed((render, line, style, size), left + across // 2, top + down // 2))
    return placed, is_whole


@lru_cache(512)
def set_glyph(character: str, style: str, size: int) -> Placed:
    """Its `x` is how far it moves the pen."""
    advance = width_of(character * 2, style, size) - width_of(character, style, size) + round(size * DIGIT_SPACING)
    down = _rendered_size(character, style, size)[1] // 2 - round(size * OPTICAL_MIDDLE)
    return Placed((render, character, style, size), advance, down)


def _rendered_size(line: str, style: str, size: int) -> tuple[int, int]:
    name, _, edge, _ = STYLES[style]
    return _font(f"{name}_edge" if edge else name, size).size(f" {drawable(line)} ")


def fit(text: str, style: str, size: int, width: int, height: int) -> Fit:
    text = drawable(text)
    for share in SHRINK_STEPS:
        tried = max(4, round(size * share))
        font = _font(STYLES[style].font, tried)
        lines = _wrap(text, font, width)
        room = max(1, int(height / (tried * LINE_HEIGHT)))
        if len(lines) <= room and all(font.size(line)[0] <= width for line in lines):
            return Fit(tried, lines, whole=True)
    kept = [*lines[: room - 1], " ".join(lines[room - 1 :])]
    return Fit(tried, [_cut(line, font, width) for line in kept if line], whole=False)


def render(line: str, style: str, size: int) -> pygame.Surface:
    """The line, with a space at each end to make room for the outline."""
    name, colour, edge, lower_colour = STYLES[style]
    line = f" {drawable(line)} "
    letters = with_alpha(_font(name, size).render(line, True, "white" if lower_colour else colour))
    if lower_colour:
        letters.blit(_fade(letters.size, colour, lower_colour), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    if not edge:
        return letters
    outline = with_alpha(_font(f"{name}_edge", size).render(line, True, edge))
    picture = blank(outline.size)
    picture.fill((*pygame.Color(edge)[:3], 0))
    # SDL's quick blend is right here, as each layer lands on its own colour or on opaque pixels.
    for layer, y in ((outline, round(size * DROP)), (outline, 0), (letters, 0)):
        picture.blit(layer, (0, y), special_flags=pygame.BLEND_ALPHA_SDL2)
    return picture


def _fade(size: tuple[int, int], upper: str, lower: str) -> pygame.Surface:
    column = opaque((1, size[1]))
    top, bottom = pygame.Color(upper), pygame.Color(lower)
    for y in range(size[1]):
        column.set_at((0, y), top.lerp(bottom, pygame.math.clamp((y / size[1] - 0.42) * 3, 0, 1)))
    return pygame.transform.scale(column, size)


def _wrap(text: str, font: pygame.font.Font, width: int) -> list[str]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split():
            if line and font.size(f"{line} {word}")[0] > width:
                lines.append(line)
                line = word
            else:
                line = f"{line} {word}".lstrip()
        lines.append(line)
    return lines


def _cut(line: str, font: pygame.font.Font, width: int) -> str:
    shown = line[:120]
    while len(shown) > 1 and font.size(shown)[0] > width:
        shown = shown[:-2] + "…"
    return shown
