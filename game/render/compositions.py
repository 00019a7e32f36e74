"""Makes compositions a little in each frame, keeps them, and makes them again when their photo comes."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from game.render.cache import PictureCache
from game.render.composer import Composer, Composition, photo_order
from game.render.pixels import Bitmap, Size

PATIENCE = 6  # frames to wait for a photo before doing without; then it is looked for this often
WISH_FRAMES = 60
LARGE = 400_000  # pixels; these are kept apart, so that looking closely at cards does not push out a screenful
SMALL_PIXELS, LARGE_PIXELS = 5_000_000, 4_000_000
SKETCH_WIDTH = 100


@dataclass
class Wish:
    first: int  # the frames in which it was asked for
    last: int
    is_shown: bool


class Compositions:
    def __init__(self, get_photo: Callable[[str, Size], Bitmap | None], cut_texts: set[str]) -> None:
        self.caches = PictureCache(SMALL_PIXELS), PictureCache(LARGE_PIXELS)
        self.made = 0
        self._get_photo = get_photo
        self._cut_texts = cut_texts
        self._frame = 0
        self._wishes: dict[Composition, Wish] = {}
        self._latest: dict[object, tuple[Composition, bool]] = {}  # by likeness
        self._job: Iterator[None] = iter(())

    @property
    def is_behind(self) -> bool:
        return bool(self._wishes)

    def want(self, composition: Composition, *, is_shown: bool) -> Bitmap | None:
        """The finished picture. If there is none, it is now wished for."""
        if bitmap := self._cache(composition).get((composition, True)):
            return bitmap
        wish = self._wishes.setdefault(composition, Wish(self._frame, self._frame, is_shown))
        wish.last, wish.is_shown = self._frame, wish.is_shown or is_shown
        return None

    def best(self, composition: Composition) -> Bitmap:
        """It may lack its photo, be of another size, or be a sketch."""
        if bitmap := self.want(composition, is_shown=True):
            return bitmap
        latest, sketch = self._latest.get(composition.likeness, (composition, False)), ("sketch", composition.likeness)
        return (
            self._cache(composition).get((composition, False))
            or self._cache(latest[0]).get(latest)
            or self.caches[0].get(sketch)
            or self.caches[0].put(sketch, self._sketch(composition))
        )

    def make_shown(self) -> Iterator[None]:
        """All the photos are ordered first, so that they come while the earlier compositions are made."""
        latest = max((wish.last for wish in self._wishes.values()), default=0)
        wanted = [each for each, wish in self._wishes.items() if wish.is_shown and wish.last == latest]
        for composition in wanted:
            self._photo(composition)
            yield
        for composition in wanted:
            yield from self._make(composition)

    def work(self, seconds: float) -> None:
        """Once a frame."""
        self._frame += 1
        if self._wishes:
            deadline = time.perf_counter() + seconds
            if self._advance(deadline):
                self._job = self._round()
                self._advance(deadline)

    def _advance(self, deadline: float) -> bool:
        """True when the job is done."""
        return all(time.perf_counter() < deadline for _ in self._job)

    def _round(self) -> Iterator[None]:
        """Looks at each wish once, and starts again whenever the screen has come to want something new."""
        began = self._frame
        for composition, wish in sorted(self._wishes.items(), key=lambda item: (-item[1].last, not item[1].is_shown)):
            waited = self._frame - wish.first
            if self._frame - wish.last > WISH_FRAMES:
                self._wishes.pop(composition, None)
            elif self._cache(composition).get((composition, False)):
                if waited % PATIENCE == 0:
                    yield from self._make(composition)
            elif not composition.photo or self._photo(composition) or waited >= PATIENCE:
                yield from self._make(composition)
                if any(other.first >= began for other in self._wishes.values()):
                    return
            yield

    def _cache(self, composition: Composition) -> PictureCache:
        width, height = composition.size
        return self.caches[width * height > LARGE]

    def _photo(self, composition: Composition) -> Bitmap | None:
        cache, order = self._cache(composition), photo_order(composition)
        photo = order and (cache.get(order) or self._get_photo(*order))
        return cache.put(order, photo) if photo else None

    def _sketch(self, composition: Composition) -> Bitmap:
        composer = Composer(composition.units, SKETCH_WIDTH, None, self.caches[0], self._cut_texts)
        composition.sketch(composer)
        return composer.finish()

    def _make(self, composition: Composition) -> Iterator[None]:
        cache = self._cache(composition)
        if not cache.get((composition, True)):
            photo = self._photo(composition)
            is_whole = bool(photo or not composition.photo)
            if not cache.get((composition, is_whole)):
                composer = Composer(composition.units, composition.size[0], photo, self.caches[0], self._cut_texts)
                yield from composition.compose(composer)
                cache.drop((composition, False))
                cache.put((composition, is_whole), composer.finish())
                self._latest[composition.likeness] = composition, is_whole
                self.made += 1
        if cache.get((composition, True)):
            cache.drop(photo_order(composition))
            self._wishes.pop(composition, None)
