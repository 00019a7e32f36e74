"""Keeps pictures up to a number of pixels."""

import math
from collections import OrderedDict
from collections.abc import Hashable

from game.render.pixels import Bitmap


class PictureCache:
    """The one that was used longest ago goes first, and the newest always stays."""

    def __init__(self, most_pixels: int) -> None:
        self.most_pixels = most_pixels
        self.pixels = 0
        self._pictures: OrderedDict[Hashable, Bitmap] = OrderedDict()

    def get(self, key: Hashable) -> Bitmap | None:
        picture = self._pictures.get(key)
        if picture:
            self._pictures.move_to_end(key)
        return picture

    def put(self, key: Hashable, picture: Bitmap) -> Bitmap:
        self.drop(key)
        self._pictures[key] = picture
        self.pixels += math.prod(picture.size)
        while self.pixels > self.most_pixels and len(self._pictures) > 1:
            self.drop(next(iter(self._pictures)))
        return picture

    def drop(self, key: Hashable) -> None:
        if picture := self._pictures.pop(key, None):
            self.pixels -= math.prod(picture.size)

    def clear(self) -> None:
        self._pictures.clear()
        self.pixels = 0
