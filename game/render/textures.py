"""Keeps pictures on the GPU. Small ones share sheets, so that a run of them is one draw call."""

from __future__ import annotations

from typing import NamedTuple
from weakref import WeakKeyDictionary

import pygame
from pygame._sdl2.video import Renderer, Texture

from game.render import scaling
from game.render.pixels import Bitmap, Size, blank, with_margin
from game.render.scene import Recipe, Source

SHEET_SIDE = 1024
LARGEST_SHARED = 160_000  # pixels
MOST_PIXELS = 12_000_000
GAP = 2  # clear pixels between pictures, for the filter to read at their edges


class Region(NamedTuple):
    texture: Texture
    area: pygame.Rect | None
    width: int  # as it is drawn at a scale of 1
    height: int


class Sheet:
    """Filled in rows."""

    def __init__(self, texture: Texture, *, is_full: bool) -> None:
        self.texture = texture
        self.recipes: list[Recipe] = []
        self._rows: list[pygame.Rect] = []  # what is left of each
        self._bottom = texture.height if is_full else GAP

    def find_room(self, width: int, height: int) -> pygame.Rect | None:
        row = next((row for row in self._rows if width <= row.width and height <= row.height <= height * 1.5), None)
        if row is None:
            if self._bottom + height + GAP > self.texture.height:
                return None
            row = pygame.Rect(GAP, self._bottom, SHEET_SIDE - 2 * GAP, height)
            self._rows.append(row)
            self._bottom += height + GAP
        room = pygame.Rect(row.topleft, (width, height))
        row.update(room.right + GAP, row.top, row.width - width - GAP, row.height)
        return room


class Textures:
    """Past a number of pixels the oldest sheet goes, and what is still wanted of it is made again."""

    def __init__(self, renderer: Renderer) -> None:
        self.regions: dict[Source, Region] = {}
        self._renderer = renderer
        self._sheets: list[Sheet] = []
        self._bitmaps: WeakKeyDictionary[Bitmap, Region] = WeakKeyDictionary()

    def holds(self, source: Source) -> bool:
        return source in (self._bitmaps if isinstance(source, Bitmap) else self.regions)

    def region(self, source: Source) -> Region:
        if isinstance(source, Bitmap):
            if source not in self._bitmaps:
                picture = source.surface if source.is_opaque else with_margin(source.surface)
                self._bitmaps[source] = Region(Texture.from_surface(self._renderer, picture), None, *picture.size)
            return self._bitmaps[source]
        if source not in self.regions:
            self._add(source, *scaling.for_texture(source))
        return self.regions[source]

    def clear(self) -> None:
        self.regions.clear()
        self._sheets.clear()

    def _add(self, recipe: Recipe, picture: pygame.Surface, size: Size) -> None:
        area = None
        if picture.width * picture.height > LARGEST_SHARED or max(picture.size) > SHEET_SIDE - 2 * GAP:
            sheet = self._open(picture, is_full=True)
        else:
            rooms = ((sheet, room) for sheet in self._sheets if (room := sheet.find_room(*picture.size)))
            sheet, area = next(rooms, None) or self._open_for(picture.size)
            sheet.texture.update(picture, area and tuple(area))  # given a Rect, pygame writes to the wrong place
        sheet.recipes.append(recipe)
        self.regions[recipe] = Region(sheet.texture, area, *size)

    def _open_for(self, size: Size) -> tuple[Sheet, pygame.Rect | None]:
        sheet = self._open(blank((SHEET_SIDE, SHEET_SIDE)), is_full=False)
        return sheet, sheet.find_room(*size)

    def _open(self, picture: pygame.Surface, *, is_full: bool) -> Sheet:
        while sum(sheet.texture.width * sheet.texture.height for sheet in self._sheets) > MOST_PIXELS:
            for recipe in self._sheets.pop(0).recipes:
                del self.regions[recipe]
        self._sheets.append(Sheet(Texture.from_surface(self._renderer, picture), is_full=is_full))
        return self._sheets[-1]
