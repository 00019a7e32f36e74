"""How the game says what to draw. Places and sizes are in canvas pixels, and x and y are a thing's centre.

Nothing is drawn at once: the calls make a `Scene`, which `GpuPainter` or `SurfacePainter` paints. A picture is made
once for each `width`, so animate with `scale`. The surface painter cannot fade or add light: it leaves out what is less
than half there, and all light but a few shapes. So those are for decoration, never for what a player needs.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, Protocol

import pygame

from game.render import scaling, typesetter
from game.render.atlas import aspect, is_frame
from game.render.composer import Composition
from game.render.compositions import Compositions
from game.render.pixels import Bitmap, Size
from game.render.scene import Dimmed, Group, Light, Look, Scene, Stamp
from game.render.typesetter import Align

PainterName = Literal["gpu", "surface"]
Steps = Iterator[None]  # work that may be spread over frames, at each yield
PLAIN = Look()
VEIL_SIDE = 16


class Supplier(Protocol):
    """Where art comes from that is not packed with the code. `Host` describes these."""

    def picture(self, name: str, size: Size) -> Bitmap | None: ...

    def fetch(self, name: str) -> Path | None: ...


class Painter(ABC):
    name: PainterName
    art: tuple[str, ...] = ()  # late groups that it fetches for itself
    is_rich: bool  # fading, light and large things that turn or grow all cost nothing

    def __init__(self, supplier: Supplier, size: Size) -> None:
        self.supplier = supplier
        self.size = size
        self.design_scale = 1.0  # the most that a frame's corners are scaled by
        self.cut_texts: set[str] = set()
        self.compositions = Compositions(lambda name, size: supplier.picture(name, size), self.cut_texts)
        self._scene: Scene = []
        self._shown: Scene | None = None

    # What to draw

    def sprite(
        self,
        name: str,
        x: float,
        y: float,
        width: int,
        height: int = 0,
        angle: float = 0,
        *,
        scale: float = 1,
        squash: float = 1,
        alpha: float = 1,
        tint: str = "",
        glow: float = 0,
    ) -> None:
        """With no height the drawing keeps its shape. `squash` scales the height alone."""
        if height and is_frame(name):
            recipe: tuple[object, ...] = scaling.stretched, name, width, height, self.design_scale
        else:
            recipe = scaling.scaled, name, width, height
        is_plain = scale == squash == alpha == 1 and not (angle or tint or glow)
        self._scene.append((recipe, x, y, None if is_plain else Look(scale, scale * squash, angle, alpha, tint, glow)))

    def picture(self, name: str, rect: pygame.Rect, *, scale: float = 1, alpha: float = 1, glow: float = 0) -> None:
        """A frame fills the rectangle; any other drawing keeps its shape inside it."""
        size = rect.size if is_frame(name) else (min(rect.width, round(rect.height * aspect(name))), 0)
        self.sprite(name, *rect.center, *size, scale=scale, alpha=alpha, glow=glow)

    def strip(self, name: str, top: float, height: int) -> None:
        """The drawing repeated across the whole canvas."""
        width = self.size[0]
        self._scene.append(((scaling.tiled, name, width, height), width // 2, top + height // 2, None))

    def fill(self, colour: str, rect: pygame.Rect, radius: int = 0) -> None:
        if rect.width > 0 and rect.height > 0:
            self._scene.append(((scaling.block, colour, *rect.size, radius), *rect.center, None))

    def gradient(self, colours: tuple[str, ...], x: float, y: float, size: Size, look: Look | None = None) -> None:
        """From left to right. A colour may have an alpha."""
        self._scene.append(((scaling.gradient, colours, *size), x, y, look))

    def text(self, text: str, style: str, size: int, rect: pygame.Rect, align: Align = "centre") -> None:
        """Wrapped, and shrunk by up to a third to fit."""
        lines, is_whole = typesetter.set_block(text, style, size, rect.width, rect.height, align)
        if not is_whole:
            self.cut_texts.add(text)
        left, middle = rect.left, rect.centery
        for recipe, x, y in lines:
            self._scene.append((recipe, left + x, middle + y, None))

    def number(self, digits: Iterable[str], style: str, size: int, x: float, y: float) -> None:
        """Text that changes too often to keep, put together from kept characters, or longer pieces."""
        glyphs = [typesetter.set_glyph(digit, style, size) for digit in digits]
        x -= sum(advance for _, advance, _ in glyphs) / 2
        for recipe, advance, lowered in glyphs:
            self._scene.append((recipe, x + advance / 2, y + lowered, None))
            x += advance

    def bitmap(self, bitmap: Bitmap, x: float, y: float) -> None:
        self._scene.append((bitmap, x, y, None))

    def composed(self, composition: Composition, x: float, y: float, look: Look = PLAIN) -> None:
        """It is made over several frames, and until then the best likeness stands in."""
        bitmap = self.compositions.best(composition)
        if (size := composition.size) != bitmap.size:
            look = look._replace(
                across=look.across * size[0] / bitmap.size[0], down=look.down * size[1] / bitmap.size[1]
            )
        self._scene.append((bitmap, x, y, None if look == PLAIN else look))

    def expect(self, composition: Composition) -> None:
        """It will be drawn soon, so it is made now, after all that is drawn already."""
        self.compositions.want(composition, is_shown=False)

    def light(
        self,
        name: str,
        x: float,
        y: float,
        width: float,
        height: float = 0,
        angle: float = 0,
        *,
        colour: str = "#FFFFFF",
        alpha: float = 1,
        adds: bool = True,
    ) -> None:
        """A drawing of assets/art/light, at any size. On a pale ground, one that does not add keeps its colour."""
        if alpha > 0 and width >= 1:
            drawing = f"light/{name}"
            self._scene.append(
                Light(drawing, x, y, width, height or width / aspect(drawing), angle, colour, alpha, adds)
            )

    def veil(self, colour: str, alpha: float) -> None:
        """Over the whole canvas, as decoration."""
        if self.is_rich and alpha > 0:
            (width, height), recipe = self.size, (scaling.block, colour, VEIL_SIDE, VEIL_SIDE, 0)
            self._scene.append((recipe, width / 2, height / 2, Look(width / 8, height / 8, alpha=alpha)))

    @contextmanager
    def group(
        self,
        across: float = 0,
        down: float = 0,
        *,
        zoom: float = 1,
        about: tuple[float, float] = (0, 0),
        alpha: float = 1,
        clip: pygame.Rect | None = None,
    ) -> Iterator[None]:
        """What is drawn inside is zoomed about a point, moved, faded part by part, and cut to `clip`."""
        outer, self._scene = self._scene, []
        try:
            yield
        finally:
            parts, self._scene = self._scene, outer
        if clip is None and (across, down, zoom, alpha) == (0, 0, 1, 1):
            outer += parts
        elif parts:
            left, top = across + about[0] * (1 - zoom), down + about[1] * (1 - zoom)
            outer.append(
                Group(parts, left, top, zoom, alpha, None if clip is None else (clip.x, clip.y, clip.w, clip.h))
            )

    def again(self, scene: Scene) -> None:
        """What was recorded earlier."""
        self._scene += scene

    def dimmed(self, scene: Scene, share: float) -> None:
        """The same `scene`, frame after frame, darkened as `share` rises to 1."""
        self._scene.append(Dimmed(scene, share))

    # Frames

    def record(self, draw: Callable[[], object]) -> Scene:
        outer, self._scene = self._scene, []
        try:
            draw()
            return self._scene
        finally:
            self._scene = outer

    def prepare(self, draw: Callable[[], object]) -> Steps:
        """Makes all that `draw` would show, so that its first frame is as quick as any other."""
        scene = self.record(draw)
        yield
        if self.compositions.is_behind:
            yield from self.compositions.make_shown()
            scene = self.record(draw)
        for stamp in stamps_in(scene):
            if self._make_ready(stamp):
                yield

    def work(self, seconds: float) -> None:
        """Once a frame, whether or not anything is painted. It takes about that long."""
        self.compositions.work(seconds)

    def show(self, scene: Scene) -> bool:
        """False, with nothing done, if it is what shows already."""
        if scene == self._shown:
            return False
        self._shown = scene
        self._paint(scene)
        return True

    def begin_screen(self) -> None:
        """Another screen is coming, so what only earlier ones showed may be let go."""
        self.repaint()

    def repaint(self) -> None:
        """The next scene is painted even if it is the same."""
        self._shown = None

    def resize(self, size: Size) -> None:
        self.size = size
        self.repaint()

    @abstractmethod
    def _make_ready(self, stamp: Stamp) -> bool:
        """False if there was nothing to do."""

    @abstractmethod
    def _paint(self, scene: Scene) -> None: ...

    @abstractmethod
    def screenshot(self) -> pygame.Surface:
        """Of the scene that shows, for tests."""


def stamps_in(scene: Scene) -> Iterator[Stamp]:
    for part in scene:
        if isinstance(part, Group | Dimmed):
            yield from stamps_in(part.parts)
        elif not isinstance(part, Light):
            yield part
