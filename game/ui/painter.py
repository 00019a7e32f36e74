"""Draws sprites and text on the canvas, each scaled once and kept run-length encoded.

In WebAssembly such a sprite is drawn twenty times faster than an ordinary one, but it cannot fade:
things leave by shrinking. Sizes and angles come in steps, so that few versions of a drawing are ever made.
"""

import pygame

from game.ui.atlas import aspect, sprite_index
from game.ui.scaling import scaled, stretched, tiled
from game.ui.typesetter import LINE_HEIGHT, OPTICAL_MIDDLE, Typesetter

# When what has been made covers the canvas this many times it grows old. What is not drawn again by the next time is
# dropped, so the sprites on screen never have to be made anew all in one frame.
KEPT_CANVASES = 4
DIGIT_SPACING = 0.06

Key = tuple[object, ...]
Sprite = tuple[pygame.Surface, int, int]  # the picture, and the point of it that lands where it is drawn


class Painter:
    def __init__(self, canvas: pygame.Surface, scale: float) -> None:
        self.typesetter = Typesetter()
        self.drop = 0  # everything is drawn this much lower, to slide a dialog
        self.cut_texts: set[str] = set()
        self._sprites: dict[Key, Sprite] = {}
        self._blocks: dict[Key, list[Sprite]] = {}
        self._old_sprites: dict[Key, Sprite] = {}
        self._old_blocks: dict[Key, list[Sprite]] = {}
        self._kept_pixels = 0
        self.use(canvas, scale)

    def use(self, canvas: pygame.Surface, scale: float) -> None:
        self.canvas = canvas
        self._scale = scale
        self.forget()

    def forget(self) -> None:
        self._sprites, self._blocks = {}, {}
        self._age()

    def _age(self) -> None:
        self._old_sprites, self._sprites = self._sprites, {}
        self._old_blocks, self._blocks = self._blocks, {}
        self.typesetter.forget()
        self._kept_pixels = 0

    def sprite(self, name: str, x: float, y: float, width: int, height: int = 0, angle: int = 0) -> None:
        """Centred on x and y."""
        picture, left, top = self._sprites.get((name, width, height, angle)) or self.ready(name, width, height, angle)
        self.canvas.blit(picture, (x - left, y - top + self.drop))

    def ready(self, name: str, width: int, height: int = 0, angle: int = 0) -> Sprite:
        key = (name, width, height, angle)
        if not self._recall(key):
            if height and "slice" in sprite_index()[name]:
                picture = stretched(name, width, height, self._scale)
            else:
                picture = scaled(name, width, height, angle)
            self._sprites[key] = self._keep(picture), picture.width // 2, picture.height // 2
        return self._sprites[key]

    def is_ready(self, name: str, width: int, height: int = 0, angle: int = 0) -> bool:
        return self._recall((name, width, height, angle))

    def picture(self, name: str, rect: pygame.Rect) -> None:
        """A frame fills the rectangle; any other drawing keeps its shape inside it."""
        if "slice" in sprite_index()[name]:
            self.sprite(name, *rect.center, rect.width, rect.height)
        else:
            self.sprite(name, *rect.center, min(rect.width, round(rect.height * aspect(name))))

    def strip(self, name: str, top: float, height: int) -> None:
        """The drawing repeated across the whole canvas."""
        key = (name, height)
        if not self._recall(key):
            self._sprites[key] = self._keep(tiled(name, self.canvas.width, height)), 0, 0
        self.canvas.blit(self._sprites[key][0], (0, top + self.drop))

    def text(self, text: str, style: str, size: int, rect: pygame.Rect, align: str = "centre") -> None:
        key = (text, style, size, rect.width, rect.height, align)
        if key not in self._blocks:
            self._blocks[key] = self._old_blocks.pop(key, []) or self._set(text, style, size, rect, align)
        for picture, left, top in self._blocks[key]:
            self.canvas.blit(picture, (rect.x + left, rect.centery + top + self.drop))

    def number(self, digits: str, style: str, size: int, x: float, y: float) -> None:
        """Centred text that changes too often to keep, put together from kept characters."""
        glyphs = [self._sprites.get((digit, style, size)) or self.glyph(digit, style, size) for digit in digits]
        x -= sum(advance for _, _, advance in glyphs) / 2
        for picture, margin, advance in glyphs:
            self.canvas.blit(picture, (x - margin, y - size * OPTICAL_MIDDLE + self.drop))
            x += advance

    def glyph(self, character: str, style: str, size: int) -> Sprite:
        """Its picture, the margin before it, and how far it moves the pen."""
        key = (character, style, size)
        if not self._recall(key):
            font = self.typesetter.font("heading", size)
            advance = font.size(character * 2)[0] - font.size(character)[0] + round(size * DIGIT_SPACING)
            picture = self._keep(self.typesetter.render(character, style, size))
            self._sprites[key] = picture, (picture.width - advance) // 2, advance
        return self._sprites[key]

    def _set(self, text: str, style: str, size: int, rect: pygame.Rect, align: str) -> list[Sprite]:
        size, lines, whole = self.typesetter.fit(text, style, size, rect.width, rect.height)
        if not whole:
            self.cut_texts.add(text)
        margin = size // 5
        block = []
        for row, line in enumerate(lines):
            picture = self._keep(self.typesetter.render(line, style, size))
            spare = rect.width - picture.width
            left = {"left": -margin, "centre": spare // 2, "right": spare + margin}[align]
            block.append((picture, left, round(((row - (len(lines) - 1) / 2) * LINE_HEIGHT - OPTICAL_MIDDLE) * size)))
        return block

    def _recall(self, key: Key) -> bool:
        """Whether it is kept. An old one becomes young again."""
        if sprite := self._old_sprites.pop(key, None):
            self._sprites[key] = sprite
        return key in self._sprites

    def _keep(self, picture: pygame.Surface) -> pygame.Surface:
        self._kept_pixels += picture.width * picture.height
        if self._kept_pixels > KEPT_CANVASES * max(self.canvas.width * self.canvas.height, 500_000):
            self._age()
        picture.set_alpha(255, pygame.RLEACCEL)
        # SDL encodes at the first blit. One pixel is enough to have that done now, and not in the middle of an effect.
        clip, corner = self.canvas.get_clip(), self.canvas.get_at((0, 0))
        self.canvas.set_clip((0, 0, 1, 1))
        self.canvas.blit(picture, (0, 0))
        self.canvas.set_at((0, 0), corner)
        self.canvas.set_clip(clip)
        return picture
