"""Turns text into pictures: wraps it, shrinks it to its box, and outlines it."""

from typing import NamedTuple

import pygame

from game.core.letters import drawable
from game.core.paths import BAKED
from game.ui.scaling import blank

LINE_HEIGHT = 1.16  # in ems, like the next two
OPTICAL_MIDDLE = 0.82  # from the top of a rendered line
DROP = 0.05
SHRINK_STEPS = (1, 0.92, 0.84, 0.76, 0.68)


class Style(NamedTuple):
    font: str
    colour: str
    edge: str = ""
    lower_colour: str = ""  # the colour fades to this at the foot of a letter


STYLES = {
    "title": Style("heading", "#FFFFFF", "#2B1233"),
    "gold": Style("heading", "#FFF8D0", "#4A1226", "#FFB62E"),
    "alarm": Style("heading", "#FFD9C9", "#4A0A1A", "#FF5A3C"),
    "ink": Style("heading", "#4A1F2E"),
    "body": Style("body", "#4A1F2E"),
    "light": Style("body", "#FFF4DC"),
}


class Fit(NamedTuple):
    size: int
    lines: list[str]
    whole: bool  # false when the text had to be cut short


class Typesetter:
    def __init__(self) -> None:
        self._fonts: dict[tuple[str, int], pygame.font.Font] = {}

    def forget(self) -> None:
        self._fonts.clear()

    def font(self, name: str, size: int) -> pygame.font.Font:
        if (name, size) not in self._fonts:
            self._fonts[name, size] = pygame.font.Font(BAKED / f"{name}.ttf", max(4, size))
        return self._fonts[name, size]

    def fit(self, text: str, style: str, size: int, width: int, height: int) -> Fit:
        text = drawable(text)
        for share in SHRINK_STEPS:
            tried = max(4, round(size * share))
            font = self.font(STYLES[style].font, tried)
            lines = _wrap(text, font, width)
            room = max(1, int(height / (tried * LINE_HEIGHT)))
            if len(lines) <= room and all(font.size(line)[0] <= width for line in lines):
                return Fit(tried, lines, whole=True)
        kept = [*lines[: room - 1], " ".join(lines[room - 1 :])]
        return Fit(tried, [_cut(line, font, width) for line in kept if line], whole=False)

    def render(self, line: str, style: str, size: int) -> pygame.Surface:
        """The line, with a space at each end to make room for the outline."""
        name, colour, edge, lower_colour = STYLES[style]
        line = f" {drawable(line)} "
        letters = self.font(name, size).render(line, True, "white" if lower_colour else colour).convert_alpha()
        if lower_colour:
            letters.blit(_fade(letters.size, colour, lower_colour), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
        if not edge:
            return letters
        outline = self.font(f"{name}_edge", size).render(line, True, edge).convert_alpha()
        picture = blank(outline.size)
        picture.fill((*pygame.Color(edge)[:3], 0))
        # SDL's quick blend is right here, as each layer lands on its own colour or on opaque pixels.
        for layer, y in ((outline, round(size * DROP)), (outline, 0), (letters, 0)):
            picture.blit(layer, (0, y), special_flags=pygame.BLEND_ALPHA_SDL2)
        return picture


def _fade(size: tuple[int, int], upper: str, lower: str) -> pygame.Surface:
    column = pygame.Surface((1, size[1]))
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
