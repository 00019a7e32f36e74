"""Makes faces and portraits a little in each frame, keeps them, and makes them again when their picture comes."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

import pygame

from game.screens.mantimon.card.store import Store
from game.screens.mantimon.card.subjects import Subject
from game.ui.context import Ui
from game.ui.screen import Steps

BUDGET = 0.002  # seconds of a frame
PATIENCE = 6  # frames to wait for a picture before doing without; then it is looked for this often
WISH_FRAMES = 600
LARGE = 400_000  # pixels; these are kept apart, so that looking closely at cards does not push out a screenful
SMALL_PIXELS, LARGE_PIXELS = 7_000_000, 5_000_000


@dataclass
class Wish:
    first: int  # the frames in which it was asked for
    last: int


class Easel:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self.stores = Store(SMALL_PIXELS), Store(LARGE_PIXELS)
        self.version = 0  # goes up whenever something has been made
        self._frame = 0
        self._wishes: dict[Subject, Wish] = {}
        self._latest: dict[object, tuple[Subject, bool]] = {}  # by likeness
        self._job: Steps = iter(())

    def store(self, subject: Subject) -> Store:
        width, height = subject.size
        return self.stores[width * height > LARGE]

    def finished(self, subject: Subject) -> pygame.Surface | None:
        """If it is not, it is now wished for."""
        if picture := self.store(subject).get((subject, True)):
            return picture
        self._wishes.setdefault(subject, Wish(self._frame, self._frame)).last = self._frame
        return None

    def stand_in(self, subject: Subject) -> pygame.Surface:
        """The best that there is, which may be of another size."""
        latest = self._latest.get(subject.likeness, (subject, False))
        sketch = "sketch", subject.likeness
        return (
            self.store(subject).get((subject, False))
            or self.store(latest[0]).get(latest)
            or self.stores[0].get(sketch)
            or self.stores[0].put(sketch, subject.sketch())
        )

    def prepare(self, subjects: Sequence[Subject]) -> Steps:
        """All the pictures are ordered first, so that they come while the earlier faces are made."""
        missing = [subject for subject in subjects if not self.store(subject).get((subject, True))]
        for subject in missing:
            self._picture(subject)
            yield
        for subject in missing:
            yield from self._make(subject)

    def finish(self) -> None:
        list(self._job)
        list(self.prepare(list(self._wishes)))

    def work(self) -> None:
        """Once a frame."""
        self._frame += 1
        if not self._wishes:
            return
        deadline = time.perf_counter() + BUDGET
        if self._advance(deadline):
            self._job = self._round()
            self._advance(deadline)

    def _advance(self, deadline: float) -> bool:
        """True when the job is done."""
        return all(time.perf_counter() < deadline for _ in self._job)

    def _round(self) -> Steps:
        """Looks at each wish once, and starts again whenever the screen has come to want something new."""
        began = self._frame
        for subject, wish in sorted(self._wishes.items(), key=lambda item: -item[1].last):
            waited = self._frame - wish.first
            if self._frame - wish.last > WISH_FRAMES:
                self._wishes.pop(subject, None)
                self._ui.needs_drawing = True  # if it still shows, it is wished for again
            elif self.store(subject).get((subject, False)):
                if waited % PATIENCE == 0:
                    yield from self._make(subject)
            elif not subject.order or self._picture(subject) or waited >= PATIENCE:
                yield from self._make(subject)
                if any(other.first >= began for other in self._wishes.values()):
                    return
            yield

    def _picture(self, subject: Subject) -> pygame.Surface | None:
        store, order = self.store(subject), subject.order
        if not order:
            return None
        picture = store.get(order) or self._ui.host.picture(*order)
        return store.put(order, picture) if picture else None

    def _make(self, subject: Subject) -> Steps:
        store, picture = self.store(subject), self._picture(subject)
        whole = bool(picture or not subject.order)
        if not (store.get((subject, whole)) or store.get((subject, True))):
            made = yield from subject.make(self._ui, self.stores[0], picture)
            store.drop((subject, False))
            store.put((subject, whole), made)
            self._latest[subject.likeness] = subject, whole
            self.version += 1
            self._ui.needs_drawing = True
        if store.get((subject, True)):
            store.drop(subject.order)
            self._wishes.pop(subject, None)
