"""A screen that is one of a row of pages, turned by its arrows, a swipe, or Page Up and Page Down."""

from game.host.events import Key, Pointer
from game.ui.context import Ui
from game.ui.screen import Screen

SWIPE = 150  # design units


class PagedScreen(Screen):
    page: int

    def __init__(self, ui: Ui, layout: str = "") -> None:
        super().__init__(ui, layout)
        self._swipe_from: float | None = None
        self.sheet.bind(previous_page=lambda: self.turn(-1), next_page=lambda: self.turn(1))

    def turn(self, direction: int) -> None:
        raise NotImplementedError

    def on_pointer(self, pointer: Pointer) -> bool:
        if pointer.phase == "down":
            self._swipe_from = pointer.x
        elif self._swipe_from is not None and abs(pointer.x - self._swipe_from) > self.ui.space.px(SWIPE):
            direction = 1 if pointer.x < self._swipe_from else -1
            self.let_go()
            self._swipe_from = None
            self.turn(direction)
        return super().on_pointer(pointer)

    def on_key(self, key: Key) -> None:
        if key.name in ("PageUp", "PageDown"):
            self.turn(1 if key.name == "PageDown" else -1)
        else:
            super().on_key(key)
